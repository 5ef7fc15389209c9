"""Announces each change at an open table, in the channel where it was made."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from campaign.commands.reader import TableReader
from campaign.journal import indexing
from campaign.people.leaving import Vacated
from campaign.rules import QuickDeck
from campaign.saving.orders import Reopened, Restored
from campaign.scenes.orders import SceneEvent
from cogs.campaign import panels
from cogs.campaign.boards import Boards
from cogs.campaign.clocks.panels import clock_picture
from cogs.campaign.journal.announcing import announce_writing
from cogs.campaign.panels import PanelKey
from cogs.campaign.waits.alerts import MOST_PINGS, Pings, TableAlerts
from cogs.messages import markup
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage, card
from cogs.messages.posting import Posting, at_most
from engine.contract import Event
from engine.errors import StoreError
from engine.hosting.host import Host
from engine.hosting.match import Command, Undo
from engine.hosting.notices import Moved, Stopped
from engine.hosting.session import LogEntry, PostCursor
from engine.hosting.snapshot import Snapshot

log = logging.getLogger(__name__)

PAGE = 1400
"""Leaves room in a message for the mentions."""
MOST_PAGES = 5
REMINDER_PARTS = 900
"""Where the numbers of a revision's reminders begin, which is past those of its pages and panels."""
MOST_DOUBTFUL = 10
EDITABLE_LINES = 12
CARRIED_ON = "↪️ Play goes on."
"""Every panel needs some text, which is all that is left of its message afterwards."""


