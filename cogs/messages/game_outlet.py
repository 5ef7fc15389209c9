"""Keeps a refereed game's table message up to date."""

from msgspec.structs import replace

from cogs.messages import mentions
from cogs.messages.alerts import Alert, Alerts, link_to
from cogs.messages.outgoing import OutgoingMessage, moment
from cogs.messages.posting import Posting
from cogs.messages.updates import next_update
from engine.hosting.session import LogEntry, PostCursor
from engine.hosting.snapshot import Snapshot


class GameOutlet:
    """Implements `engine.hosting.announcer.Outlet`."""

    def __init__(self, posting: Posting, alerts: Alerts) -> None:
        self._posting = posting
        self._alerts = alerts

    async def show(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> PostCursor:
        session, posting, message = snapshot.session, self._posting, last.message
        channel, since = session.place.channel or 0, last.revision + 1
        if session.private:
            return PostCursor(session.revision, first=session.revision + 1)
        if last.closed:
            return replace(last, revision=session.revision)
        pings = await self._alert(snapshot, entries, last)
        buried = posting.is_buried(channel, message)
        update = await next_update(snapshot, entries, last, buried=buried, pings=pings)
        if session.pace.slow and (seen := [seat.seen for seat in session.seats if seat.user in pings]):
            await self._alerts.add_catch_up(
                snapshot, update.outgoing, channel, range(min(seen) + 1, update.first)
            )
        if not (update.edit and await posting.edit(session, channel, message or 0, update.outgoing)):
            # The table message is always part 0, so that a second attempt cannot ping again.
            parts = [*enumerate(update.preface, 1), (0, update.outgoing)]
            reply = posting.callers.to_answer(session.id, since)
            message = await posting.post(session, channel, parts, since, reply, doubtful=last.uncertain)
            if not update.edit and last.message and last.message != message:
                story = OutgoingMessage(update.retired) if update.retired else None
                await posting.touch_up(session, channel, last.message, story)
        over = session.status == "over"
        return PostCursor(session.revision, message, update.first, session.awaited_seats, closed=over)

    async def _alert(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> tuple[int, ...]:
        """Send the DMs that `entries` call for, and return whom the channel must ping."""
        session, fresh = snapshot.session, [entry for entry in entries if entry.revision > last.revision]
        pings, news = list(mentions.invited(session, fresh)), range(last.revision + 1, session.revision + 1)
        for user, reminder in mentions.nudged(session, fresh).items():
            alert = _alert_for(snapshot, user, reminder)
            if not session.pace.slow or await self._alerts.send(
                snapshot, [alert], news, again=bool(last.failures)
            ):
                pings.append(user)
        return tuple(dict.fromkeys(pings))


def _alert_for(snapshot: Snapshot, user: int, reminder: bool) -> Alert:
    session, call = snapshot.session, "It is still your move" if reminder else "It is your move"
    if reminder and mentions.is_last_warning(session, user):
        call = "Your time is nearly up"
    seat, deadline = session.seat_of(user) or 0, mentions.deadline_for(session, user)
    line = f"{call} in **{snapshot.info.title}**: {link_to(session)}"
    line += f"\nYou have until {moment(deadline)}." if deadline else ""
    return Alert(seat, session.place.channel or 0, line, None if reminder else session.seats[seat].seen)
