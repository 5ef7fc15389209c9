"""Gathering players. Each function changes a draft, inside the host's lock."""

from itertools import chain, count

from msgspec.structs import replace

from decks.names import did_you_mean
from engine.contract import GameInfo
from engine.errors import Refusal, Stale
from engine.hosting.draft import Draft
from engine.hosting.session import Pace, Person, Seat, Session
from engine.hosting.timing.hours import DAY
from engine.prose import listing, one_line, strong

LONGEST_NAME = 32

PACES = {
    "live": Pace(),
    "12h": Pace(slow=True, limit=DAY / 2),
    "1d": Pace(slow=True, limit=DAY),
    "3d": Pace(slow=True, limit=3 * DAY),
    "7d": Pace(slow=True, limit=7 * DAY),
    "slow": Pace(slow=True),
}


def seat_for(person: Person) -> Seat:
    return Seat(one_line(person.name)[:LONGEST_NAME] or "Player", person.id, hours=person.hours)


def gather(draft: Draft, opener: Person) -> None:
    """Seat whoever opened the game. A game for one starts at once, as an open table does."""
    join(draft, opener)
    if max(draft.rules.info.seats) == 1:
        draft.begin()


def join(draft: Draft, person: Person) -> None:
    session = draft.session
    _require_lobby(draft)
    if session.seat_of(person.id) is not None:
        raise Refusal("You already have a seat. Press Start when everybody is in.")
    _require_room(draft)
    session.seats = (*session.seats, seat_for(person))


def leave(draft: Draft, person: Person) -> None:
    session = draft.session
    seat = _require_member(draft, person)
    session.seats = session.seats[:seat] + session.seats[seat + 1 :]
    users = [seat.user for seat in session.seats if seat.user is not None]
    if not users:
        draft.close()
    elif session.opener == person.id:
        session.opener = users[0]


def add_computer(draft: Draft, person: Person) -> None:
    _require_member(draft, person)
    seat_computer(draft)


def seat_computer(draft: Draft) -> None:
    _require_room(draft)
    session = draft.session
    names = chain(draft.rules.info.cast, (f"Computer {number}" for number in count(1)))
    session.seats = (*session.seats, Seat(next(name for name in names if name not in session.names)))


def remove_computer(draft: Draft, person: Person) -> None:
    session = draft.session
    _require_member(draft, person)
    computers = [number for number, seat in enumerate(session.seats) if seat.user is None]
    if not computers:
        raise Refusal("There is no computer player to remove.")
    session.seats = session.seats[: computers[-1]] + session.seats[computers[-1] + 1 :]


def set_option(draft: Draft, person: Person, option: str, on: bool) -> None:
    _require_member(draft, person)
    draft.session.options = with_option(draft.rules.info, draft.session.options, option, on)


def with_option(game: GameInfo, options: tuple[str, ...], name: str, on: bool) -> tuple[str, ...]:
    """`options` with one of them switched."""
    known = [option.id for option in game.options]
    wanted = "-".join(name.casefold().replace("_", " ").split())
    if wanted not in known:
        advice = did_you_mean(wanted, known, str) or f" It has {listing(known) or 'none'}."
        raise Refusal(f"{game.title} has no option called {strong(name)}.{advice}")
    return tuple(option for option in known if (on if option == wanted else option in options))


def set_pace(draft: Draft, person: Person, name: str) -> None:
    _require_member(draft, person)
    if name not in PACES:
        raise Refusal("That is not one of the paces.")
    draft.session.pace = PACES[name]


def set_gm(draft: Draft, person: Person, gm: int | None) -> None:
    _require_lobby(draft)
    if person.id != draft.session.opener and not person.moderator:
        raise Refusal("Only the player who opened this game, or a moderator, can name its GM.")
    draft.session.gms = () if gm is None else (gm,)


def gather_again(draft: Draft, opener: Person, last: Session) -> None:
    """A lobby like that of the `last` game. The other people must choose to join."""
    session = draft.session
    session.options, session.pace = last.options, last.pace
    gather(draft, opener)
    for seat in last.seats:
        if seat.user is None and seat.former is None and len(session.seats) < max(draft.rules.info.seats):
            seat_computer(draft)


def name_avatar(draft: Draft, person: Person, name: str) -> None:
    """An empty name goes back to the player's own."""
    number = _require_member(draft, person)
    name = one_line(name)
    if len(name) > LONGEST_NAME:
        raise Refusal(f"A name can have {LONGEST_NAME} characters at most.")
    others = [other.casefold() for seat, other in enumerate(draft.session.names) if seat != number]
    if name.casefold() in others:
        raise Refusal(f"Someone here is already called {strong(name)}. Pick another name.")
    draft.seat(number, replace(draft.session.seats[number], alias=name))


def start(draft: Draft, person: Person) -> None:
    _require_member(draft, person)
    fewest = min(draft.rules.info.seats)
    if len(draft.session.seats) < fewest:
        raise Refusal(
            f"{draft.rules.info.title} needs {fewest} players. Wait for a friend, or press Add computer."
        )
    draft.begin()


def _require_lobby(draft: Draft) -> None:
    if draft.session.status == "playing":
        raise Stale("This game has already started.")
    if draft.session.status == "over":
        raise Refusal("This lobby has closed. Open another with /game new.")


def _require_room(draft: Draft) -> None:
    if len(draft.session.seats) >= max(draft.rules.info.seats):
        raise Refusal(f"The table is full: {draft.rules.info.title} seats {max(draft.rules.info.seats)}.")


def _require_member(draft: Draft, person: Person) -> int:
    _require_lobby(draft)
    seat = draft.session.seat_of(person.id)
    if seat is None:
        raise Refusal("You have no seat in this lobby. Press Join first.")
    return seat
