"""An attack, a roll at a time or to the end. The defender has nothing to decide."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import percent, strong
from games.wizards.asking import BACK, Decision
from games.wizards.events import war
from games.wizards.state import ORCS, Army, Quest
from games.wizards.war.combat import fight
from games.wizards.war.marches import Advance, carried_in
from games.wizards.war.routes import Route
from games.wizards.war.treasures import slay
from games.wizards.words import BY_WAY, garrison, hits, strength


def attack_choices(quest: Quest, routes: list[Route], menu: str) -> Iterator[Choice]:
    """Attacks on the player's own treasures come first, and then the likeliest."""
    sought = {treasure.space for treasure in quest.treasures(quest.seat, "hidden", "dropped").values()}
    odds = {route: route.sides(quest).odds for route in routes}
    for route in sorted(routes, key=lambda route: (route.target not in sought, -odds[route])):
        source, target = route.source, route.target
        defender = quest.armies[target]
        yield Choice(
            f"{'storm' if quest.one_tap else 'attack'}:{source}:{target}",
            f"{source} → {target}: {_chance(odds[route])} to win{' your treasure' * (target in sought)}",
            "duel",
            f"{quest.armies[source].units - 1} against {garrison(defender)}{BY_WAY[route.way(quest)]}"
            + " · your treasure goes too"
            * (not quest.board.variant.loose_treasure and bool(carried_in(quest, source))),
            group=menu,
            target=None if defender.owner == ORCS else defender.owner,
        )


class Battle(Decision, frozen=True, tag="battle"):
    route: Route
    begun: bool = False
    """The campaign is spent with the first roll."""

    def prompt(self, quest: Quest) -> str:
        route, sides = self.route, self.route.sides(quest)
        party = Army(quest.seat, sides.attackers, quest.armies[route.source].leader)
        reach, guard = sides.ranges
        return (
            f"attack {route.target} ({garrison(quest.armies[route.target])}) from {route.source}"
            f"{BY_WAY[route.way(quest)]}, with {strength(party)}? You hit on {hits(reach)}, and they hit on"
            f" {hits(guard)}. Your chance in a fight to the end is {strong(_chance(sides.odds))}."
        )

    def choices(self, quest: Quest) -> Iterator[Choice]:
        yield Choice("fight", "Fight to the end", "duel")
        yield Choice("roll", "Roll once", "roll")
        yield Choice("stop", "Stop") if self.begun else BACK

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind in ("fight", "roll"):
            self.attack(quest, to_the_end=kind == "fight")

    def attack(self, quest: Quest, *, to_the_end: bool, moving_in: bool = False) -> None:
        route, sides = self.route, self.route.sides(quest)
        defender = quest.armies[route.target].owner
        assert defender is not None
        if not self.begun:
            route.spend(quest)
        clashes = fight(sides, quest.chance, to_the_end=to_the_end)
        slain, lost = sum(clash.slain for clash in clashes), sum(clash.lost for clash in clashes)
        cleared, spent = slain == sides.defenders, lost == sides.attackers
        result: war.Result = (
            ("both fell" if spent else "won") if cleared else "lost" if spent else "undecided"
        )
        way, ranges = route.way(quest), sides.ranges_in(clashes) if quest.content.as_printed else ()
        quest.tell(war.Fought(quest.seat, defender, route.source, route.target, way, clashes, result, ranges))
        slay(quest, route.source, lost, attacking=True)
        slay(quest, route.target, slain)
        if result == "undecided":
            quest.then(Battle(route, begun=True))
        elif result == "won":
            advance = Advance.along(quest, route, victorious=True)
            if moving_in:
                advance.at_once(quest)
            elif advance.most(quest) == 1 and not advance.cargo and not advance.led:
                advance.go(quest, 1)
            else:
                quest.then(advance)


def _chance(odds: float) -> str:
    """Dice can always go the other way, however a float rounds."""
    return percent(odds, uncertain=True)
