"""What an open table says to those whom it is waiting for."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.commands.reader import TableReader
from campaign.core.waits import TableWait
from cogs.campaign import panels
from cogs.campaign.panels import PanelKey
from cogs.messages import markup
from cogs.messages.alerts import MOST_LINES, Alert, Alerts, link_to
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage, Widget, moment
from engine.hosting.notices import Nudged
from engine.hosting.session import Asked, LogEntry, Session
from engine.hosting.snapshot import Snapshot
from engine.hosting.timing import schedule
from engine.prose import listing

MOST_PINGS = 25
LONGEST_PROMPT = 200


@dataclass
class Pings:
    """Those whom one revision pings in one channel."""

    waits: list[Asked] = field(default_factory=list)
    reminder: bool = False

    def users(self, session: Session) -> tuple[int, ...]:
        users = (session.seats[asked.seat].user for asked in self.waits)
        return tuple(dict.fromkeys(filter(None, users)))[:MOST_PINGS]


class TableAlerts:
    def __init__(self, alerts: Alerts) -> None:
        self._alerts = alerts

    async def reach(self, snapshot: Snapshot, entry: LogEntry, *, again: bool) -> dict[int, Pings]:
        """Send the DMs that `entry` calls for. Returns the rest by channel."""
        session, calls = snapshot.session, dict[int, Pings]()
        for notice in (each for each in entry.notices if isinstance(each, Nudged) and not session.pause):
            due = (asked for asked in session.asked if asked.id in notice.waits and not asked.aside)
            open_still = [a for a in due if await self._alerts.visibility.serves(session, a.channel or 0)]
            for seat in notice.seats:
                theirs, user = [asked for asked in open_still if asked.seat == seat], session.seats[seat].user
                if not user:
                    continue
                unseeing = self._alerts.visibility.unseeing
                theirs = [a for a in theirs if not await unseeing(session, [user], a.channel or 0)]
                alerts = [_alert_for(snapshot, asked, notice.reminder) for asked in theirs]
                news = range(entry.revision, entry.revision + 1)
                left = await self._alerts.send(snapshot, alerts, news, again=again)
                for asked in (asked for asked, alert in zip(theirs, alerts, strict=True) if alert in left):
                    calls.setdefault(asked.channel or 0, Pings(reminder=notice.reminder)).waits.append(asked)
        return calls

    async def add_to(
        self, message: OutgoingMessage, table: TableReader, entry: LogEntry, call: Pings
    ) -> None:
        """Make the post of `entry` ping those whom it has left the table waiting for."""
        session = table.session
        message.pings = tuple(dict.fromkeys((*call.users(session), *message.pings)))
        message.content += f"\n👉 {listing(map(markup.mention, message.pings))}{_until(session, call.waits)}"
        await self._catch_up(message, table, call, entry.revision - 1, entry.at)

    async def alone(self, table: TableReader, entry: LogEntry, call: Pings) -> OutgoingMessage:
        """A notice that has no story to go with it, such as a reminder."""
        session, by_prompt = table.session, dict[str, list[Asked]]()
        for asked in call.waits:
            by_prompt.setdefault(_prompt(table.snapshot, asked), []).append(asked)
        prompts = by_prompt.items() if len(by_prompt) <= MOST_LINES else [("to play", call.waits)]
        lines = (
            f"{_opening(session, waits, call.reminder)}"
            f" {listing(map(markup.mention, Pings(waits).users(session)))} {prompt}{_until(session, waits)}"
            for prompt, waits in prompts
        )
        rows = in_rows(_buttons(table, call.waits))
        message = OutgoingMessage("\n".join(lines), rows=rows, pings=call.users(session))
        if not call.reminder:
            await self._catch_up(message, table, call, entry.revision, entry.at)
        return message

    async def _catch_up(
        self, message: OutgoingMessage, table: TableReader, call: Pings, last: int, now: float
    ) -> None:
        """What all of them have missed. On a live evening, nobody is told what they have just watched."""
        seats = (table.session.seats[asked.seat] for asked in call.waits)
        seen = [
            seat.seen_in.get(table.channel, 0) for seat in seats if now - seat.acted > schedule.LOOKED_AWAY
        ]
        if seen:
            await self._alerts.add_catch_up(
                table.snapshot, message, table.channel, range(max(seen) + 1, last + 1)
            )


def _alert_for(snapshot: Snapshot, asked: Asked, reminder: bool) -> Alert:
    session, channel = snapshot.session, asked.channel or 0
    line = f"{_opening(session, [asked], reminder)} you {_prompt(snapshot, asked)}{_until(session, [asked])}"
    seen = None if reminder else session.seats[asked.seat].seen_in.get(channel)
    return Alert(asked.seat, channel, f"{line}\n{link_to(session, channel)}", seen)


def _buttons(table: TableReader, waits: Sequence[Asked]) -> list[Widget]:
    """Those that answer the first wait. With more, it could not be told which was for which."""
    session, wait = table.session.id, table.snapshot.wait(waits[0])
    assert isinstance(wait, TableWait)
    if wait.kind in panels.answers:
        row = list(panels.answers[wait.kind](table, wait))
    else:
        row = panel.row if (panel := panels.panel(table, PanelKey("ticket", wait.number))) else []
    if any(asked.told < schedule.ALL_TOLD for asked in waits):
        row.append(button("No more reminders", "snooze", session, emoji="🔕"))
    return [*row, button("GM: put aside", "open_aside", session, emoji="💤")] if table.session.main else row


def _prompt(snapshot: Snapshot, asked: Asked) -> str:
    wait = snapshot.wait(asked)
    if asked.acted and set(wait.actors) <= set(asked.acted):
        return "to press **End turn**"
    return markup.fitted(wait.prompt, snapshot.session.names, LONGEST_PROMPT)


def _opening(session: Session, waits: Sequence[Asked], reminder: bool) -> str:
    if any(schedule.deadline(session, asked) and asked.told == schedule.ALL_TOLD for asked in waits):
        return "⏰ Time is nearly up for"
    return "⏰ Still waiting for" if reminder else "👉 Waiting for"


def _until(session: Session, waits: Sequence[Asked]) -> str:
    deadline = min(filter(None, (schedule.deadline(session, asked) for asked in waits)), default=None)
    return f" · until {moment(deadline)}" if deadline else ""
