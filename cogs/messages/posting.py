"""Sending, editing and paging a session's public messages. The two outlets decide only what to show."""

import dataclasses
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from typing import NamedTuple

import discord

from cogs.messages.callers import Caller, Callers
from cogs.messages.markup import mention
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage
from cogs.messages.recall import Recalled, recall
from cogs.messages.uploads import Uploads
from cogs.messages.visibility import Visibility
from engine.hosting.announcer import Outlet, Undelivered, Unreachable
from engine.hosting.host import Host
from engine.hosting.session import LogEntry, Place, PostCursor, Session
from engine.hosting.snapshot import Snapshot
from engine.prose import listing

UNKNOWN_MESSAGE = 10008
TOO_MANY_EDITS = 30046
EMPTY_MESSAGE = 50006
ARCHIVED_THREAD = 50083
SHUT_OUT = {10003, 10004, 50001, 50007, 50013, 160005}
"""The channel or server is gone, the bot may not see it or post in it, or the thread is locked."""

OUTSIDER = "somebody who is not in this thread"
THE_REST = "… (the rest is in /game log)"


class Outlets(NamedTuple):
    """Implements `Outlet`, by handing each session to the one for its kind of rule set."""

    games: Outlet
    open_tables: Outlet

    async def show(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> PostCursor:
        outlet = self.games if snapshot.rules.refereed else self.open_tables
        try:
            return await outlet.show(snapshot, entries, last)
        except SEND_FAILURES as error:
            lasting = isinstance(error, discord.HTTPException) and error.code in SHUT_OUT
            raise (Unreachable if lasting else Undelivered)(str(error)) from error


def at_most(pages: list[str], most: int, *, latest: bool) -> list[str]:
    """The `latest` pages of a story, or else its first, with a line that says where the rest is."""
    if len(pages) <= most:
        return pages
    if latest:
        return [f"{THE_REST}\n{pages[-most]}", *pages[1 - most :]]
    return [*pages[: most - 1], f"{pages[most - 1]}\n{THE_REST}"]


class Posting:
    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self.callers = Callers(host)
        self.uploads = Uploads(host.clock)
        self.visibility = Visibility(client, host)

    @contextmanager
    def answering(self, reply: Caller) -> Iterator[None]:
        """Let the post about the revision that `reply` makes be its answer."""
        reply.answers_with_post = True
        try:
            yield
        finally:
            reply.answers_with_post = False

    def is_buried(self, channel: int, message: int | None) -> bool:
        latest = getattr(self._client.get_channel(channel), "last_message_id", None)
        return bool(latest and message and latest > message)

    async def recall(self, session: Session, channel: int, entry: LogEntry) -> Recalled:
        return await recall(self._host.store, self._channel(session, channel), session.id, entry)

    async def post(
        self,
        session: Session,
        channel: int,
        messages: Sequence[tuple[int, OutgoingMessage]],
        since: int,
        reply: Caller | None = None,
        *,
        doubtful: bool = False,
    ) -> int | None:
        """Post numbered parts in order, and return the last one's id. `since` is their first revision.

        They are `doubtful` if an attempt that was cut short may have posted them, perhaps with no ping.
        """
        sent = None
        for part, outgoing in messages:
            sent = None
            if reply and reply.is_harmless:
                with suppress(discord.HTTPException):
                    sent = await reply.send(outgoing, public=True)
            nonce = f"{session.id:x}.{since:x}.{part}"
            sent = sent or await self._send(session, channel, outgoing, nonce, doubtful)
            if reply:
                reply.told_channel = True
        return sent

    async def tell(self, place: Place, outgoing: OutgoingMessage) -> int:
        """Post a plain message that belongs to no revision."""
        target = self._client.get_partial_messageable(place.channel or 0, guild_id=place.guild)
        return (
            await self.uploads.send(place.guild, outgoing, lambda ready: target.send(**ready.sending()))
        ).id

    async def sparing(self, place: Place, outgoing: OutgoingMessage) -> OutgoingMessage:
        """`outgoing` with no mention that would bring somebody into a private thread."""
        for user in await self.visibility.outside(place.guild, outgoing.mentioned, place.channel or 0):
            content = outgoing.content.replace(mention(user), OUTSIDER)
            pings = tuple(each for each in outgoing.pings if each != user)
            outgoing = dataclasses.replace(outgoing, content=content, pings=pings)
        return outgoing

    async def _send(
        self, session: Session, channel: int, outgoing: OutgoingMessage, nonce: str, doubtful: bool
    ) -> int:
        """After a crash between posting and recording it, Discord knows the nonce and sends no twin."""
        target = self._channel(session, channel)
        with self._reporting(session, channel):
            outgoing = await self.sparing(Place(session.place.guild, channel), outgoing)
            message = await self.uploads.send(
                session.place.guild, outgoing, lambda ready: target.send(**ready.sending(), nonce=nonce)
            )
        outdated = message.content.split() != outgoing.content.split()
        # The text can name somebody whom it did not ping. The edit comes last, as it would hide that.
        reached = {user.id for user in message.mentions}
        if (outdated or doubtful) and (
            missed := tuple(user for user in outgoing.pings if user not in reached)
        ):
            call = OutgoingMessage(f"👉 Over to {listing(map(mention, missed))}", pings=missed)
            await target.send(**call.sending(), nonce=f"{session.id:x}.{session.revision:x}.p")
        if outdated:
            await self.edit(session, channel, message.id, outgoing)
        return message.id

    async def edit(self, session: Session, channel: int, message: int, outgoing: OutgoingMessage) -> bool:
        """False if the message must be posted afresh."""
        with self._reporting(session, channel):
            try:
                await self._change(session, channel, message, outgoing, keep_text=False)
            except discord.HTTPException as error:
                if error.code not in (UNKNOWN_MESSAGE, TOO_MANY_EDITS, ARCHIVED_THREAD):
                    raise
                return False
        return True

    async def touch_up(
        self, session: Session, channel: int, message: int, outgoing: OutgoingMessage | None
    ) -> None:
        """Change an old message, or with None delete it. Its buttons are harmless if this fails.

        It keeps its text unless `outgoing` has some. If that would leave nothing, it is deleted.
        """
        with suppress(*SEND_FAILURES):
            try:
                await self._change(session, channel, message, outgoing, keep_text=True)
            except discord.HTTPException as error:
                if error.code == EMPTY_MESSAGE:
                    await self._change(session, channel, message, None, keep_text=True)

    async def take_down(self, session: Session, channel: int, message: int) -> None:
        """Delete what may no longer be read. Unlike a touch-up, it is tried again if Discord fails."""
        with suppress(discord.NotFound, discord.Forbidden):
            await self._change(session, channel, message, None, keep_text=True)

    async def find(self, session: Session, channel: int, after: float, custom_id: str) -> int | None:
        """The bot's message with that button, if it came soon after then and the history may be read."""
        history = self._channel(session, channel).history(after=datetime.fromtimestamp(after - 60, UTC))
        with suppress(*SEND_FAILURES):
            async for message in history:
                rows = (row.children for row in message.components if isinstance(row, discord.ActionRow))
                if message.author == self._client.user and any(
                    widget.custom_id == custom_id for row in rows for widget in row
                ):
                    return message.id
        return None

    async def _change(
        self, session: Session, channel: int, message: int, outgoing: OutgoingMessage | None, keep_text: bool
    ) -> None:
        """Through the click on it if there is one, as that is outside Discord's limit on a bot's requests."""
        outgoing = outgoing and await self.sparing(Place(session.place.guild, channel), outgoing)
        if caller := self.callers.who_pressed(session.id, message):
            with suppress(discord.HTTPException):
                if await caller.edit_pressed(outgoing, keep_text=keep_text):
                    return
        old = self._channel(session, channel).get_partial_message(message)
        if outgoing is None:
            await old.delete()
        elif keep_text:
            await old.edit(**outgoing.dressing())
        else:
            await self.uploads.send(session.place.guild, outgoing, lambda ready: old.edit(**ready.editing()))

    @contextmanager
    def _reporting(self, session: Session, channel: int) -> Iterator[None]:
        try:
            yield
        except SEND_FAILURES as error:
            self.callers.failed(session.id, error)
            raise
        self.callers.posted(session.id, channel)

    def _channel(self, session: Session, channel: int) -> discord.PartialMessageable:
        return self._client.get_partial_messageable(channel, guild_id=session.place.guild)
