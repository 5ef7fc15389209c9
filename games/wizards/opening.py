"""The set-up, taken in turns or dealt by the bot."""

from collections.abc import Iterator, Mapping
from itertools import cycle

from engine.contract import Choice
from engine.prose import who
from engine.steps import Act, Step
from games.wizards.asking import Decision, pick_space
from games.wizards.events import opening as told
from games.wizards.island import SIDES, steps_from
from games.wizards.state import ORCS, Army, Quest, Treasure
from games.wizards.war.muster import Muster
from games.wizards.war.treasures import hiding_places, remotest_hiding_place

ORC_CAMPS = 2
"""Territories in each region."""
ORCS_IN_CAMP = 2


def _in_order(quest: Quest) -> list[int]:
    seats = len(quest.board.players)
    return [(quest.board.first + later) % seats for later in range(seats)]


def _settle(quest: Quest, seat: int, castle: str) -> None:
    """A Home Castle is its player's for good, with troops in it or without."""
    quest.board.players[seat].home, quest.armies[castle] = castle, Army(seat)
    quest.tell(told.Settled(seat, castle))


def _infest(quest: Quest) -> None:
    camps = [castle for castle in quest.island.castles if quest.armies[castle].owner is None]
    for region in range(SIDES):
        territories = quest.island.region(region)
        quest.chance.shuffle(territories)
        camps += sorted(territories[:ORC_CAMPS])
    quest.armies.update(dict.fromkeys(camps, Army(ORCS, ORCS_IN_CAMP)))
    quest.tell(told.Infested(tuple(camps)))


def _bury(quest: Quest, owner: int, space: str) -> None:
    """Not even the player who hides a treasure knows which it is."""
    buried = {treasure.prize for treasure in quest.treasures(owner, "hidden").values()}
    prize = quest.chance.pick([prize for prize in range(len(quest.content.treasures)) if prize not in buried])
    quest.board.treasures.append(Treasure(owner, space, prize))


class Deal(Act[Quest], frozen=True, tag="deal"):
    """Everybody gets land near home, and treasures that are as far from home as everybody else's."""

    def resolve(self, quest: Quest) -> None:
        order, content = _in_order(quest), quest.content
        homes = list(quest.chance.pick([one for one in quest.island.seatings if len(one) == len(order)]))
        quest.chance.shuffle(homes)
        for seat in order:
            _settle(quest, seat, homes[seat])
        _infest(quest)
        steps = [steps_from(quest.ways, home) for home in homes]
        claims: list[list[str]] = [[] for _ in order]
        # Whoever plays last claims first, and the order turns round after each pass.
        for _, seat in zip(quest.held(None), cycle([*reversed(order), *order])):
            claims[seat].append(_least(quest, {space: steps[seat][space] for space in quest.held(None)}))
            quest.armies[claims[seat][-1]] = Army(seat, 1)
        for seat in order:
            for _, space in zip(range(content.opening_troops), cycle(reversed(claims[seat]))):
                quest.grow(space, 1)
        for away in content.hiding:
            for seat in order:
                _bury(quest, seat, _hiding_place(quest, seat, away))
        for seat in order:
            sought = tuple(treasure.space for treasure in quest.treasures(seat, "hidden").values())
            quest.tell(told.Dealt(seat, {s: quest.armies[s].units for s in sorted(claims[seat])}, sought))


def _least(quest: Quest, measures: Mapping[str, int]) -> str:
    least = min(measures.values())
    return quest.chance.pick([space for space, measure in measures.items() if measure == least])


def _hiding_place(quest: Quest, owner: int, away: int) -> str:
    """As near as can be to `away` steps from the owner's home, and not next to their troops."""
    ways, held = quest.ways, set(quest.held(owner))
    steps = steps_from(ways, quest.board.players[owner].home, quest.passable)
    misses = {
        s: abs(steps.get(s, 0) - away) + 2 * (not held.isdisjoint(ways[s]))
        for s in hiding_places(quest, owner)
    }
    return _least(quest, misses)


class TakeTurns(Act[Quest], frozen=True, tag="take-turns"):
    """Players pick Home Castles, claim the land, place ten more troops and hide each other's treasures."""

    def resolve(self, quest: Quest) -> None:
        order, island = _in_order(quest), quest.island
        steps: list[Step[Quest]] = [step for seat in order for step in (Call(seat), PickHome())]
        steps.append(Infest())
        for _, seat in zip(range(len(island.territories) - SIDES * ORC_CAMPS), cycle(order)):
            steps += Call(seat), Claim()
        for seat in order:
            steps += Call(seat, quest.content.opening_troops), Muster()
        for seat in order:
            steps += Call(seat), *(Hide((seat - 1) % len(order)) for _ in quest.content.treasures)
        quest.then(*steps)


class Call(Act[Quest], frozen=True, tag="call"):
    seat: int
    troops: int = 0

    def resolve(self, quest: Quest) -> None:
        quest.board.seat = self.seat
        quest.player.reserve += self.troops


class Infest(Act[Quest], frozen=True, tag="infest"):
    def resolve(self, quest: Quest) -> None:
        _infest(quest)


class PickHome(Decision, frozen=True, tag="pick-home"):
    def prompt(self, quest: Quest) -> str:
        return "choose your Home Castle. Nobody can ever take it from you."

    def choices(self, quest: Quest) -> list[Choice]:
        return [Choice(f"home:{c}", c) for c in quest.island.homes if quest.armies[c].owner is None]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        _settle(quest, quest.seat, details[0])


class Claim(Decision, frozen=True, tag="claim"):
    def prompt(self, quest: Quest) -> str:
        return "claim a territory. Each one that is chained to your castle raises a troop every turn."

    def choices(self, quest: Quest) -> Iterator[Choice]:
        return pick_space(quest, "claim", quest.held(None), "Claim…")

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return f"claim:{min(quest.held(None), key=steps_from(quest.ways, quest.player.home).__getitem__)}"

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        quest.armies[details[0]] = Army(quest.seat, 1)
        quest.tell(told.Claimed(quest.seat, details[0]))


class Hide(Decision, frozen=True, tag="hide"):
    owner: int

    def prompt(self, quest: Quest) -> str:
        home = quest.board.players[self.owner].home
        return f"hide a treasure of {who(self.owner)}, whose Home Castle is {home}."

    def choices(self, quest: Quest) -> Iterator[Choice]:
        return pick_space(quest, "hide", hiding_places(quest, self.owner), "Hide it in…")

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        return f"hide:{remotest_hiding_place(quest, self.owner)}"

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        _bury(quest, self.owner, details[0])
        quest.tell(told.Hid(quest.seat, self.owner, details[0]))
