"""Carries out a session's updates in its channel."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import discord
from msgspec.structs import replace

from cogs.markup import mention
from cogs.note import SEND_FAILURES, Note
from cogs.notifier import Notifier
from cogs.reply import Reply
from cogs.story import next_update
from engine.announcer import Outlet, Undelivered, Unreachable
from engine.prose import listing
from engine.session import Entry, Post, Session
from engine.snapshot import Snapshot

UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
ARCHIVED_THREAD = 50083
SHUT_OUT = {10003, 10004, 50001, 50007, 50013, 160005}
"""The channel or server is gone, the bot may not see it or post in it, or the thread is locked."""


class Poster:
    """Implements `engine.announcer.Outlet`."""

    def __init__(self, client: discord.Client, notifier: Notifier) -> None:
        self._client = client
        self._notifier = notifier
        self._replies: dict[int, Reply] = {}
        self.outlets: dict[str, Outlet] = {}
        """By game id, the outlets of rule sets that are not shown as one table message."""

    @contextmanager
    def answering(self, session: int, reply: Reply) -> Iterator[None]:
        """Let the session's first message be the answer to the command that opened it."""
        self._replies[session] = reply
        try:
            yield
        finally:
            self._replies.pop(session, None)

    async def show(self, snapshot: Snapshot, entries: list[Entry], last: Post) -> Post:
        session = snapshot.session
        try:
            if outlet := self.outlets.get(session.game):
                return await outlet.show(snapshot, entries, last)
            if session.private:
                return Post(session.revision, first=session.revision + 1)
            return await self._show(snapshot, entries, last)
        except SEND_FAILURES as error:
            lasting = isinstance(error, discord.HTTPException) and error.code in SHUT_OUT
            raise (Unreachable if lasting else Undelivered)(str(error)) from error

    async def _show(self, snapshot: Snapshot, entries: list[Entry], last: Post) -> Post:
        session = snapshot.session
        channel = self.channel(session.place.channel or 0, session.place.guild)
        if last.closed:
            return replace(last, revision=session.revision)
        pings = await self._notifier.reach(snapshot, entries, last)
        update = await next_update(
            snapshot, entries, last, buried=self._buried(channel.id, last), pings=pings
        )
        await self._notifier.add_catch_up(snapshot, update.note, update.first)
        message = last.message
        if not (update.edit and await self.edit(channel, message, update.note)):
            # The table itself is always part 0, so that a second attempt cannot ping again.
            for part, note in (*enumerate(update.preface, 1), (0, update.note)):
                message = await self.send(channel, session, part, note, since=last.revision + 1)
            if not update.edit and last.message not in (None, message):
                await self.retire(channel, last.message or 0, update.retired)
        return Post(
            session.revision, message, update.first, session.awaited_seats, closed=session.status == "over"
        )

    def channel(self, channel: int, guild: int | None) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel, guild_id=guild)

    def _buried(self, channel: int, last: Post) -> bool:
        latest = getattr(self._client.get_channel(channel), "last_message_id", None)
        return bool(latest and last.message and latest > last.message)

    async def send(
        self, channel: discord.PartialMessageable, session: Session, part: int, note: Note, *, since: int
    ) -> int | None:
        """Post a new message. `since` is the first revision that has not been posted."""
        if reply := self._replies.pop(session.id, None):
            with suppress(discord.HTTPException):
                return await reply.send(note, public=True)
        # After a crash between posting and recording it, Discord knows the nonce and returns the first copy.
        nonce = f"{session.id:x}.{since:x}.{part}"
        message = await channel.send(**note.sending(), nonce=nonce)
        if message.content.split() != note.content.split():
            await self.edit(channel, message.id, note)
            if missed := tuple(user for user in note.pings if mention(user) not in message.content):
                call = Note(f"👉 Over to {listing(map(mention, missed))}", pings=missed)
                await channel.send(**call.sending(), nonce=f"{session.id:x}.{session.revision:x}.p")
        return message.id

    async def edit(self, channel: discord.PartialMessageable, message: int | None, note: Note) -> bool:
        """False if the message must be posted afresh."""
        try:
            await channel.get_partial_message(message or 0).edit(**note.editing())
        except discord.HTTPException as error:
            if error.code not in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, ARCHIVED_THREAD):
                raise
            return False
        return True

    async def retire(self, channel: discord.PartialMessageable, message: int, story: str) -> None:
        """An old table message keeps its story alone. Its buttons are harmless if this fails."""
        old = channel.get_partial_message(message)
        with suppress(*SEND_FAILURES):
            await (old.edit(**Note(story).editing()) if story else old.delete())
