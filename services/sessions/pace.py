"""Pausing, standing orders and reminders. Each function changes a draft."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from engine.errors import Refusal
from engine.hosting import notices
from engine.hosting.draft import Draft
from engine.hosting.match import referee
from engine.hosting.session import Asked, Pause, Person
from engine.hosting.standing import Instructions, sensible_set
from engine.hosting.timing import schedule
from engine.hosting.timing.hours import Hours
from engine.hosting.timing.numbering import apply_orders

StandingOrder = Literal["forced", "offers"]


def require_refereed(draft: Draft) -> None:
    draft.require_playing()
    referee(draft.rules)


def pause(draft: Draft, person: Person) -> None:
    if not draft.rules.refereed:
        _require_gm(draft, person, "pause")
        if draft.session.pause:
            raise Refusal("The table is paused already. /game resume ends that.")
    draft.require_running()
    seat = None if person.id in draft.session.gms else draft.require_seat(person.id)
    _halt(draft, "asked", seat)


def resume(draft: Draft, person: Person) -> None:
    """End a pause, and take back a seat that the computer has been keeping."""
    draft.require_playing()
    session = draft.session
    if not draft.rules.refereed:
        if not session.pause:
            raise Refusal("The table is not paused.")
        if session.pause.why == "asked" and not person.moderator:
            _require_gm(draft, person, "resume")
    seat = session.seat_of(person.id)
    if seat is None and not (person.moderator or person.id in session.gms):
        raise Refusal("Only a player, the GM or a moderator can resume this game.")
    returning = seat is not None and session.seats[seat].stand_in
    if not (session.pause or returning):
        raise Refusal("The game is not paused, and no seat is being kept for you.")
    if seat is not None:
        draft.attend(seat)
    if not session.present:
        raise Refusal("Nobody is at the table. Someone must take a seat first, with /game replace.")
    if session.pause:
        _go_on(draft, session.pause)


def _require_gm(draft: Draft, person: Person, verb: str) -> None:
    if person.id not in draft.session.gms:
        raise Refusal(f"Only the GM can {verb} an open table. To stop your own clocks, use /notify away.")


def cut_off(draft: Draft) -> None:
    """Pause a game whose channel cannot be posted in, so that nobody runs out of time unwarned."""
    draft.require_playing()
    if not draft.session.pace.limit:
        referee(draft.rules)
    if draft.session.pause:
        draft.session.pause = replace(draft.session.pause, why="unreachable")
    else:
        _halt(draft, "unreachable")


def mind_the_table(draft: Draft) -> None:
    """A game pauses when its last person goes, and goes on when one comes."""
    session = draft.session
    if not session.present and not session.pause:
        _halt(draft, "deserted")
    elif session.present and session.pause and session.pause.why == "deserted":
        _go_on(draft, session.pause)


def _halt(draft: Draft, why: notices.PauseReason, seat: int | None = None) -> None:
    draft.session.pause = Pause(draft.now, why)
    draft.add_notice(notices.Paused(why, seat))


def _go_on(draft: Draft, pause: Pause) -> None:
    session = draft.session
    schedule.stop_clocks(session, (pause.since, draft.now))
    # Whoever is awaited gets a fresh notice, and at most the reminders that they had left.
    session.asked = tuple(
        replace(asked, told=0) if asked.told <= 1 and session.seats[asked.seat].acted < draft.now else asked
        for asked in session.asked
    )
    session.pause = None
    if session.undo:
        session.undo = replace(session.undo, until=schedule.hold_until(session, draft.now))
    draft.add_notice(notices.Resumed())


def set_standing_orders(draft: Draft, person: Person, orders: Mapping[StandingOrder, bool]) -> None:
    require_refereed(draft)
    number = draft.require_seat(person.id)
    draft.attend(number)
    session, seat = draft.session, draft.session.seats[number]
    had: dict[StandingOrder, bool] = {"forced": seat.plays_forced, "offers": seat.refuses_offers}
    for order, on in orders.items():
        if on != had[order]:
            draft.add_notice(notices.StandingOrderChanged(number, order, "given" if on else "withdrawn"))
    automatic, wanted = [asked for asked in session.asked if session.is_automatic(asked)], {**had, **orders}
    draft.seat(number, replace(seat, plays_forced=wanted["forced"], refuses_offers=wanted["offers"]))
    # A question that an order was about to answer starts afresh with its player.
    session.asked = tuple(
        replace(asked, since=draft.now, told=1)
        if asked in automatic and not session.is_automatic(asked)
        else asked
        for asked in session.asked
    )
    mind_the_table(draft)


def instruct(draft: Draft, person: Person, order: str, setting: str | None) -> None:
    """Give one of the orders that the game declares, or with no `setting`, withdraw it. Nobody is told."""
    require_refereed(draft)
    number = draft.require_seat(person.id)
    declared = referee(draft.rules).standing_orders(draft.before.view(number))
    if not any(each.id == order and setting in (None, *each.settings) for each in declared):
        raise Refusal("That order cannot be given now. Open More… again to see those that can.")
    given = draft.session.seats[number].instructions or Instructions()
    others = {name: value for name, value in given.settings.items() if name != order}
    _instruct(draft, number, others if setting is None else others | {order: setting})


def instruct_in_all(draft: Draft, person: Person, *, on: bool) -> None:
    """Give the sensible set of orders, or withdraw every one."""
    set_standing_orders(draft, person, {"forced": on, "offers": on})
    number = draft.require_seat(person.id)
    declared = referee(draft.rules).standing_orders(draft.before.view(number))
    given = draft.session.seats[number].instructions or Instructions()
    _instruct(draft, number, given.settings | sensible_set(declared) if on else {})


def _instruct(draft: Draft, number: int, settings: dict[str, str]) -> None:
    """A player who gives an order has seen whatever woke them."""
    session, before = draft.session, draft.before
    draft.attend(number)
    automatic = {asked.id for asked in session.asked if session.is_automatic(asked)}
    given = Instructions(settings) if settings else None
    draft.seat(number, replace(session.seats[number], instructions=given))
    apply_orders(session, referee(draft.rules), before.working_copy(), before.asking, draft.now)

    def afresh(asked: Asked) -> Asked:
        if asked.seat != number or session.is_automatic(asked) == (asked.id in automatic):
            return asked
        if not asked.ruling:
            return replace(asked, told=1)
        # The usual wait begins now, so that the player can finish giving their orders.
        return replace(
            asked, since=draft.now, follows=False, spent=schedule.time_used(session, asked, draft.now)
        )

    session.asked = tuple(map(afresh, session.asked))
    mind_the_table(draft)


def snooze(draft: Draft, person: Person) -> None:
    """No more reminders for the present turn. Its deadline stands."""
    draft.require_playing()
    session, seat = draft.session, draft.require_seat(person.id)
    theirs = [a for a in session.asked if a.seat == seat and a.channel in (None, draft.channel)]
    if not theirs:
        raise Refusal("The game is not waiting for you.")
    session.asked = tuple(replace(a, told=schedule.ALL_TOLD) if a in theirs else a for a in session.asked)


def set_hours(draft: Draft, user: int, hours: Hours) -> None:
    """The time already used was counted by the old hours, and stays used."""
    session, number = draft.session, draft.require_seat(user)
    stopped = session.clock(draft.now)
    schedule.stop_clocks(session, (stopped, stopped), number)
    draft.seat(number, replace(session.seats[number], hours=hours))
