"""The rest of a turn, once its troops are placed: campaigns, boats and the free transport."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import count, listing
from engine.steps import Act
from games.wizards import hand, routes
from games.wizards.asking import BACK, Decision, pick_space
from games.wizards.battles import Battle, attack_choices
from games.wizards.island import steps_from
from games.wizards.marches import Advance
from games.wizards.muster import Muster
from games.wizards.routes import Means, Route
from games.wizards.state import Quest
from games.wizards.words import prize_name


class Proceed(Act[Quest], frozen=True, tag="proceed"):
    """Ends the turn by itself only when everybody can see that nothing is left to do."""

    def resolve(self, quest: Quest) -> None:
        if quest.player.reserve:
            quest.then(Muster(), self)
        elif not quest.board.turn.ended and (quest.player.hand or any(_deeds(quest))):
            quest.then(Campaign(), self)


def _deeds(quest: Quest) -> Iterator[Choice]:
    turn = quest.board.turn
    if quest.player.peace:
        return
    if turn.transport:
        yield from _transports(quest)
    if turn.campaigns > 0:
        sources = routes.sources(quest)
        attacks = [route for source in sources for route in routes.attacks(quest, source, "campaign")]
        yield from attack_choices(quest, attacks, "Attack…")
        able = [source for source in sources if routes.marches(quest, source, "campaign")]
        yield from pick_space(quest, "march", able, "Or move troops from…")
    if turn.boats and routes.ports(quest):
        yield Choice("sail", "Sail")


def _transports(quest: Quest) -> Iterator[Choice]:
    carried = quest.treasures(quest.seat, "carried")
    if not carried:
        return
    home = quest.player.home
    steps = steps_from(quest.ways, home, quest.passable)
    trips = [
        (steps.get(route.target, len(quest.armies)), number, route)
        for number, treasure in carried.items()
        if quest.armies[treasure.space].units > 1
        for route in routes.marches(quest, treasure.space, "transport")
    ]
    for away, number, route in sorted(trips, key=lambda trip: trip[:2]):
        yield Choice(
            f"carry:{number}:{route.target}",
            f"{prize_name(quest.content, carried[number])}: {route.source} → {route.target}",
            hint=f"{count(away, 'step')} from home" if away else "home!",
            group="Carry a treasure, for free…",
        )


class Campaign(Decision, frozen=True, tag="campaign"):
    def prompt(self, quest: Quest) -> str:
        turn = quest.board.turn
        left = [
            count(number, noun)
            for number, noun in ((turn.campaigns, "campaign"), (turn.boats, "boat"))
            if number
        ]
        if turn.transport and any(_transports(quest)):
            left.append("a free move for a treasure")
        if quest.player.peace:
            return f"the peace forbids any campaign this turn.{hand.reminder(quest)}"
        return f"you have {listing(left) or 'no campaign'} left.{hand.reminder(quest)}"

    def choices(self, quest: Quest) -> list[Choice]:
        return [*_deeds(quest), *hand.playable(quest), Choice("end", "End turn")]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        match kind:
            case "attack":
                quest.then(Battle(Route(details[0], details[1], "campaign")))
            case "march":
                quest.then(Aim(details[0], "campaign"))
            case "sail":
                quest.then(Embark())
            case "carry":
                route = Route(quest.board.treasures[int(details[0])].space, details[1], "transport")
                quest.then(Advance.along(quest, route, treasure=int(details[0])))
            case "play":
                hand.play(quest, int(details[0]))
            case "end":
                quest.board.turn.ended = True


class Embark(Decision, frozen=True, tag="embark"):
    def prompt(self, quest: Quest) -> str:
        return "where does the boat set out? It can reach any space on the coast or the river."

    def choices(self, quest: Quest) -> list[Choice]:
        return [*pick_space(quest, "from", routes.ports(quest), "Sail from…"), BACK]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "from":
            quest.then(Aim(details[0], "boat"))


class Aim(Decision, frozen=True, tag="aim"):
    source: str
    means: Means

    def prompt(self, quest: Quest) -> str:
        return f"where do the troops in {self.source} {'sail' if self.means == 'boat' else 'march'}?"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        if self.means == "boat":
            yield from attack_choices(quest, routes.attacks(quest, self.source, "boat"), "Attack by boat…")
        targets = [route.target for route in routes.marches(quest, self.source, self.means)]
        yield from pick_space(quest, "to", targets, "Move to…")
        yield BACK

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "attack":
            quest.then(Battle(Route(self.source, details[1], self.means)))
        elif kind == "to":
            quest.then(Advance.along(quest, Route(self.source, details[0], self.means)))
