"""The orcs, the dragon and the wizard, who open each round and need nobody."""

from engine.steps import Act
from games.wizards.events import wilds as told
from games.wizards.island import SIDES
from games.wizards.state import MOST_ORCS, ORCS, Army, Quest
from games.wizards.war.combat import fight, line_up
from games.wizards.war.treasures import slay

MOST_LANDINGS = 10
WIZARDS_GIFT = 3


class Orcs(Act[Quest], frozen=True, tag="orcs"):
    """One die for each player picks a region in which orcs breed. Then stacks of four or more frenzy."""

    def resolve(self, quest: Quest) -> None:
        board = quest.board
        dice, plague = quest.chance.dice(len(board.players), SIDES), board.plague > 0
        board.plague -= plague
        for die in dice:
            _breed(quest, die, plague)
        stacks = sorted((s for s in quest.armies if _is_restless(quest, s)), key=lambda s: _rank(quest, s))
        # A stack that an earlier frenzy has thinned is no longer a stack of four.
        frenzies = [one for stack in stacks if _is_restless(quest, stack) and (one := _frenzy(quest, stack))]
        raids = tuple(
            told.Raid(f.defender, f.target, f.slain, f.taken) for f in frenzies if f.defender != ORCS
        )
        quest.tell(told.OrcsRested(dice, plague, raids, len(frenzies) - len(raids)))


def _is_restless(quest: Quest, space: str) -> bool:
    army = quest.armies[space]
    return army.owner == ORCS and army.units >= MOST_ORCS


def _breed(quest: Quest, die: int, plague: bool) -> None:
    changed = []
    for space in quest.island.region(die - 1):
        owner = quest.armies[space].owner
        if plague and owner == ORCS:
            slay(quest, space, 1)
            changed.append(space)
        elif not plague and owner in (ORCS, None) and quest.grow(space, 1):
            changed.append(space)
    quest.tell(told.Bred(die, tuple(changed), plague))


def _rank(quest: Quest, space: str) -> tuple[int, int]:
    """Lowest number first, ties by region, and castles last."""
    island = quest.island
    if space in island.castles:
        return SIDES, island.castles.index(space)
    region, number = divmod(island.territories.index(space), SIDES)
    return number, region


def _is_prey(quest: Quest, space: str) -> bool:
    owner = quest.armies[space].owner
    if owner is None or space in quest.homes:
        return False
    return quest.board.variant.orc_wars if owner == ORCS else not quest.board.players[owner].calmed


def _frenzy(quest: Quest, source: str) -> told.Frenzied | None:
    """All but one of the orcs fight the first neighbour in rank to the end, and move in if they win."""
    ways = quest.ways[source]
    target = min((s for s in ways if _is_prey(quest, s)), key=lambda s: _rank(quest, s), default=None)
    if target is None or (defender := quest.armies[target]).owner is None:
        return None
    sides = line_up(quest.armies[source], defender, quest.island.by_id[target].terrain, ways[target])
    clashes = fight(sides, quest.chance, to_the_end=True)
    survivors = sides.attackers - sum(clash.lost for clash in clashes)
    ranges = sides.ranges_in(clashes) if quest.content.as_printed else ()
    frenzy = told.Frenzied(source, target, defender.owner, clashes, survivors > 0, ranges)
    quest.tell(frenzy)
    slay(quest, target, frenzy.slain)
    quest.armies[source] = Army(ORCS, 1)
    if survivors:
        quest.grow(target, survivors, crowding=True)
    return frenzy


class Dragon(Act[Quest], frozen=True, tag="dragon"):
    """It flies from one random territory to the next until it has eaten a player's troop."""

    def resolve(self, quest: Quest) -> None:
        if quest.board.banished:
            quest.board.banished -= 1
            quest.tell(told.StayedAway())
            return
        landings: list[told.Landing] = []
        while True:
            landings.append(last := swoop(quest, quest.island.rolled(*quest.chance.dice(2, SIDES))))
            if (last.eaten and last.owner != ORCS) or len(landings) == MOST_LANDINGS:
                break
            slay(quest, last.space, last.eaten)
        feast(quest, *landings)


def swoop(quest: Quest, space: str) -> told.Landing:
    """Land the dragon, and roll for what it will eat."""
    army, quest.board.dragon = quest.armies[space], space
    if army.owner is None or (army.owner != ORCS and quest.board.players[army.owner].warded):
        return told.Landing(space, army.owner)
    die = quest.chance.die(SIDES)
    return told.Landing(space, army.owner, die, min(die, army.units))


def feast(quest: Quest, *landings: told.Landing) -> None:
    """Tell of a flight before the last meal, so that a fallen leader or a dropped treasure follows it."""
    quest.tell(told.Flew(landings))
    slay(quest, landings[-1].space, landings[-1].eaten)


class Wizard(Act[Quest], frozen=True, tag="wizard"):
    def resolve(self, quest: Quest) -> None:
        prosper(quest, quest.island.rolled(*quest.chance.dice(2, SIDES)))


def prosper(quest: Quest, space: str) -> None:
    """The wizard adds three to whoever holds the territory, and his region is under truce."""
    quest.board.wizard, owner = space, quest.armies[space].owner
    added = quest.grow(space, WIZARDS_GIFT, crowding=True)
    quest.tell(told.Prospered(space, ORCS if owner is None else owner, added))
