"""Whom an update calls to the table, and the line that calls them."""

from collections.abc import Iterator, Sequence

from cogs.messages.markup import mention
from cogs.messages.outgoing import moment
from engine.hosting.notices import Nudged, Offered, Replaced, UndoAsked, Voted
from engine.hosting.session import LogEntry, Session
from engine.hosting.timing import schedule
from engine.prose import listing


def nudged(session: Session, fresh: Sequence[LogEntry]) -> dict[int, bool]:
    """The users who are due a notice and have not acted since, each with whether it is a reminder."""
    users = {
        session.seats[seat].user: notice.reminder
        for entry in fresh
        for notice in entry.notices
        if isinstance(notice, Nudged)
        for seat in notice.seats
        if session.seats[seat].seen < entry.revision
    }
    return {user: users[user] for user in session.awaited if user in users}


def invited(session: Session, fresh: Sequence[LogEntry]) -> Iterator[int]:
    """The users who have just been asked to consent, or had their seat kept for them.

    Quiet hours spare them the ping.
    """
    for entry in fresh:
        for notice in entry.notices:
            if isinstance(notice, Offered) and (user := session.seats[notice.seat].offered_to):
                yield user
            elif isinstance(notice, Replaced) and (seat := session.seats[notice.seat]).stand_in:
                if seat.user and seat.hours.is_awake(entry.at):
                    yield seat.user
            elif isinstance(notice, UndoAsked) and session.undo:
                yield from _awake(session, entry.at, besides=session.undo.agreed)
            elif isinstance(notice, Voted) and notice.first and session.seats[notice.against].vote:
                yield from _awake(session, entry.at, besides=(notice.seat,))


def _awake(session: Session, now: float, besides: Sequence[int]) -> Iterator[int]:
    others = (session.seats[seat] for seat in session.present if seat not in besides)
    return (seat.user for seat in others if seat.user and seat.hours.is_awake(now))


def deadline_for(session: Session, user: int | None = None) -> float | None:
    """The nearest deadline, of one user or of anybody."""
    theirs = (asked for asked in session.asked if user in (None, session.seats[asked.seat].user))
    return min(filter(None, (schedule.deadline(session, asked) for asked in theirs)), default=None)


def is_last_warning(session: Session, user: int) -> bool:
    theirs = (asked for asked in session.asked if session.seats[asked.seat].user == user)
    return bool(session.pace.limit) and any(asked.told == schedule.ALL_TOLD for asked in theirs)


def call_line(session: Session, fresh: Sequence[LogEntry], pings: Sequence[int]) -> str:
    """Whose move it is, and apart from that, who is being asked something else."""
    lines = [_turn_line(session, fresh)]
    guests = [seat.offered_to for seat in session.seats if seat.offered_to]
    if guests:
        lines.append(f"🪑 {listing(map(mention, guests))}, will you take the seat?")
    others = [user for user in pings if user not in guests]
    if (request := session.undo) and not session.pause:
        asked = [user for user in others if session.seat_of(user) not in request.agreed]
        ask = f"{listing(map(mention, asked))}, do you agree to the undo? " if asked else ""
        lapse = f"The request to undo lapses <t:{request.until:.0f}:R>." if request.until else ""
        lines += [f"↩️ {ask}{lapse}"] * bool(ask or lapse)
        others = [user for user in others if user not in asked]
    if others := [user for user in others if user not in session.awaited]:
        matter = "there is a vote on a silent seat" if any(s.vote for s in session.seats) else "see below"
        lines.append(f"📣 {listing(map(mention, others))}, {matter}.")
    return "\n".join(filter(None, lines))


def _turn_line(session: Session, fresh: Sequence[LogEntry]) -> str:
    called = listing(map(mention, session.awaited))
    if not called:
        return ""
    line = f"👉 Over to {called}"
    if reminded := [user for user, reminder in nudged(session, fresh).items() if reminder]:
        warning = any(is_last_warning(session, user) for user in reminded)
        line = f"⏰ {'Time is nearly up for' if warning else 'Still waiting for'} {called}"
    deadline = deadline_for(session)
    return f"{line}, until {moment(deadline)}" if deadline else line
