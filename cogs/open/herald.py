"""Announces each change at an open table, in the channel where it was made."""

import logging
from collections.abc import Sequence
from contextlib import suppress

import discord
from msgspec.structs import replace

from cogs import markup
from cogs.controls import in_rows
from cogs.note import SEND_FAILURES, Note
from cogs.open import panels
from cogs.open.desk import Seen, channel_of
from cogs.poster import Poster
from cogs.reply import Reply
from engine.contract import Event
from engine.match import Command, Undo
from engine.notices import Moved
from engine.prose import listing
from engine.recent import Recent
from engine.session import Entry, Post
from engine.snapshot import Snapshot
from games.open.archive import Restored

log = logging.getLogger(__name__)

PAGE = 1400
"""Leaves room in a message for the mentions."""
MOST_PAGES = 5
MOST_PINGS = 25
EDITABLE_LINES = 12


class Herald:
    """Implements `engine.announcer.Outlet`. `Post.boards` has the message that holds each live panel."""

    def __init__(self, poster: Poster) -> None:
        self._poster = poster
        self._replies: dict[tuple[int, int], Reply] = {}
        self._stories: Recent[int, str] = Recent(1000)

    def expect(self, session: int, revision: int, reply: Reply) -> None:
        """Let this revision's announcement be the answer to `reply`."""
        self._replies[session, revision] = reply

    def forget(self, reply: Reply) -> None:
        self._replies = {key: other for key, other in self._replies.items() if other is not reply}

    async def show(self, snapshot: Snapshot, entries: list[Entry], last: Post) -> Post:
        done, boards = last.revision, dict(last.boards)
        for entry in (entry for entry in entries if entry.revision > last.revision):
            try:
                await self._deliver(snapshot, entry, boards)
            except SEND_FAILURES:
                if done == last.revision:
                    raise
                # What has been posted is recorded first. The sweep comes back for the rest.
                break
            done = entry.revision
        return Post(done, first=done + 1, boards=boards)

    async def _deliver(self, snapshot: Snapshot, entry: Entry, boards: dict[int, int]) -> None:
        """Only the table's own channel is waited for. No other, and no one message, can hold up the rest."""
        session = snapshot.session
        seen = Seen(snapshot, None, entry.channel or session.place.channel or 0)
        try:
            await self._announce(seen, entry, boards)
        except discord.HTTPException as error:
            if error.status == 400:
                log.warning("Discord would not take revision %d of %r: %s", entry.revision, session, error)
                with suppress(*SEND_FAILURES):
                    note = Note("Discord would not let me post what just happened. It is in /game log.")
                    await self._send(seen, entry, MOST_PAGES, note, None)
            elif error.status in (403, 404) and seen.channel != session.place.channel:
                log.warning("Could not post revision %d of %r: %s", entry.revision, session, error)
            else:
                raise

    async def _announce(self, seen: Seen, entry: Entry, boards: dict[int, int]) -> None:
        snapshot, session = seen.snapshot, seen.session
        events = snapshot.events(entry, None)
        # A side session is too small a thing to be sealed, unsealed and closed out loud.
        lines = snapshot.story([entry if session.main else replace(entry, notices=())], None)
        if not lines:
            return
        pages = markup.pages(lines, session.names, PAGE)
        if len(pages) > MOST_PAGES:
            pages = [*pages[: MOST_PAGES - 1], f"{pages[MOST_PAGES - 1]}\n… (the rest is in /game log)"]
        reply = self._replies.get((session.id, entry.revision))
        key, pings = panels.panel_key(seen, events), _pings(seen, entry, events)
        live = None if key is None else panels.panel(seen, key)
        note = panels.pictured(pages[-1], seen.kit, events)
        if shown := live or panels.lasting(seen, events):
            note.embed, note.rows = shown.embed, in_rows(shown.row)
        old = None if key is None else boards.get(key)
        pressed = reply and reply.interaction.message and reply.interaction.message.id
        if old and old == pressed and not pings and len(pages) == 1 and await self._extend(seen, old, note):
            message: int | None = old
        else:
            if pings:
                note.content += f"\n👉 {listing(map(markup.mention, pings))}"
                note.pings = pings
            answering = reply if reply and not reply.clicked and reply.channel == seen.channel else None
            for part, each in enumerate((*map(Note, pages[:-1]), note)):
                message = await self._send(seen, entry, part, each, answering)
            if old and old != message:
                await self._dress(seen, old, None)
        if key is not None:
            boards.pop(key, None)
            if live and message:
                boards[key] = message
                self._stories.put(message, note.content)
        if _upsets_everything(entry, events):
            await self._refresh(seen, entry, boards)

    async def _extend(self, seen: Seen, message: int, note: Note) -> bool:
        """Add to the story of the message whose button was pressed. False if a new one is needed."""
        told = self._stories.get(message)
        whole = f"{told}\n{note.content}"
        if told is None or whole.count("\n") >= EDITABLE_LINES or markup.length(whole) > markup.CONTENT:
            return False
        news, note.content = note.content, whole
        if not (edited := await self._poster.edit(self._channel(seen), message, note)):
            note.content = news
        return edited

    async def _send(self, seen: Seen, entry: Entry, part: int, note: Note, reply: Reply | None) -> int | None:
        if reply:
            with suppress(discord.HTTPException):
                return await reply.send(note, public=True)
        return await self._poster.send(self._channel(seen), seen.session, part, note, since=entry.revision)

    async def _dress(self, seen: Seen, message: int, panel: panels.Panel | None) -> None:
        """Change or remove a message's panel, and keep its story. Old buttons are harmless if this fails."""
        parts = Note(embed=panel.embed, rows=[panel.row]).editing() if panel else Note().editing()
        del parts["content"]
        with suppress(*SEND_FAILURES):
            await self._channel(seen).get_partial_message(message).edit(**parts)

    async def _refresh(self, seen: Seen, entry: Entry, boards: dict[int, int]) -> None:
        """Make every panel true again, and post those that have come back."""
        session, view = seen.session, seen.view
        wanted = {channel_of(session, room): room for room in view.fights}
        wanted |= {ticket: duel.room for ticket, duel in view.duels.items()}
        wanted |= {ticket: call.room for ticket, call in view.calls.items()}
        for key in boards.keys() - wanted.keys() - {panels.QUICK}:
            there = Seen(seen.snapshot, None, key) if key > session.revision else seen
            await self._dress(there, boards.pop(key), None)
        for part, (key, room) in enumerate(wanted.items(), MOST_PAGES + 1):
            there = Seen(seen.snapshot, None, channel_of(session, room))
            panel = panels.panel(there, key)
            if key in boards:
                await self._dress(there, boards[key], panel)
            elif panel and there.channel == seen.channel:
                note = Note(embed=panel.embed, rows=[panel.row])
                boards[key] = await self._send(there, entry, part, note, None) or 0

    def _channel(self, seen: Seen) -> discord.PartialMessageable:
        return self._poster.channel(seen.channel, seen.session.place.guild)


def _pings(seen: Seen, entry: Entry, events: Sequence[Event]) -> tuple[int, ...]:
    """Whoever gave the order is looking already."""
    actor = entry.move.seat if isinstance(entry.move, Command) else None
    users = (seen.session.seats[seat].user for seat in panels.awaited(seen, events, actor) if seat != actor)
    return tuple(dict.fromkeys(user for user in users if user is not None))[:MOST_PINGS]


def _upsets_everything(entry: Entry, events: Sequence[Event]) -> bool:
    return any(isinstance(each, Undo | Moved | Restored) for each in (entry.move, *entry.notices, *events))
