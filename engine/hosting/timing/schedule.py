"""When a session next needs the bot without anybody clicking, and for what."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from engine.contract import AnyRuleSet
from engine.hosting.session import Asked, Session
from engine.hosting.timing.hours import DAY, Span

NUDGE_AFTER = 60.0
"""At live pace, seconds without an answer before a ping."""
REMINDERS = (DAY, 3 * DAY)
"""With no deadline, when the reminders come."""
REMINDER_SHARES = (1 / 2, 5 / 6)
"""With one, how much of the time has gone at the reminder and at the warning."""
ALL_TOLD = 1 + len(REMINDERS)
LIVE_BREATH, SLOW_BREATH = 5.0, 60.0
"""Seconds before a standing order starts a turn, so that people can follow the table."""
LOOKED_AWAY = 1800.0
"""At an open table, whoever has done nothing for so many seconds is no longer taken to be following it."""
IDLE_LIMIT = DAY
DESERTED_LIMIT = 90 * DAY
"""After this, a game closes if everybody has resigned or its channel is still out of reach."""
LEAST_TIME = 900.0
"""A player who answers just before the deadline has this long for the rest of the turn."""
LIVE_HOLD, SLOW_HOLD = 600.0, DAY / 2
"""For how long a request to undo waits for consent, while the bot makes no move."""


class Duty(NamedTuple):
    time: float
    what: Literal["play", "lapse", "ping", "expire", "drop undo"]
    question: int = 0


def deadline(session: Session, asked: Asked) -> float | None:
    if not session.pace.limit or session.pause or asked.untimed or asked.aside or session.is_automatic(asked):
        return None
    return _when(session, asked, session.pace.limit)


def time_used(session: Session, asked: Asked, now: float) -> float:
    """How much of the turn's time has gone, where there is a limit."""
    if not session.pace.limit:
        return 0
    return asked.spent + session.seats[asked.seat].hours.counted(asked.since, session.clock(now))


def go_on(session: Session, asked: Asked, used: float) -> Asked:
    """`asked` as the rest of a turn whose player is here, and has already used so much of its time."""
    if not (limit := session.pace.limit):
        return asked
    spent = min(used, limit - LEAST_TIME)
    return replace(asked, spent=spent, told=1 + sum(limit * share <= spent for share in REMINDER_SHARES))


def duties(session: Session, rules: AnyRuleSet) -> Iterator[Duty]:
    if session.status == "over":
        return
    if session.status == "lobby":
        yield Duty(session.touched + (7 * IDLE_LIMIT if session.pace.slow else IDLE_LIMIT), "expire")
    elif not session.main:
        yield Duty(session.touched + IDLE_LIMIT, "expire")
    elif rules.refereed and (not session.people or (session.pause and session.pause.why == "unreachable")):
        yield Duty(session.touched + DESERTED_LIMIT, "expire")
    if not session.pause:
        for asked in session.asked:
            yield from _duties_for(session, asked)
        if session.undo:
            yield Duty(session.undo.until or hold_until(session, session.touched), "drop undo")


def hold_until(session: Session, now: float) -> float:
    return now + (SLOW_HOLD if session.pace.slow else LIVE_HOLD)


def next_due(session: Session, rules: AnyRuleSet) -> float | None:
    return min((duty.time for duty in duties(session, rules)), default=None)


def _duties_for(session: Session, asked: Asked) -> Iterator[Duty]:
    if asked.aside:
        return
    slow = session.pace.slow or asked.channel is not None
    limit = None if asked.untimed else session.pace.limit
    if session.is_automatic(asked):
        if session.undo:
            return
        # The wait depends on public facts alone, so it gives away nothing about a hand.
        by_order = session.seats[asked.seat].is_present and not asked.overdue
        breath = (SLOW_BREATH if session.pace.slow else LIVE_BREATH) if by_order and not asked.follows else 0
        yield Duty(asked.since + breath, "play", asked.id)
    elif not slow:
        if not asked.told and len(session.people) > 1:
            yield Duty(asked.since + NUDGE_AFTER, "ping", asked.id)
    else:
        if asked.told < ALL_TOLD:
            marks = (0, *(limit * share for share in REMINDER_SHARES)) if limit else (0, *REMINDERS)
            yield Duty(_when(session, asked, marks[asked.told]), "ping", asked.id)
        if limit:
            yield Duty(_when(session, asked, limit), "lapse", asked.id)


def _when(session: Session, asked: Asked, seconds: float) -> float:
    return session.seats[asked.seat].hours.after(asked.since, max(0.0, seconds - asked.spent))


def stop_clocks(session: Session, span: Span, seat: int | None = None) -> None:
    """Leave `span` out of the time that every seat, or just `seat`, has kept the table waiting."""
    begins, ends = span
    stopped = [asked for asked in session.asked if asked.since < ends and seat in (None, asked.seat)]
    if not stopped:
        return
    lost = ends - max(begins, min(asked.since for asked in stopped))
    session.asked = tuple(
        replace(
            asked,
            since=ends,
            spent=asked.spent + session.seats[asked.seat].hours.counted(asked.since, begins),
        )
        if asked in stopped
        else asked
        for asked in session.asked
    )
    session.seats = tuple(
        held if held.silent_since is None else replace(held, silent_since=min(ends, held.silent_since + lost))
        for held in session.seats
    )


def allow_for(session: Session, outages: Sequence[Span]) -> None:
    """Give back the time for which the bot was down. Doing it twice gives nothing more."""
    if session.asked and not session.pause:
        earliest = min(asked.since for asked in session.asked)
        for outage in outages[bisect_right(outages, earliest, key=lambda span: span[1]) :]:
            stop_clocks(session, outage)


def is_ahead(session: Session, now: float) -> bool:
    """True if it was saved by a clock that ran fast."""
    return max([session.touched, *(asked.since for asked in session.asked)]) > now


def bring_back(session: Session, now: float) -> None:
    """Whatever a fast clock stamped as still to come has happened by now."""
    if not is_ahead(session, now):
        return
    session.touched = min(session.touched, now)
    session.asked = tuple(replace(asked, since=min(asked.since, now)) for asked in session.asked)
    session.pause = session.pause and replace(session.pause, since=min(session.pause.since, now))
    if session.undo and session.undo.until:
        session.undo = replace(session.undo, until=min(session.undo.until, hold_until(session, now)))
    session.seats = tuple(
        replace(
            seat,
            acted=min(seat.acted, now),
            silent_since=seat.silent_since and min(seat.silent_since, now),
            vote=seat.vote and replace(seat.vote, began=min(seat.vote.began, now)),
        )
        for seat in session.seats
    )
