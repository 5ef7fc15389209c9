"""Sessions, their logs and their states."""

import msgspec

from db.database import Database, Duplicate
from db.writer import Statement
from engine.codec import encode
from engine.errors import ChannelTaken, Conflict, Repeated, StoreError
from engine.session import Entry, Post, Session
from engine.store import Write

KEPT_STATES = 100
"""How many revisions back a session's states are kept. Older ones are pruned now and then."""

_ADD_CONTENT = Statement("INSERT INTO contents (hash, content) VALUES (?, ?) ON CONFLICT DO NOTHING")
_OPEN = Statement(
    "INSERT INTO sessions (closed, revision, due, record, id, game, guild, channel, main, opened)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
)
_ADVANCE = Statement(
    "UPDATE sessions SET closed = coalesce(closed, ?), revision = ?, due = ?, record = ?, retry = 0"
    " WHERE id = ? AND revision = ?",
    one_row=True,
)
_MOVE = Statement("UPDATE sessions SET channel = ? WHERE id = ?")
_UNLINK = Statement("DELETE FROM links WHERE session = ?")
_LINK = Statement("INSERT INTO links (channel, session) VALUES (?, ?)")
_ADD_MEMBER = Statement("INSERT INTO members (member, session) VALUES (?, ?) ON CONFLICT DO NOTHING")
_DROP_MEMBER = Statement("DELETE FROM members WHERE member = ? AND session = ?")
_LOG = Statement("INSERT INTO log (session, revision, interaction, entry) VALUES (?, ?, ?, ?)")
_ADD_STATE = Statement("INSERT INTO states (session, revision, state) VALUES (?, ?, ?)")
_PRUNE_STATES = Statement("DELETE FROM states WHERE session = ? AND revision < ?")
_POST = Statement("UPDATE sessions SET posted = ?, post = ?, retry = ? WHERE id = ?")

_session = msgspec.json.Decoder(Session).decode
_entry = msgspec.json.Decoder(Entry).decode
_post = msgspec.json.Decoder(Post).decode


class Sessions:
    """Implements `engine.store.SessionStore`."""

    def __init__(self, database: Database) -> None:
        self._db = database

    async def save(self, write: Write) -> None:
        session, revision, over = write.session, write.session.revision, write.session.status == "over"
        row = (write.entry.at if over else None, revision, session.due, encode(session), session.id)
        job: list[tuple[Statement, tuple[object, ...]]] = []
        if revision == 1:
            place = session.place
            job.append(
                (_OPEN, (*row, session.game, place.guild, place.channel, int(session.main), write.entry.at))
            )
        else:
            job.append((_ADVANCE, (*row, revision - 1)))
        if session.place != write.before.place:
            job.append((_MOVE, (session.place.channel, session.id)))
        if session.links != write.before.links or (over and session.links):
            job.append((_UNLINK, (session.id,)))
            job += ((_LINK, (channel, session.id)) for channel in session.links if not over)
        users, were = session.users, write.before.users if revision > 1 else set()
        if users != were:
            job += ((_ADD_MEMBER, (user, session.id)) for user in users - were)
            job += ((_DROP_MEMBER, (user, session.id)) for user in were - users)
        job.append((_LOG, (session.id, revision, write.interaction, encode(write.entry))))
        if write.state is not None:
            job.append((_ADD_STATE, (session.id, revision, write.state)))
            if over or revision % 31 == 0:
                job.append((_PRUNE_STATES, (session.id, revision if over else revision - KEPT_STATES)))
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
        return (_session(rows[0][0]), rows[0][1] or b"") if rows else None

    async def main_session(self, channel: int) -> int | None:
        found: int | None = await self._db.value(
            "SELECT coalesce("
            " (SELECT id FROM sessions WHERE channel = ? AND main = 1 AND closed IS NULL),"
            " (SELECT id FROM sessions WHERE channel = ? AND main = 1 ORDER BY opened DESC LIMIT 1))",
            channel,
            channel,
        )
        return found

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

    async def entries(self, session: int, first: int, last: int) -> list[Entry]:
        rows = await self._db.read(
            "SELECT entry FROM log WHERE session = ? AND revision BETWEEN ? AND ? ORDER BY revision",
            session,
            first,
            last,
        )
        return [_entry(entry) for (entry,) in rows]

    async def state_before(self, session: int, revision: int) -> tuple[bytes, int] | None:
        rows = await self._db.read(
            "SELECT state, entry FROM states JOIN log USING (session, revision)"
            " WHERE session = ? AND revision < ? ORDER BY revision DESC LIMIT 1",
            session,
            revision,
        )
        return (rows[0][0], _entry(rows[0][1]).version) if rows else None

    async def sessions_of(self, user: int, *, finished: bool = False) -> list[int]:
        rows = await self._db.read(
            "SELECT id FROM members JOIN sessions ON id = session"
            " WHERE member = ? AND (closed IS NULL OR ? = 1) ORDER BY opened",
            user,
            int(finished),
        )
        return [session for (session,) in rows]

    async def save_content(self, digest: str, content: bytes) -> None:
        await self._db.write([(_ADD_CONTENT, (digest, content))])

    async def load_content(self, digest: str) -> bytes:
        content: bytes | None = await self._db.value("SELECT content FROM contents WHERE hash = ?", digest)
        if content is None:
            raise StoreError(f"the content {digest} is missing")
        return content

    async def load_post(self, session: int) -> Post:
        post = await self._db.value("SELECT post FROM sessions WHERE id = ?", session)
        return _post(post) if post else Post()

    async def save_post(self, session: int, post: Post, retry_at: float = 0) -> None:
        await self._db.write([(_POST, (post.revision, encode(post), retry_at, session))])

    async def due(self, now: float, limit: int) -> list[int]:
        rows = await self._db.read(
            "SELECT id FROM sessions WHERE due <= ? AND channel IS NOT NULL UNION ALL"
            " SELECT id FROM sessions WHERE retry <= ? AND posted < revision AND channel IS NOT NULL LIMIT ?",
            now,
            now,
            limit,
        )
        return list(dict.fromkeys(session for (session,) in rows))
