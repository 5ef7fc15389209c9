"""Sessions, their logs and their states."""

import secrets
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import zip_longest

import msgspec

from db.backend import Duplicate, Statement
from db.connection import PAGE, Connection
from db.stores import journal_writes, packing, records
from db.stores.journal import Journals
from engine.codec import encode
from engine.errors import ChannelTaken, Conflict, Damaged, MissingContent, Repeated, StoreError
from engine.hosting.session import LogEntry, PostCursor, Quote, Session
from engine.hosting.shards import Shards
from engine.hosting.store import LEASE, Write

KEPT_STATES = 100
"""For how many moves a session's earlier states are kept. Older ones are pruned now and then."""

_ADD_CONTENT = Statement(
    "INSERT INTO contents (hash, content, brought) VALUES (?, ?, ?)"
    " ON CONFLICT (hash) DO UPDATE SET brought = excluded.brought WHERE contents.brought IS NOT NULL"
)
_OPEN = Statement(
    "INSERT INTO sessions"
    " (id, game, guild, channel, main, opened, closed, revision, due, record, holder, retry)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, 1, ?, ?, ?, ?)"
)
# Saving a revision takes the lease on posting it, unless another process is in the middle of posting.
_FREE = "posted = revision OR coalesce(holder, ?) = ? OR retry <= ?"
_ADVANCE = Statement(
    f"UPDATE sessions SET holder = CASE WHEN {_FREE} THEN ? ELSE holder END,"
    f" retry = CASE WHEN {_FREE} THEN ? ELSE retry END,"
    " closed = coalesce(closed, ?), due = ?, record = ?, revision = revision + 1"
    " WHERE id = ? AND revision = ?",
    one_row=True,
)
_MOVE = Statement("UPDATE sessions SET channel = ? WHERE id = ?")
_REOPEN = Statement("UPDATE sessions SET closed = NULL WHERE id = ?")
_UNLINK = Statement("DELETE FROM links WHERE session = ?")
_LINK = Statement("INSERT INTO links (channel, session) VALUES (?, ?)")
_ADD_MEMBER = Statement("INSERT INTO members (member, session) VALUES (?, ?) ON CONFLICT DO NOTHING")
_DROP_MEMBER = Statement("DELETE FROM members WHERE member = ? AND session = ?")
_USE = Statement("INSERT INTO uses (hash, session) VALUES (?, ?) ON CONFLICT DO NOTHING")
_DISUSE = Statement("DELETE FROM uses WHERE hash = ? AND session = ?")
PUT_QUOTE = Statement(
    "INSERT INTO quotes (session, number, words, author) VALUES (?, ?, ?, ?)"
    " ON CONFLICT (session, number) DO UPDATE SET words = excluded.words, author = excluded.author"
)
_LOG = Statement("INSERT INTO log (session, revision, interaction, entry) VALUES (?, ?, ?, ?)")
_ADD_STATE = Statement("INSERT INTO states (session, revision, state) VALUES (?, ?, ?)")
_SHRINK_STATE = Statement(
    "UPDATE states SET state = ? WHERE session = ?"
    " AND revision = (SELECT max(revision) FROM states WHERE session = ? AND revision < ?)"
)
_KEEP_LAST_STATE = Statement(
    "DELETE FROM states WHERE session = ? AND revision < (SELECT max(revision) FROM states WHERE session = ?)"
)
_PRUNE_STATES = Statement(
    "DELETE FROM states WHERE session = ?"
    " AND revision < (SELECT revision FROM states WHERE session = ? ORDER BY revision DESC LIMIT 1 OFFSET ?)"
)
_POST = Statement("UPDATE sessions SET posted = ?, post = ?, holder = NULL, retry = ? WHERE id = ?")
_ABANDON = Statement("UPDATE sessions SET closed = ?, due = NULL, posted = revision WHERE id = ?")
_CLAIM = Statement(
    "UPDATE sessions SET holder = ?, retry = ? WHERE id = ? AND retry <= ? AND posted < revision",
    one_row=True,
)

_entry = msgspec.json.Decoder(LogEntry).decode
_post = msgspec.json.Decoder(PostCursor).decode


_Step = tuple[Statement, tuple[object, ...]]


