"""Placing troops, and taking a leader in place of some of them."""

from collections.abc import Iterator

from engine.contract import Choice
from engine.prose import count, listing, strong
from engine.steps import Act
from games.wizards import hand
from games.wizards.asking import BACK, Decision, pick_space
from games.wizards.events import war
from games.wizards.state import LEADERS, MOST_UNITS, Army, Leader, Quest
from games.wizards.war.combat import LEADERSHIP
from games.wizards.war.treasures import capture

HERO_PRICE = 2
LARGEST_BATCH = 25


def _price(quest: Quest, leader: Leader) -> int:
    return HERO_PRICE if leader == "hero" else quest.content.sorcerer_price


def _empties(quest: Quest) -> list[str]:
    """The blank card's ten men may go anywhere that no enemy stands."""
    return quest.held(None) if quest.board.turn.anywhere else []


def _billets(quest: Quest) -> list[str]:
    return [space for space in quest.held(quest.seat) if quest.room(space)]


def _unled(quest: Quest) -> list[str]:
    """The hero and the sorcerer never share a space."""
    return [space for space in _billets(quest) if not quest.armies[space].leader]


def _guarded(quest: Quest) -> str:
    """Why some of the player's spaces are missing from the menu."""
    limited = (space for space in quest.held(quest.seat) if quest.limit(space, quest.seat) < MOST_UNITS)
    full = listing(space for space in limited if not quest.room(space))
    return full and f" {full} can take no more: at most {quest.content.guard_limit} guard a rival's treasure."


def _for_hire(quest: Quest) -> list[Leader]:
    """The weaker first."""
    serving = {army.leader for army in quest.armies.values() if army.owner == quest.seat}
    affordable = (leader for leader in LEADERS if _price(quest, leader) <= quest.player.reserve)
    return [leader for leader in affordable if leader not in serving and _unled(quest)]


def _best_with_troops(quest: Quest) -> Leader | None:
    """The strongest leader who leaves some troops to lead."""
    leaders = [leader for leader in _for_hire(quest) if _price(quest, leader) < quest.player.reserve]
    return leaders[-1] if leaders and quest.content.as_printed else None


class Muster(Act[Quest], frozen=True, tag="muster"):
    """Asks until the player's reserve has all been placed."""

    def resolve(self, quest: Quest) -> None:
        player = quest.player
        quest.board.turn.anywhere = min(quest.board.turn.anywhere, player.reserve)
        if player.reserve and (_billets(quest) or _empties(quest)):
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
        if _empties(quest):
            goal += f" Up to {quest.board.turn.anywhere} may go in empty spaces."
        goal += _guarded(quest)
        return f"place {strong(count(reserve, 'troop'))}.{goal}{hand.reminder(quest)}"

    def choices(self, quest: Quest) -> Iterator[Choice]:
        reserve = quest.player.reserve
        menu = f"Place {self.batch} in…" if self.batch else f"Place {'all ' * (reserve > 1)}{reserve} in…"
        yield from pick_space(quest, "place", [*_billets(quest), *_empties(quest)], menu)
        if self.batch:
            yield BACK
            return
        for batch in range(1, min(reserve, LARGEST_BATCH + 1)):
            yield Choice(f"some:{batch}", count(batch, "troop"), group="Or place only some…")
        if best := _best_with_troops(quest):
            menu = f"Or a new {best} and {reserve - _price(quest, best)} in…"
            yield from pick_space(quest, "lead", _unled(quest), menu)
        for leader in _for_hire(quest):
            hint = f"{_price(quest, leader)} troops, +{LEADERSHIP[leader]} to hit"
            yield Choice(f"hire:{leader}", f"Hire the {leader}", "shop", hint)
        yield from hand.playable(quest)

    def default(self, quest: Quest, choices: tuple[Choice, ...]) -> str:
        home = quest.player.home
        return f"place:{home}" if quest.room(home) else choices[0].id

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "place":
            _place(quest, details[0], self.batch or quest.player.reserve)
        elif kind == "lead" and (leader := _best_with_troops(quest)):
            Appoint(leader).decide(quest, "place", *details)
            if quest.room(details[0]):
                _place(quest, details[0], quest.player.reserve)
        elif kind == "some":
            quest.then(Place(int(details[0])))
        elif kind == "hire":
            quest.then(Appoint("hero" if details[0] == "hero" else "sorcerer"))
        elif kind == "play":
            hand.play(quest, int(details[0]))


def _place(quest: Quest, space: str, troops: int) -> None:
    turn, settling = quest.board.turn, quest.armies[space].owner is None
    if settling:
        quest.armies[space], troops = Army(quest.seat), min(troops, turn.anywhere)
    placed = quest.grow(space, troops)
    quest.player.reserve -= placed
    quest.tell(war.Placed(quest.seat, space, placed))
    if settling:
        turn.anywhere -= placed
        capture(quest, quest.seat, space)


class Appoint(Decision, frozen=True, tag="appoint"):
    leader: Leader

    def prompt(self, quest: Quest) -> str:
        return f"which army will the {self.leader} lead?"

    def choices(self, quest: Quest) -> list[Choice]:
        return [*pick_space(quest, "place", _unled(quest), f"Place the {self.leader} in…"), BACK]

    def decide(self, quest: Quest, kind: str, *details: str) -> None:
        if kind == "place":
            space = details[0]
            quest.player.reserve -= _price(quest, self.leader)
            quest.armies[space] = Army(quest.seat, quest.armies[space].units + 1, self.leader)
            quest.tell(war.Placed(quest.seat, space, leader=self.leader))
