"""Whose table it is: closing it, asking to join it, and admitting, removing and barring people."""

from msgspec import Raw
from msgspec.structs import replace

from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.people import leaving
from campaign.people import seats as people
from engine import codec
from engine.errors import Refusal, Stale
from engine.hosting.door import DoorChanged, Outsider, Standing
from engine.hosting.draft import Draft
from engine.hosting.match import Command
from engine.hosting.session import Person, Session
from engine.hosting.timing.hours import DAY
from engine.prose import count, strong
from services.sessions.lobby import seat_for

MOST_ASKING, MOST_BARS = 20, 200
ASK_AGAIN = 7 * DAY
"""How long somebody who was declined or removed waits before they can ask."""
PING_AGAIN = DAY
"""While an earlier request is unanswered, the GMs are pinged for another only after so long."""


def listed(session: Session, standing: Standing) -> dict[int, Outsider]:
    return {user: each for user, each in session.door.outside.items() if each.standing == standing}


def name_of(session: Session, user: int) -> str | None:
    """None if the table has never heard of them."""
    if (seat := session.seat_of(user)) is not None:
        return session.seats[seat].name
    return session.door.outside[user].name if user in session.door.outside else None


def mark(draft: Draft, person: Person, standing: Standing | None) -> None:
    """A newcomer who was declined is forgotten once they could ask again."""
    session = draft.session
    door = session.door.without(person.id, session.seed)
    outside = {
        user: each
        for user, each in door.outside.items()
        if each.standing != "declined"
        or draft.now - each.since < ASK_AGAIN
        or session.seat_of(user) is not None
    }
    if standing:
        outside[person.id] = Outsider(seat_for(person).name, standing, draft.now)
    session.door = replace(door, outside=outside)


def set_closed(table: OrderBuilder, closed: bool) -> None:
    """Whoever has a seat keeps it. Opening the table answers every request."""
    table.require_gm()
    session, door = table.session, table.session.door
    if door.closed == closed:
        raise Stale(f"The table is {'closed' if closed else 'open'} already.")
    outside = {
        user: each if each.standing == "barred" else replace(each, standing="removed")
        for user, each in door.outside.items()
        if each.standing == "barred" or session.seat_of(user) is not None
    }
    session.door = replace(door, closed=closed, outside=outside)
    table.draft.add_notice(DoorChanged(closed))


def come_in(draft: Draft, person: Person) -> list[int]:
    """Ask to join a closed table, or come back to an open one. Returns the GMs who are to be pinged."""
    draft.require_playing()
    session, door = draft.session, draft.session.door
    if not session.shuts_out(person.id):
        raise Stale("Nothing keeps you out of this table now. Press Join, or use /character new.")
    if session.standing(person.id) in ("barred", "asking"):
        session.require_inside(person.id)
    if not door.closed:
        mark(draft, person, None)
        seat = session.require_seat(person.id)
        draft.seat(seat, replace(session.seats[seat], admitted=None))
        draft.make(Command(seat, Raw(codec.encode(people.Sit()))))
        return []
    if (known := door.outside.get(person.id)) and (left := known.since + ASK_AGAIN - draft.now) > 0:
        raise Refusal(
            f"A GM has {known.standing} you. You can ask in {count(int(-(-left // DAY)), 'day')},"
            " and a GM can admit you before then."
        )
    if len(waiting := listed(session, "asking")) >= MOST_ASKING:
        raise Refusal(f"{MOST_ASKING} people are waiting for an answer already. Speak to a GM yourself.")
    mark(draft, person, "asking")
    if waiting and door.pinged is not None and draft.now - door.pinged < PING_AGAIN:
        return []
    awake = gms_awake(session, draft.now)
    session.door = replace(session.door, pinged=draft.now if awake else door.pinged)
    return awake


def gms_awake(session: Session, now: float) -> list[int]:
    seats = (seat for seat in session.seats if seat.user in session.gms)
    return [seat.user for seat in seats if seat.user and seat.hours.is_awake(now)]


def newcomers(session: Session) -> dict[int, str]:
    """By user, the names of those who have sat down, and whom no GM has admitted yet."""
    seats = (seat for number, seat in enumerate(session.seats) if session.is_newcomer(number))
    return {seat.user: seat.name for seat in seats if seat.user and not session.shuts_out(seat.user)}


def is_admitted(session: Session, user: int) -> bool:
    seat = session.seat_of(user)
    return seat is not None and not (session.shuts_out(user) or session.is_newcomer(seat))


def welcome(table: OrderBuilder, person: Person) -> TableOrder:
    """As `admit`, for a button that stays in the channel, and must not undo a later bar."""
    table.require_gm()
    if standing := table.session.standing(person.id):
        raise Stale(f"{strong(seat_for(person).name)} is listed as {standing} now. /gm door can change that.")
    return admit(table, person)


def admit(table: OrderBuilder, person: Person) -> TableOrder:
    table.require_gm()
    if is_admitted(table.session, person.id):
        raise Stale(f"{strong(seat_for(person).name)} has been admitted already.")
    mark(table.draft, person, None)
    return leaving.Admit(table.seat_for(person))


def answer(table: OrderBuilder, person: Person, yes: bool) -> TableOrder | None:
    """A request's buttons stay in the channel, and must not undo a later bar."""
    table.require_gm()
    if table.session.standing(person.id) != "asking":
        raise Stale("That request has been answered already. /gm door shows who is in.")
    if yes:
        return admit(table, person)
    mark(table.draft, person, "declined")
    return None


def remove(table: OrderBuilder, person: Person, bar: bool) -> TableOrder | None:
    table.require_gm()
    session, name = table.session, strong(seat_for(person).name)
    seat = None if session.shuts_out(person.id) else session.seat_of(person.id)
    if person.id in session.gms:
        raise Refusal(f"{name} is a GM. Make them a player first, with /gm co-gm.")
    if session.standing(person.id) == "barred" or (seat is None and not bar):
        raise Stale(f"{name} is not at this table, so nothing was changed.")
    if bar and len(listed(session, "barred")) + len(session.door.erased_bars) >= MOST_BARS:
        raise Refusal(f"A table can bar {MOST_BARS} people. Lift a bar, or close the table to newcomers.")
    mark(table.draft, person, "barred" if bar else "removed")
    if seat is None:
        return None
    table.draft.seat(seat, replace(session.seats[seat], plans=(), stand_in=False))
    return leaving.Dismiss(seat, table.here)


def lift(table: OrderBuilder, person: Person) -> None:
    """They are not seated again by this, but can join or ask as a newcomer can."""
    table.require_gm()
    session = table.session
    if session.standing(person.id) != "barred":
        raise Stale(f"{strong(seat_for(person).name)} is not barred.")
    mark(table.draft, person, None)
    if session.seat_of(person.id) is not None:
        outsider = Outsider(seat_for(person).name, "removed", table.draft.now - ASK_AGAIN)
        session.door = replace(session.door, outside=session.door.outside | {person.id: outsider})


def lift_erased(table: OrderBuilder) -> None:
    table.require_gm()
    door = table.session.door
    if not door.erased_bars:
        raise Stale("Those bars have been lifted already.")
    table.session.door = replace(door, erased_bars=())


def offer_characters(table: OrderBuilder, person: Person) -> TableOrder:
    table.require_gm()
    if (seat := table.session.seat_of(person.id)) is None:
        raise Stale("That player is no longer known here.")
    return leaving.OfferCharacters(seat)