def on_shards(shards: Shards) -> str:
    """The SQL condition that a row's `guild` belongs to one of these shards."""
    mine = ", ".join(f"{shard:d}" for shard in shards.mine)
    return f"(coalesce(guild, 0) >> 22) % {shards.total:d} IN ({mine})"


class Sessions:
    """Implements `engine.hosting.store.SessionStore`."""

    def __init__(self, database: Connection, shards: Shards | None = None) -> None:
        self._db = database
        self.journal = Journals(database)
        self._me = secrets.randbits(62)
        self._mine = on_shards(shards or Shards())

    async def save(self, write: Write) -> None:
        session, revision, over = write.session, write.session.revision, write.session.status == "over"
        me, now = self._me, write.entry.at
        row = (now if over else None, session.due, records.as_stored(session))
        job: list[_Step] = []
        if revision == 1:
            where = (session.place.guild, session.place.channel, int(session.main))
            job.append((_OPEN, (session.id, session.game, *where, now, *row, me, now + LEASE)))
        else:
            lease = (me, me, now, me, me, me, now, now + LEASE)
            job.append((_ADVANCE, (*lease, *row, session.id, revision - 1)))
        if session.place != write.before.place:
            job.append((_MOVE, (session.place.channel, session.id)))
        if reopened := write.before.status == "over" and not over:
            job.append((_REOPEN, (session.id,)))
        if session.links != write.before.links or ((over or reopened) and session.links):
            job.append((_UNLINK, (session.id,)))
            job += ((_LINK, (channel, session.id)) for channel in session.links if not over)
        job.append((_LOG, (session.id, revision, write.interaction, encode(write.entry))))
        job += (*_people(write), *_contents(write), *_states(write))
        if write.journal:
            job += await journal_writes.steps_for(self._db, session.id, write.journal, session.names)
        try:
            await self._db.write(job)
        except Duplicate as duplicate:
            if "log.interaction" in str(duplicate):
                raise Repeated from duplicate
            if "sessions.channel" in str(duplicate) or "links.channel" in str(duplicate):
                raise ChannelTaken from duplicate
            raise Conflict(str(duplicate)) from duplicate

    async def load(self, session: int) -> tuple[Session, bytes] | None:
        rows = await self._db.read(
            "SELECT record, (SELECT state FROM states WHERE session = id ORDER BY revision DESC LIMIT 1)"
            " FROM sessions WHERE id = ?",
            session,
        )
        if not rows:
            return None
        record = await self._whole(records.decoded(session, rows[0][0]))
        try:
            state = packing.unpack(records.blob(rows[0][1] or b""))
        except ValueError as error:
            raise Damaged(session, error) from error
        if record.status == "playing" and not state:
            raise Damaged(session, "its state is missing")
        return record, state

    async def record(self, session: int) -> Session | None:
        stored = await self._db.value("SELECT record FROM sessions WHERE id = ?", session)
        return None if stored is None else await self._whole(records.decoded(session, stored))

    async def _whole(self, session: Session) -> Session:
        if session.quotes:
            # A record from before schema 6 that was put back by hand. The next save would drop these.
            await self._db.write([*_quotes(session, ())])
        return await records.with_quotes(self._db, session)

    async def is_open(self, session: int) -> bool:
        return bool(await self._db.value("SELECT 1 FROM sessions WHERE id = ? AND closed IS NULL", session))

    async def abandon(self, session: int, now: float) -> None:
        await self._db.write([(_ABANDON, (now, session)), (_UNLINK, (session,))])

    async def main_session(self, channel: int) -> int | None:
        found: int | None = await self._db.value(
            "SELECT coalesce("
            " (SELECT id FROM sessions WHERE channel = ? AND main = 1 AND closed IS NULL),"
            " (SELECT id FROM sessions WHERE channel = ? AND main = 1"
            " ORDER BY closed DESC, opened DESC LIMIT 1))",
            channel,
            channel,
        )
        return found

    async def last_finished(self, channel: int, game: str | None = None) -> int | None:
        found: int | None = await self._db.value(
            "SELECT id FROM sessions WHERE channel = ? AND main = 1 AND closed IS NOT NULL"
            " AND ? IN (game, '') AND EXISTS (SELECT 1 FROM states WHERE session = id)"
            " ORDER BY closed DESC, opened DESC LIMIT 1",
            *(channel, game or ""),
        )
        return found

    async def finished_by(self, user: int, guild: int | None, game: str) -> list[int]:
        rows = await self._db.read(
            "SELECT id FROM members JOIN sessions ON id = session WHERE member = ? AND game = ?"
            " AND coalesce(guild, 0) = ? AND closed IS NOT NULL ORDER BY closed DESC, opened DESC",
            *(user, game, guild or 0),
        )
        return [session for (session,) in rows]

    async def linked_session(self, channel: int) -> int | None:
        found: int | None = await self._db.value("SELECT session FROM links WHERE channel = ?", channel)
        return found

    async def terminal_session(self, game: str) -> int | None:
        found: int | None = await self._db.value(
            "SELECT id FROM sessions WHERE channel IS NULL AND game = ? AND closed IS NULL"
            " ORDER BY opened DESC LIMIT 1",
            game,
        )
        return found

    async def entries(self, session: int, first: int, last: int) -> list[LogEntry]:
        rows = await self._db.read(
            "SELECT entry FROM log WHERE session = ? AND revision BETWEEN ? AND ? ORDER BY revision",
            session,
            first,
            last,
        )
        return list(_entries(rows))

    async def latest_moves(self, session: int, limit: int) -> list[LogEntry]:
        rows = await self._db.read(
            "SELECT entry FROM states JOIN log USING (session, revision) WHERE session = ?"
            " ORDER BY revision DESC LIMIT ?",
            *(session, limit),
        )
        return list(_entries(reversed(rows)))

    async def interaction_of(self, session: int, revision: int) -> int | None:
        sql = "SELECT interaction FROM log WHERE session = ? AND revision = ?"
        found: int | None = await self._db.value(sql, session, revision)
        return found

    async def state_before(self, session: int, revision: int) -> tuple[bytes, int] | None:
        rows = await self._db.read(
            "SELECT state, entry FROM states JOIN log USING (session, revision) WHERE session = ? AND"
            " revision >= (SELECT max(revision) FROM states WHERE session = ? AND revision < ?)"
            " ORDER BY revision DESC",
            session,
            session,
            revision,
        )
        state = b""
        try:
            for stored, _ in rows:
                state = packing.unpack(records.blob(stored), state)
            return (state, _entry(rows[-1][1]).version) if rows else None
        except (ValueError, msgspec.DecodeError) as error:
            raise StoreError(str(error)) from error

    async def sessions_of(self, user: int, *, finished: bool = False) -> list[int]:
        rows = await self._db.read(
            "SELECT id FROM members JOIN sessions ON id = session"
            " WHERE member = ? AND (closed IS NULL OR ? = 1) ORDER BY opened",
            user,
            int(finished),
        )
        return [session for (session,) in rows]

    async def save_content(self, digest: str, content: bytes, brought: float | None) -> None:
        await self._db.write([(_ADD_CONTENT, (digest, content, brought))])

    async def load_contents(self, digests: Sequence[str]) -> dict[str, bytes]:
        found: dict[str, bytes] = {}
        for start in range(0, len(digests), PAGE):
            some = digests[start : start + PAGE]
            sql = f"SELECT hash, content FROM contents WHERE hash IN ({', '.join('?' * len(some))})"
            found.update(await self._db.read(sql, *some))
        if missing := [digest for digest in digests if digest not in found]:
            raise MissingContent(missing)
        return {digest: found[digest] for digest in digests}

    async def content_bytes(self, session: int) -> int:
        sql = "SELECT sum(length(content)) FROM uses JOIN contents USING (hash) WHERE session = ?"
        return int(await self._db.value(sql, session) or 0)

    async def load_post(self, session: int) -> PostCursor:
        rows = await self._db.read("SELECT post, posted FROM sessions WHERE id = ?", session)
        return _cursor(*rows[0]) if rows else PostCursor()

    async def save_post(self, session: int, post: PostCursor, retry_at: float = 0) -> None:
        await self._db.write([(_POST, (post.revision, encode(post), retry_at, session))])

    async def lease_post(self, session: int, now: float) -> PostCursor | None:
        owed = "SELECT post, posted, holder, retry FROM sessions WHERE id = ? AND posted < revision"
        for post, posted, holder, retry in await self._db.read(owed, session):
            if retry > now:
                return _cursor(post, posted) if holder == self._me else None
            with suppress(Conflict):
                await self._db.write([(_CLAIM, (self._me, now + LEASE, session, now))])
                return await self.load_post(session)
        return None

    async def revision(self, session: int) -> int | None:
        found: int | None = await self._db.value("SELECT revision FROM sessions WHERE id = ?", session)
        return found

    async def count_open(self, guild: int) -> int:
        return int(
            await self._db.value("SELECT count(*) FROM sessions WHERE guild = ? AND closed IS NULL", guild)
        )

    async def open_in(self, guild: int, opener: int | None = None) -> list[Session]:
        where, values = "guild = ? AND closed IS NULL", [guild]
        if opener is not None:
            where += " AND id IN (SELECT session FROM members WHERE member = ?)"
            values.append(opener)
        found = records.readable(self._db, where, *values)
        return [each async for each in found if each.place.guild == guild and opener in (None, each.opener)]

    async def all_sessions(self, *, finished: bool) -> list[int]:
        rows = await self._db.read("SELECT id FROM sessions WHERE closed IS NULL OR ? = 1", int(finished))
        return [session for (session,) in rows]

    async def due(self, now: float, limit: int) -> list[int]:
        here = f"channel IS NOT NULL AND {self._mine}"
        rows = await self._db.read(
            f"SELECT id FROM sessions WHERE due <= ? AND {here} UNION ALL"
            f" SELECT id FROM sessions WHERE retry <= ? AND posted < revision AND {here} LIMIT ?",
            now,
            now,
            limit,
        )
        return list(dict.fromkeys(session for (session,) in rows))

    async def open_here(self) -> list[int]:
        sql = f"SELECT id FROM sessions WHERE closed IS NULL AND channel IS NOT NULL AND {self._mine}"
        return [session for (session,) in await self._db.read(sql)]

    async def end_leases(self, after: float, before: float) -> None:
        end = Statement(f"UPDATE sessions SET retry = 0 WHERE retry > ? AND retry < ? AND {self._mine}")
        await self._db.write([(end, (after, before))])