class OpenTableOutlet:
    """Implements `engine.hosting.announcer.Outlet`."""

    def __init__(self, host: Host, posting: Posting, alerts: TableAlerts) -> None:
        self._host = host
        self._alerts = alerts
        self._posting = posting
        self._stories: LRUCache[int, str] = LRUCache(1000)

    async def show(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> PostCursor:
        done, boards = last.revision, Boards(last)
        for entry in (entry for entry in entries if entry.revision > last.revision):
            try:
                doubtful = last.uncertain and entry.revision <= last.revision + MOST_DOUBTFUL
                again = bool(last.failures) and entry.revision == last.revision + 1
                calls = await self._alerts.reach(snapshot, entry, again=again)
                await self._deliver(snapshot, entry, boards, doubtful, calls)
                await self._remind(snapshot, entry, calls)
            except SEND_FAILURES:
                if done == last.revision:
                    raise
                # What has been posted is recorded first. The sweep comes back for the rest.
                break
            done = entry.revision
        stopped = any(isinstance(notice, Stopped) for entry in entries for notice in entry.notices)
        if stopped and snapshot.session.status == "over" and done == snapshot.session.revision:
            await self._close_panels(snapshot, boards)
        if snapshot.session.main and done // indexing.EVERY > last.revision // indexing.EVERY:
            with suppress(StoreError):
                await indexing.catch_up(self._host, snapshot.session.id, one_step=True)
        return boards.cursor(done)

    async def _close_panels(self, snapshot: Snapshot, boards: Boards) -> None:
        """Those that were live when somebody ended the session. An idle deck's button opens another."""
        session, ended = snapshot.session, OutgoingMessage(embed=card(None, "⏹️ This has been ended."))
        while boards:
            key, message = boards.popitem()
            channel = key.number if key.kind == "fight" else session.place.channel or 0
            await self._posting.touch_up(session, channel, message, ended)

    async def _deliver(
        self, snapshot: Snapshot, entry: LogEntry, boards: Boards, doubtful: bool, calls: dict[int, Pings]
    ) -> None:
        """Only the table's own channel is waited for. No other, and no one message, can hold up the rest."""
        session = snapshot.session
        table = TableReader(snapshot, None, entry.channel or session.place.channel or 0)
        try:
            await announce_writing(self._host, self._posting, table, entry, boards, doubtful)
            await self._announce(table, entry, boards, doubtful, calls)
        except discord.HTTPException as error:
            if error.status == 400:
                log.warning("Discord would not take revision %d of %r: %s", entry.revision, session, error)
                with suppress(*SEND_FAILURES):
                    excuse = OutgoingMessage(
                        "Discord would not let me post what just happened. It is in /game log."
                    )
                    await self._posting.post(session, table.channel, [(MOST_PAGES, excuse)], entry.revision)
            elif error.status in (403, 404) and table.channel != session.place.channel:
                log.warning("Could not post revision %d of %r: %s", entry.revision, session, error)
            else:
                raise

    async def _remind(self, snapshot: Snapshot, entry: LogEntry, calls: dict[int, Pings]) -> None:
        """Post the calls that no story has carried. As in `_deliver`, a lost thread holds up nothing."""
        session = snapshot.session
        for part, (channel, call) in enumerate(calls.items(), REMINDER_PARTS):
            message = await self._alerts.alone(TableReader(snapshot, None, channel), entry, call)
            try:
                await self._posting.post(session, channel, [(part, message)], entry.revision)
            except discord.HTTPException as error:
                if error.status not in (403, 404) or channel == session.place.channel:
                    raise
                log.warning("Could not remind anybody in channel %d of %r: %s", channel, session, error)

    async def _announce(
        self, table: TableReader, entry: LogEntry, boards: Boards, doubtful: bool, calls: dict[int, Pings]
    ) -> None:
        """A `doubtful` entry may have been posted by an attempt that was cut short.

        If it has a story, that takes its channel's call out of `calls`.
        """
        snapshot, session = table.snapshot, table.session
        events = snapshot.events(entry, None)
        # A side session is too small a thing to be sealed, unsealed and closed out loud.
        lines = snapshot.story([entry if session.main else replace(entry, notices=())], None)
        key = _changed_panel(table, events) if lines else None
        for scene in {PanelKey("ticket", e.ticket) for e in events if isinstance(e, SceneEvent)} - {key}:
            if scene in boards:
                live = panels.panel(table, scene)
                await self._dress(table, boards[scene] if live else boards.pop(scene), live)
        if not lines:
            return
        *preface, story = at_most(markup.pages(lines, session.names, PAGE), MOST_PAGES, latest=False)
        reply = self._posting.callers.to_answer(session.id, entry.revision)
        call, pings = calls.pop(table.channel, None), _pings(table, entry, events)
        live = None if key is None else panels.panel(table, key)
        outgoing = panels.pictured(story, table.content, events)
        outgoing.picture = await clock_picture(table, events)
        if shown := live or next(
            filter(None, (panels.lasting(each, table, events) for each in events)), None
        ):
            outgoing.embed, outgoing.rows = shown.embed, in_rows(shown.row)
        old = None if key is None else boards.get(key)
        recalled = await self._posting.recall(session, table.channel, entry) if doubtful else None
        end = (
            recalled.end_of(old, story, boards.told[old]) if old in boards.told and old and recalled else None
        )
        if old and end:
            await self._dress(table, old, live)
            message: int | None = old
        elif (
            old
            and reply
            and old == reply.pressed
            and not (call or pings or preface)
            and await self._extend(table, old, outgoing)
        ):
            message = old
        else:
            found = [recalled.answer(page) if recalled else None for page in (*preface, story)]
            end = recalled.end_of(found[-1], story) if recalled and found[-1] else None
            if call or pings:
                outgoing.pings = pings
                await self._alerts.add_to(outgoing, table, entry, call or Pings())
            answering = reply if reply and not reply.pressed and reply.channel == table.channel else None
            parts = [*enumerate([*map(OutgoingMessage, preface), outgoing])]
            parts = [part for part, there in zip(parts, found, strict=True) if not there]
            message = await self._posting.post(session, table.channel, parts, entry.revision, answering)
            message = found[-1] or message
            if old and old != message:
                await self._dress(table, old, None)
        if key is not None:
            boards.pop(key, None)
            if live and message:
                boards[key], boards.told[message] = message, end or len(outgoing.content)
                if recalled is None:
                    self._stories[message] = outgoing.content
        if _upsets_everything(entry, events):
            await self._refresh(table, entry, boards)

    async def _extend(self, table: TableReader, message: int, outgoing: OutgoingMessage) -> bool:
        """Add to the story of the message whose button was pressed. False if a new one is needed."""
        told = self._stories.get(message)
        whole = f"{told}\n{outgoing.content}"
        if told is None or whole.count("\n") >= EDITABLE_LINES or markup.length(whole) > markup.CONTENT:
            return False
        news, outgoing.content = outgoing.content, whole
        if not (edited := await self._posting.edit(table.session, table.channel, message, outgoing)):
            outgoing.content = news
        return edited

    async def _dress(self, table: TableReader, message: int, panel: panels.Panel | None) -> None:
        """Change or remove a message's panel, and keep its story."""
        outgoing = OutgoingMessage(embed=panel.embed, rows=in_rows(panel.row)) if panel else OutgoingMessage()
        await self._posting.touch_up(table.session, table.channel, message, outgoing)

    async def _refresh(self, table: TableReader, entry: LogEntry, boards: Boards) -> None:
        """Make every panel true again, and post those that have come back."""
        session = table.session
        wanted = {key: each.room for key, each in panels.live_panels(table).items() if key != panels.QUICK}
        for key in boards.keys() - wanted.keys() - {panels.QUICK}:
            there = TableReader(table.snapshot, None, key.number) if key.kind == "fight" else table
            await self._dress(there, boards.pop(key), None)
        moved = any(isinstance(notice, Moved) for notice in entry.notices)
        for part, (key, room) in enumerate(wanted.items(), MOST_PAGES + 1):
            there = TableReader(table.snapshot, None, session.channel_of(room))
            panel = panels.panel(there, key)
            # A duel's or a call's message cannot follow the table to another channel.
            if key in boards and not (moved and key.kind == "ticket" and room not in session.rooms):
                await self._dress(there, boards[key], panel)
            elif panel and there.channel == table.channel:
                parts = [(part, OutgoingMessage(CARRIED_ON, panel.embed, in_rows(panel.row)))]
                boards[key] = await self._posting.post(session, there.channel, parts, entry.revision) or 0


def _changed_panel(table: TableReader, events: Sequence[Event]) -> PanelKey | None:
    if table.session.game == QuickDeck.id:
        return panels.QUICK
    return next(filter(None, (panels.changes(each, table) for each in events)), None)


def _pings(table: TableReader, entry: LogEntry, events: Sequence[Event]) -> tuple[int, ...]:
    """Those who are spoken to but not awaited, if awake. Whoever gave the order is looking already."""
    session = table.session
    spared = {asked.seat for asked in session.asked} | {
        entry.move.seat if isinstance(entry.move, Command) else None
    }
    seats = (session.seats[seat] for each in events for seat in panels.addressed(each) if seat not in spared)
    seats = (seat for seat in seats if seat.is_present)
    users = (seat.user for seat in seats if seat.seen < entry.revision and seat.hours.is_awake(entry.at))
    return tuple(dict.fromkeys(filter(None, users)))[:MOST_PINGS]


def _upsets_everything(entry: LogEntry, events: Sequence[Event]) -> bool:
    return any(
        isinstance(each, Undo | Moved | Restored | Reopened | Vacated)
        for each in (entry.move, *entry.notices, *events)
    )
