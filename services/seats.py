"""Leaving a game, ending it, and passing a seat on. Each function changes a draft."""

from msgspec.structs import replace

from engine import notices
from engine.draft import Draft
from engine.errors import Refusal
from engine.prose import strong, who
from engine.session import Person, Session
from services import lobby


def require_authority(session: Session, person: Person) -> None:
    if person.id != session.opener and not person.moderator:
        raise Refusal(
            "Only the player who opened this game, or a moderator, can end it. To leave, use /game resign."
        )


def end(draft: Draft, person: Person) -> None:
    if draft.session.status == "over":
        raise Refusal("That game is already over.")
    require_authority(draft.session, person)
    draft.note(notices.Stopped())
    draft.close()


def resign(draft: Draft, person: Person) -> None:
    """The seat passes to the computer, with all that it holds."""
    session = draft.session
    if session.status == "lobby":
        lobby.leave(draft, person)
        return
    draft.require_playing()
    number = draft.require_seat(person.id)
    draft.seat(number, replace(session.seats[number], user=None, resigned=True))
    if session.people:
        draft.note(notices.Resigned(number))
    else:
        draft.note(notices.Deserted())
        draft.close()


def last_standing(session: Session) -> int | None:
    """The seat of the only person left, if another has resigned."""
    if session.status == "playing" and len(session.people) == 1 and any(s.resigned for s in session.seats):
        return session.people[0]
    return None


def claim_win(draft: Draft, person: Person) -> None:
    draft.require_playing()
    seat = draft.require_seat(person.id)
    if last_standing(draft.session) != seat:
        raise Refusal("You can claim the win only when every other player has resigned.")
    draft.note(notices.Claimed(seat))
    draft.close(winners=(seat,))


def pass_on(
    draft: Draft, person: Person, number: int, to: int | None, *, departed: int | None = None
) -> None:
    """Give a seat to the computer, or offer it to the user `to`.

    `departed` is a user who is known to have left the server.
    """
    session = draft.session
    draft.require_playing()
    seat = session.seats[number]
    vacant = seat.user is None or seat.user == departed
    if not (
        person.moderator or seat.user == person.id or (vacant and session.seat_of(person.id) is not None)
    ):
        raise Refusal(f"Only a moderator or the player in it can pass on the seat of {who(number)}.")
    if to is not None:
        if (taken := session.seat_of(to)) is not None:
            raise Refusal(f"{strong(session.seats[taken].name)} already has a seat in this game.")
        draft.seat(number, replace(seat, offered_to=to))
        draft.note(notices.Offered(number))
    elif seat.user is None:
        raise Refusal(f"The computer already plays {who(number)}.")
    elif session.people == (number,):
        raise Refusal("That would leave only computers at the table. Use /game end instead.")
    else:
        draft.seat(number, replace(seat, user=None, offered_to=None))
        draft.note(notices.Replaced(number, by_computer=True))


def take_seat(draft: Draft, person: Person) -> None:
    """Accept a seat that has been offered."""
    session = draft.session
    draft.require_playing()
    number = next((number for number, seat in enumerate(session.seats) if seat.offered_to == person.id), None)
    if number is None or session.seat_of(person.id) is not None:
        raise Refusal("No seat in this game is waiting for you.")
    draft.seat(number, lobby.seat_for(person))
    draft.note(notices.Replaced(number, by_computer=False))