def _entries(rows: Iterable[Sequence[bytes]]) -> Iterator[LogEntry]:
    for (entry,) in rows:
        with suppress(msgspec.DecodeError, UnicodeError):
            yield _entry(entry)


def _cursor(post: bytes | None, posted: int) -> PostCursor:
    """One that is damaged starts a new table message, after what is known to have been posted."""
    try:
        return _post(post) if post else PostCursor()
    except (msgspec.DecodeError, UnicodeError, TypeError):
        return PostCursor(posted, first=posted + 1)


def _quotes(session: Session, were: Sequence[Quote]) -> Iterator[_Step]:
    if session.quotes is not were:
        for number, (quote, was) in enumerate(zip_longest(session.quotes, were)):
            if quote is not was:
                yield PUT_QUOTE, (session.id, number, quote.text, quote.user)


def _people(write: Write) -> Iterator[_Step]:
    session, before = write.session, write.before
    yield from _quotes(session, before.quotes)
    users, were = session.users, before.users if session.revision > 1 else set()
    yield from ((_ADD_MEMBER, (user, session.id)) for user in users - were)
    yield from ((_DROP_MEMBER, (user, session.id)) for user in were - users)


def _contents(write: Write) -> Iterator[_Step]:
    session = write.session
    used = set(write.before.contents) if session.revision > 1 else set()
    yield from ((_USE, (digest, session.id)) for digest in session.contents if digest not in used)
    yield from ((_DISUSE, (digest, session.id)) for digest in used.difference(session.contents))


def _states(write: Write) -> Iterator[_Step]:
    session, revision = write.session.id, write.session.revision
    if write.state is not None:
        yield _ADD_STATE, (session, revision, packing.pack(write.state))
        if len(write.previous) >= packing.LARGE:
            yield _SHRINK_STATE, (packing.difference(write.previous, write.state), session, session, revision)
        if write.session.moves % 31 == 0:
            yield _PRUNE_STATES, (session, session, KEPT_STATES)
    if write.barrier or write.session.status == "over":
        yield _KEEP_LAST_STATE, (session, session)
