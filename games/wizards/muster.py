"""Placing troops, and taking a leader in place of two of them."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import count, listing, strong
from engine.steps import Act
from games.wizards import hand
from games.wizards.asking import BACK, Decision, pick_space
from games.wizards.combat import LEADERSHIP
from games.wizards.events import war
from games.wizards.state import LEADERS, Army, Leader, Quest

LEADER_PRICE = 2
LARGEST_BATCH = 25


def _billets(quest: Quest) -> list[str]:
    return [space for space in quest.held(quest.seat) if quest.room(space)]


def _unled(quest: Quest) -> list[str]:
    """The hero and the sorcerer never share a space."""
    return [space for space in _billets(quest) if not quest.armies[space].leader]


class Muster(Act[Quest], frozen=True, tag="muster"):
    """Asks until the player's reserve has all been placed."""

    def resolve(self, quest: Quest) -> None:
        player = quest.player
        if player.reserve and _billets(quest):
            quest.then(Place(), self)
        elif player.reserve:
            quest.tell(war.Disbanded(quest.seat, player.reserve))
            player.reserve = 0


class Place(Decision, frozen=True, tag="place"):
    batch: int = 0
    """How many go in the next space, if not all of them."""

    def prompt(self, quest: Quest) -> str:
        reserve = quest.player.reserve
        if self.batch:
            return f"where do {strong(self.batch)} of your {reserve} troops go?"
        sought = sorted(one.space for one in quest.treasures(quest.seat, "hidden", "dropped").values())
        goal = f" Your treasure lies in {listing(sought)}." if sought else ""
        return f"place {strong(count(reserve, 'troop'))}.{goal}{hand.reminder(quest)}"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        reserve = quest.player.reserve
        menu = f"Place {self.batch} in…" if self.batch else f"Place {'all ' * (reserve > 1)}{reserve} in…"
        yield from pick_space(quest, "place", _billets(quest), menu)
        if self.batch:
            yield BACK
            return
        for batch in range(1, min(reserve, LARGEST_BATCH + 1)):
            yield Choice(f"some:{batch}", count(batch, "troop"), group="Or place only some…")
        if reserve >= LEADER_PRICE and _unled(quest):
            serving = {army.leader for army in quest.armies.values() if army.owner == quest.seat}
            for leader in LEADERS:
                if leader not in serving:
                    hint = f"{LEADER_PRICE} troops, +{LEADERSHIP[leader]} to hit"
                    yield Choice(f"hire:{leader}", f"Hire the {leader}", "shop", hint)
        yield from hand.playable(quest)

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        home = quest.player.home
        return f"place:{home}" if quest.room(home) else choices[0].id

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "place":
            placed = quest.grow(details[0], self.batch or quest.player.reserve)
            quest.player.reserve -= placed
            quest.tell(war.Placed(quest.seat, details[0], placed))
        elif kind == "some":
            quest.then(Place(int(details[0])))
        elif kind == "hire":
            quest.then(Appoint("hero" if details[0] == "hero" else "sorcerer"))
        elif kind == "play":
            hand.play(quest, int(details[0]))


class Appoint(Decision, frozen=True, tag="appoint"):
    leader: Leader

    def prompt(self, quest: Quest) -> str:
        return f"which army will the {self.leader} lead?"

    def choices(self, quest: Quest) -> list[Choice]:
        return [*pick_space(quest, "place", _unled(quest), f"Place the {self.leader} in…"), BACK]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "place":
            space = details[0]
            quest.player.reserve -= LEADER_PRICE
            quest.armies[space] = Army(quest.seat, quest.armies[space].units + 1, self.leader)
            quest.tell(war.Placed(quest.seat, space, leader=self.leader))
