"""Tells people that an open table is waiting for them: in the scene or by DM, with what they have missed."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from campaign.commands.reader import TableReader
from cogs.campaign.waits.buttons import wait_buttons
from cogs.messages import markup
from cogs.messages.alerts import (
    TurnAlerts,
    catch_up,
    ending_of,
    link_to,
    room_to_catch_up,
)
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage, card, moment
from engine.hosting.host import Host
from engine.hosting.notices import Nudged
from engine.hosting.session import Asked, Entry, Session
from engine.hosting.snapshot import Snapshot
from engine.hosting.timing import schedule
from engine.prose import listing
from services.sessions.journal_log import story_since

MOST_PINGS = 25
MOST_LINES = 4
IN_CHANNEL, IN_DM = 6, 30
"""Lines of what was missed. In the channel, all of it is just above."""
LONGEST_PROMPT = 200


@dataclass
class Call:
    """Those whom one revision pings in one channel."""

    waits: list[Asked] = field(default_factory=list)
    reminder: bool = False

    def users(self, session: Session) -> tuple[int, ...]:
        users = (session.seats[asked.seat].user for asked in self.waits)
        return tuple(dict.fromkeys(filter(None, users)))[:MOST_PINGS]


class TableAlerts:
    def __init__(self, host: Host, alerts: TurnAlerts) -> None:
        self._host = host
        self._alerts = alerts

    async def reach(self, snapshot: Snapshot, entry: Entry, *, again: bool) -> dict[int, Call]:
        """Send the DMs that `entry` calls for, unless this is a try `again`. Returns the rest by channel."""
        session, calls = snapshot.session, dict[int, Call]()
        for notice in (each for each in entry.notices if isinstance(each, Nudged) and not session.pause):
            due = (asked for asked in session.asked if asked.id in notice.waits and not asked.aside)
            open_still = [a for a in due if await self._alerts.visibility.serves(session, a.channel or 0)]
            for seat in notice.seats:
                theirs, user = [asked for asked in open_still if asked.seat == seat], session.seats[seat].user
                if not user:
                    continue
                unseeing = self._alerts.visibility.unseeing
                theirs = [a for a in theirs if not await unseeing(session, [user], a.channel or 0)]
                by_dm = [a for a in theirs if await self._alerts.wants_dm(session, user, a.channel or 0)]
                if by_dm and (again or await self._dm(snapshot, entry, Call(by_dm, notice.reminder))):
                    theirs = [asked for asked in theirs if asked not in by_dm]
                for asked in theirs:
                    calls.setdefault(asked.channel or 0, Call(reminder=notice.reminder)).waits.append(asked)
        return calls

    async def add_to(self, message: OutgoingMessage, table: TableReader, entry: Entry, call: Call) -> None:
        """Make the post of `entry` ping those whom it has left the table waiting for."""
        session = table.session
        message.pings = tuple(dict.fromkeys((*call.users(session), *message.pings)))
        message.content += f"\n👉 {listing(map(markup.mention, message.pings))}{_until(session, call.waits)}"
        await self._catch_up(message, table, call, entry.revision - 1, entry.at)

    async def alone(self, table: TableReader, entry: Entry, call: Call) -> OutgoingMessage:
        """A notice that has no story to go with it, such as a reminder."""
        session, by_prompt = table.session, dict[str, list[Asked]]()
        for asked in call.waits:
            by_prompt.setdefault(_prompt(table.snapshot, asked), []).append(asked)
        prompts = by_prompt.items() if len(by_prompt) <= MOST_LINES else [("to play", call.waits)]
        lines = (
            f"{_opening(session, waits, call.reminder)}"
            f" {listing(map(markup.mention, Call(waits).users(session)))} {prompt}{_until(session, waits)}"
            for prompt, waits in prompts
        )
        rows = in_rows(wait_buttons(table, call.waits))
        message = OutgoingMessage("\n".join(lines), rows=rows, pings=call.users(session))
        if not call.reminder:
            await self._catch_up(message, table, call, entry.revision, entry.at)
        return message

    async def _catch_up(
        self, message: OutgoingMessage, table: TableReader, call: Call, last: int, now: float
    ) -> None:
        """What all of them have missed. On a live evening, nobody is told what they have just watched."""
        seats = (table.session.seats[asked.seat] for asked in call.waits)
        seen = [
            seat.seen_in.get(table.channel, 0) for seat in seats if now - seat.acted > schedule.LOOKED_AWAY
        ]
        room = room_to_catch_up(message.content)
        if seen and room and (missed := await self._missed(table, max(seen), last, room, IN_CHANNEL)):
            message.content = f"{catch_up(missed)}\n\n{message.content}"

    async def _missed(self, table: TableReader, seen: int, last: int, limit: int, most: int) -> str:
        """The end of the scene's story after revision `seen`, in so many characters and lines at most."""
        seat, since = table.view.seat, range(seen + 1, last + 1)
        lines = await story_since(self._host, table.snapshot, seat, table.channel, since, most + 1)
        return ending_of(lines[-most:], table.session, limit, cut=len(lines) > most)

    async def _dm(self, snapshot: Snapshot, entry: Entry, call: Call) -> bool:
        """`call` is one person's. False if they are to be pinged in the channel."""
        session, first = snapshot.session, call.waits[0]
        seat, [user] = session.seats[first.seat], call.users(session)
        lines = (
            f"{_opening(session, [asked], call.reminder)} you {_prompt(snapshot, asked)}"
            f"{_until(session, [asked])}\n{link_to(session, asked.channel)}"
            for asked in call.waits[:MOST_LINES]
        )
        table, seen = TableReader(snapshot, user, first.channel or 0), seat.seen_in.get(first.channel or 0)
        missed = (
            await self._missed(table, seen, entry.revision, markup.CONTENT, IN_DM)
            if seen and not call.reminder
            else ""
        )
        message = OutgoingMessage("\n".join(lines), card("Since your last move", missed) if missed else None)
        return await self._alerts.send_dm(user, message, f"{session.id:x}.{entry.revision:x}.d{first.seat:x}")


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
