"""Work that falls due without a click: computer turns, pings and expiry."""

import asyncio
from contextlib import suppress

from msgspec.structs import replace

from engine import notices, schedule
from engine.chance import Chance
from engine.contract import Question
from engine.draft import Draft
from engine.errors import Stale
from engine.host import Change, Host
from engine.snapshot import Snapshot


def computer_choice(snapshot: Snapshot, question: Question) -> str:
    """The computer sees what the seat sees, and never draws on the game's own chance."""
    return snapshot.rules.advise(snapshot.view(question.seat), question, Chance.fresh())


async def do_next(host: Host, session_id: int) -> Change | None:
    """Do one piece of the session's due work. None if there was none, or it was overtaken."""
    snapshot = await host.get(session_id)
    session = snapshot.session
    if session.due is None or session.due > host.clock():
        return None
    with suppress(Stale):
        for number, question in snapshot.questions.items():
            if snapshot.rules.refereed and session.seats[question.seat].user is None:
                choice = question.choices[0].id
                if len(question.choices) > 1:
                    choice = await asyncio.to_thread(computer_choice, snapshot, question)
                return await host.act(session_id, None, number, choice)
        return await host.amend(session_id, _keep_time)
    return None


def _keep_time(draft: Draft) -> None:
    session = draft.session

    def passed(time: float | None) -> bool:
        return time is not None and time <= draft.now

    if passed(schedule.expiry(session)):
        draft.note(notices.Expired())
        draft.close()
    elif late := [asked for asked in session.asked if passed(schedule.nudge_time(session, asked))]:
        session.asked = tuple(
            replace(asked, nudged=True) if asked in late else asked for asked in session.asked
        )
        draft.note(notices.Nudged(tuple(dict.fromkeys(asked.seat for asked in late))))
    else:
        raise Stale("A move came first.")
