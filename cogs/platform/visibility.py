"""A session as the person who gave a command may know it, going by the channels that they can see."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from cogs.messages.outgoing import SEND_FAILURES
from cogs.platform.reply import Reply
from engine.errors import Refusal
from engine.hosting.journal import Reader
from engine.hosting.session import LogEntry, Readership, Session
from engine.hosting.snapshot import Snapshot
from services.sessions.journal_log import as_read


@contextmanager
def _asking_discord() -> Iterator[None]:
    try:
        yield
    except SEND_FAILURES as error:
        raise Refusal("Discord would not tell me who can see this table's channels. Try again.") from error


async def reader_of(reply: Reply, session: Session, channels: Iterable[int | None] | None = None) -> Reader:
    """The caller, with those of `channels` that they may read. By default, that is all in the journal."""
    asked = await reply.app.host.store.journal.channels(session.id) if channels is None else channels
    # The log is read a page at a time, and Discord need be asked only once.
    known: dict[int, bool] = reply.interaction.extras.setdefault(("visible", session.id), {})
    wanted = {*filter(None, asked)}
    new = wanted - known.keys()
    with _asking_discord():
        reader = await reply.app.posting.visibility.reader(
            session, reply.interaction.user, new, reply.channel
        )
    known |= {channel: reader.sees(channel) for channel in new}
    return replace(reader, channels=frozenset((reply.channel, *filter(known.get, wanted))))


async def entries_for(reply: Reply, snapshot: Snapshot, first: int, last: int) -> list[LogEntry]:
    """The log as the caller may read it: at an open table, with its speech, and of their channels alone."""
    host, session = reply.app.host, snapshot.session
    entries = await host.store.entries(session.id, first, last)
    if snapshot.rules.refereed:
        return entries
    reader = await reader_of(reply, session, (entry.channel for entry in entries))
    return await as_read(host, session.id, entries, reader)


async def as_seen(reply: Reply, snapshot: Snapshot) -> Session:
    """For reading: the session with its true deadlines, and without the waits of channels that the caller
    cannot see, or that the table has left behind."""
    session, visibility = reply.app.host.draft(snapshot).session, reply.app.posting.visibility
    with _asking_discord():
        channels = {asked.channel for asked in session.asked if asked.channel}
        served = [channel for channel in channels if await visibility.serves(session, channel)]
    reader = await reader_of(reply, session, served)
    session.asked = tuple(asked for asked in session.asked if reader.sees(asked.channel))
    return session


async def unseeing(reply: Reply, session: Session, seats: Iterable[int]) -> frozenset[int]:
    """Those of `seats` who cannot see the caller's channel."""
    users = {user: seat for seat in seats if (user := session.seats[seat].user)}
    return frozenset(users[user] for user in await unseeing_users(reply, session, users))


async def unseeing_users(reply: Reply, session: Session, users: Iterable[int]) -> set[int]:
    """As `unseeing`, for people who may have no seat."""
    with _asking_discord():
        return await reply.app.posting.visibility.unseeing(session, users, reply.channel)


async def readers_now(reply: Reply, session: Session, channels: Iterable[int]) -> dict[int, Readership]:
    with _asking_discord():
        return {each: await reply.app.posting.visibility.readership(session, each) for each in channels}


async def is_aside(reply: Reply, session: Session) -> bool:
    """Whether the caller's channel may have fewer readers than the table's own."""
    with _asking_discord():
        return await reply.app.posting.visibility.is_aside(session, reply.channel)
