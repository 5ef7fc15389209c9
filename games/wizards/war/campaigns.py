"""The rest of a turn, once its troops are placed: campaigns, boats and the free transport."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import count, listing
from engine.steps import Act
from games.wizards import hand
from games.wizards.asking import BACK, Decision, pick_space
from games.wizards.island import steps_from
from games.wizards.state import Quest
from games.wizards.war import routes
from games.wizards.war.battles import Battle, attack_choices
from games.wizards.war.marches import Advance, can_carry
from games.wizards.war.muster import Muster
from games.wizards.war.routes import Means, Route
from games.wizards.words import prize_name, region_name

_STEP_BY_STEP = Choice("pace", "Step by step", hint="roll once at a time, and choose how many move")
_ONE_TAP = Choice("pace", "One tap", hint="attack, fight to the end and move in with one choice")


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
        yield from attack_choices(quest, attacks, _attack_menu(quest, "Attack"))
        able = [source for source in sources if routes.marches(quest, source, "campaign")]
        yield from pick_space(quest, "march", able, "Or move troops from…")
    if turn.boats and routes.ports(quest):
        yield Choice("sail", "Sail")


def _attack_menu(quest: Quest, name: str) -> str:
    return f"{name}, fight to the end and move in…" if quest.one_tap else f"{name}…"


def _storm(quest: Quest, route: Route) -> None:
    Battle(route).attack(quest, to_the_end=True, moving_in=True)


def _truce(quest: Quest) -> str:
    """Why some neighbours are missing from the menu of attacks."""
    wizard, spared = quest.board.wizard, routes.spared(quest)
    if wizard is None or not spared or quest.board.turn.campaigns <= 0:
        return ""
    region = region_name(quest.content, quest.island.region_of[wizard])
    return f" The wizard's truce in {region} keeps you from attacking {listing(spared, 'or')}."


def _transports(quest: Quest) -> Iterator[Choice]:
    carried = quest.treasures(quest.seat, "carried")
    if not carried:
        return
    home = quest.player.home
    steps = steps_from(quest.ways, home, quest.passable)
    trips = [
        (steps.get(route.target, len(quest.armies)), number, route)
        for number, treasure in carried.items()
        for route in routes.marches(quest, treasure.space, "transport")
        if can_carry(quest, route)
    ]
    for away, number, route in sorted(trips, key=lambda trip: trip[:2]):
        yield Choice(
            f"{'haul' if quest.one_tap else 'carry'}:{number}:{route.target}",
            f"{prize_name(quest.content, carried[number])}: {route.source} → {route.target}",
            hint=_distance(quest, away),
            group="Carry a treasure, with its army…" if quest.one_tap else "Carry a treasure, for free…",
        )


def _distance(quest: Quest, away: int) -> str:
    if not away:
        return "home! One unit takes it in" if quest.one_tap else "home!"
    return "no way home by land" if away == len(quest.armies) else f"{count(away, 'step')} from home"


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
        return f"you have {listing(left) or 'no campaign'} left.{_truce(quest)}{hand.reminder(quest)}"

    def choices(self, quest: Quest) -> list[Choice]:
        deeds = list(_deeds(quest))
        if deeds and quest.content.as_printed:
            deeds.append(_STEP_BY_STEP if quest.one_tap else _ONE_TAP)
        return [*deeds, *hand.playable(quest), Choice("end", "End turn")]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        match kind:
            case "attack":
                quest.then(Battle(Route(details[0], details[1], "campaign")))
            case "storm":
                _storm(quest, Route(details[0], details[1], "campaign"))
            case "pace":
                quest.player.careful = not quest.player.careful
            case "march":
                quest.then(Aim(details[0], "campaign"))
            case "sail":
                quest.then(Embark())
            case "carry" | "haul":
                route = Route(quest.board.treasures[int(details[0])].space, details[1], "transport")
                advance = Advance.along(quest, route, treasure=int(details[0]))
                if kind == "haul":
                    advance.at_once(quest)
                else:
                    quest.then(advance)
            case "play":
                boats = quest.board.turn.boats
                hand.play(quest, int(details[0]))
                if quest.one_tap and quest.board.turn.boats > boats:
                    quest.then(Embark())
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
            yield from attack_choices(
                quest, routes.attacks(quest, self.source, "boat"), _attack_menu(quest, "Attack by boat")
            )
        targets = [route.target for route in routes.marches(quest, self.source, self.means)]
        yield from pick_space(quest, "to", targets, "Move all but one to…" if quest.one_tap else "Move to…")
        yield BACK

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "attack":
            quest.then(Battle(Route(self.source, details[1], self.means)))
        elif kind == "storm":
            _storm(quest, Route(self.source, details[1], self.means))
        elif kind == "to":
            advance = Advance.along(quest, Route(self.source, details[0], self.means))
            if quest.one_tap:
                advance.at_once(quest)
            else:
                quest.then(advance)
