"""Work that falls due without a click: the bot's moves, pings, deadlines and expiry."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from engine.chance import Chance
from engine.contract import Question
from engine.errors import Refusal, Stale
from engine.hosting import notices
from engine.hosting.announcer import NEVER
from engine.hosting.draft import Draft
from engine.hosting.host import Change, Host
from engine.hosting.match import Answer, referee
from engine.hosting.session import Asked
from engine.hosting.snapshot import Snapshot
from engine.hosting.store import LEASE
from engine.hosting.timing import schedule
from engine.hosting.timing.schedule import Duty
from services.sessions import pace

MOST_LAPSES = 3
"""After this many missed deadlines in a row, the computer keeps the seat."""

OpenMove = Callable[[Snapshot, Duty], Awaitable[Change]]
"""Gives the order that is due at an open table."""


async def computer_choice(snapshot: Snapshot, question: Question) -> str:
    """The computer sees what the seat sees, and never draws on the game's own chance."""
    if len(question.choices) == 1 or question.is_forced:
        return question.choices[0].id
    return await asyncio.to_thread(
        referee(snapshot.rules).advise, snapshot.view(question.seat), question, Chance.fresh()
    )


async def do_next(host: Host, session_id: int, at_open_table: OpenMove | None = None) -> Change | None:
    """Do one piece of the session's due work. None if there was none, or it was overtaken."""
    snapshot = await host.get(session_id)
    session = snapshot.session
    if session.due is None or session.due > host.clock():
        return None
    moves = [duty for duty in _due(host.draft(snapshot)) if duty.what in ("play", "lapse")]
    with suppress(Stale):
        if not moves:
            return await host.amend(session_id, _keep_time)
        if not snapshot.rules.refereed:
            return await at_open_table(snapshot, moves[0]) if at_open_table else None
        question = snapshot.questions[moves[0].question]
        asked = next(asked for asked in session.asked if asked.id == moves[0].question)
        default = question.default if session.seats[question.seat].is_present else None
        choice = asked.ruling.choice if asked.ruling else default
        choice = choice or await computer_choice(snapshot, question)
        return await host.amend(session_id, partial(_move, duty=moves[0], choice=choice))
    return None


async def after_clock_set_back(host: Host) -> None:
    """Save afresh each session that a fast clock stamped, or its next duty would wait for that time."""
    await host.store.end_leases(host.clock() + LEASE, NEVER)
    for session in await host.store.open_here():
        with suppress(Refusal):
            record = await host.store.record(session)
            if record and schedule.is_ahead(record, host.clock()):
                await host.amend(session, lambda draft: None)


def _due(draft: Draft) -> list[Duty]:
    return [duty for duty in schedule.duties(draft.session, draft.rules) if duty.time <= draft.now]


def still_due(draft: Draft, duty: Duty) -> Asked:
    """A duty is picked outside the lock, and so may have gone since."""
    if all(due[1:] != duty[1:] for due in _due(draft)):
        raise Stale("A player came first.")
    return draft.open_question(duty.question)


def _move(draft: Draft, duty: Duty, choice: str) -> None:
    session, asked = draft.session, still_due(draft, duty)
    seat = session.seats[asked.seat]
    if asked.ruling and asked.ruling.choice != choice:
        raise Stale("The player has changed their orders.")
    if duty.what == "lapse":
        draft.add_notice(notices.Lapsed(asked.seat))
        draft.seat(asked.seat, replace(seat, lapses=seat.lapses + 1))
    late = duty.what == "lapse" or asked.overdue
    draft.by = "deadline" if late else "order" if seat.is_present else "computer"
    if draft.by == "order":
        routine = "You told me to refuse offers." if asked.kind == "offer" else "This move was forced."
        draft.add_notice(notices.Followed(asked.seat, asked.ruling.why if asked.ruling else routine))
    draft.make(Answer(asked.seat, asked.key, choice))

    seat = session.seats[asked.seat]
    if duty.what == "lapse" and seat.lapses >= MOST_LAPSES and session.status == "playing":
        draft.add_notice(notices.StoodIn(asked.seat, seat.lapses))
        draft.seat(asked.seat, replace(seat, stand_in=True))
        pace.mind_the_table(draft)


def _keep_time(draft: Draft) -> None:
    """Ping or expire. If downtime has put everything off, the new times are all that is saved."""
    session, due = draft.session, _due(draft)
    if any(duty.what == "expire" for duty in due):
        draft.add_notice(notices.Expired())
        draft.close()
    elif any(duty.what == "drop undo" for duty in due):
        draft.drop_undo("time")
    elif late := [asked for asked in session.asked if ("ping", asked.id) in (duty[1:] for duty in due)]:
        session.asked = tuple(replace(a, told=a.told + 1) if a in late else a for a in session.asked)
        seats = tuple(dict.fromkeys(asked.seat for asked in late))
        waits = tuple(asked.id for asked in late if asked.channel is not None)
        draft.add_notice(notices.Nudged(seats, all(asked.told for asked in late), waits))
    elif session.due == schedule.next_due(session, draft.rules):
        raise Stale("A move came first.")
