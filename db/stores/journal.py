"""Reading and searching the journals of open tables."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from db.backend import Statement
from db.connection import PAGE, Store
from db.sqlite import Sqlite
from db.stores import journal_writes as writes
from engine.hosting.journal import FIRST_PART, Cursor, Key, Passage, Reader

SHORTEST_PREFIX = 3
"""A word of so many letters also finds the words that begin with it."""

_IN_ORDER = "ORDER BY made, revision, part"
_NEWEST_FIRST = "made DESC, revision DESC, part DESC"
_MERGE = Statement("INSERT INTO journal_index (journal_index) VALUES ('optimize')")


def _marks(values: Collection[object]) -> str:
    return ", ".join("?" * len(values))


def _readable(reader: Reader) -> tuple[str, list[object]]:
    """As `Reader.may_read`, in SQL. The + keeps the index of channels from being chosen for it."""
    sql = "(audience = '' OR audience LIKE ? OR audience LIKE ?)"
    values: list[object] = [f"%,{reader.seat},%", "%,gm,%" if reader.gm else ""]
    if reader.channels is None:
        return sql, values
    channels = [0, *reader.channels]
    return f"{sql} AND +channel IN ({_marks(channels)})", [*values, *channels]


class Journals(Store):
    """Implements `engine.hosting.journal.JournalStore`."""

    async def _passages(self, where: str, *values: object) -> list[Passage]:
        rows = await self._db.read(f"SELECT passage FROM journal WHERE {where}", *values)
        return [passage for (stored,) in rows if (passage := writes.decoded(stored))]

    async def _pictured(self, where: str, *values: object) -> list[Passage]:
        rows = await self._db.read(f"SELECT passage, picture FROM journal WHERE {where}", *values)
        found = ((writes.decoded(stored), picture) for stored, picture in rows)
        return [
            replace(passage, picture=picture) if picture else passage for passage, picture in found if passage
        ]

    async def get(self, session: int, key: Key, *, picture: bool = False) -> Passage | None:
        read = self._pictured if picture else self._passages
        return next(iter(await read("session = ? AND revision = ? AND part = ?", session, *key)), None)

    async def several(self, session: int, keys: Collection[Key]) -> dict[Key, Passage]:
        found: dict[Key, Passage] = {}
        for part in {key.part for key in keys}:
            revisions = [key.revision for key in keys if key.part == part]
            for start in range(0, len(revisions), PAGE):
                some = revisions[start : start + PAGE]
                where = f"session = ? AND part = ? AND revision IN ({_marks(some)})"
                found |= {each.key: each for each in await self._passages(where, session, part, *some)}
        return found

    async def latest(
        self,
        session: int,
        reader: Reader,
        labels: Collection[str],
        limit: int,
        *,
        since: tuple[float, int, int] = (0, 0, 0),
        before: Passage | None = None,
    ) -> list[Passage]:
        readable, values = _readable(reader)
        place = "(made, revision, part)"
        found = await self._passages(
            "id IN (SELECT id FROM journal WHERE session = ?"
            f" AND {place} >= (?, ?, ?) AND {place} < (?, ?, ?)"
            f" AND label || '' IN ({_marks(labels)}) AND {readable} ORDER BY {_NEWEST_FIRST} LIMIT ?)",
            *(session, *since, *(before.place if before else (1e15, 0, 0)), *labels, *values, limit),
        )
        return sorted(found, key=lambda passage: passage.place)

    async def labelled(self, session: int, labels: Collection[str]) -> list[Passage]:
        # Told to sort them, SQLite would walk the whole story in order.
        found = await self._passages(f"session = ? AND label IN ({_marks(labels)})", session, *labels)
        return sorted(found, key=lambda passage: passage.place)

    async def search(
        self, session: int, reader: Reader, words: Sequence[str], limit: int, skip: int = 0
    ) -> list[Passage]:
        if not words or not all(word.isalnum() for word in words):
            raise ValueError("a search takes the words that words_in gives")
        terms = [(writes.session_word(session), False), *((w, len(w) >= SHORTEST_PREFIX) for w in words)]
        if isinstance(self._db.backend, Sqlite):
            matches = "journal WHERE id IN (SELECT rowid FROM journal_index WHERE journal_index MATCH ?)"
            query = " AND ".join(f'"{word}"{"*" * prefix}' for word, prefix in terms)
        else:
            matches = "journal_index WHERE terms @@ CAST(CAST(? AS TEXT) AS TSQUERY)"
            query = " & ".join(f"'{word}'{':*' * prefix}" for word, prefix in terms)
        readable, values = _readable(reader)
        order = f"label LIKE 'note%' DESC, {_NEWEST_FIRST}"
        # The + keeps SQLite from walking the session's story to look each passage up in the matches.
        page = f"SELECT id FROM {matches} AND +session = ? AND {readable} ORDER BY {order} LIMIT ? OFFSET ?"
        return await self._passages(f"id IN ({page}) ORDER BY {order}", query, session, *values, limit, skip)

    async def whole(self, session: int) -> list[Passage]:
        return await self._pictured(f"session = ? {_IN_ORDER}", session)

    async def written_by(self, session: int, seat: int) -> list[Passage]:
        where = f"session = ? AND author = ? AND label NOT LIKE 'event%' {_IN_ORDER}"
        return await self._pictured(where, session, seat)

    async def has_any(self, session: int) -> bool:
        """A cursor counts, as the index may still hold the words of what has been dropped."""
        sql = " UNION ALL ".join(
            f"SELECT 1 FROM {t} WHERE session = ?" for t in ("journal", "journal_cursors")
        )
        return bool(await self._db.value(f"{sql} LIMIT 1", session, session))

    async def channels(self, session: int) -> list[int]:
        """It steps through the index from one channel to the next, where DISTINCT would read all of it."""
        following = (
            "SELECT channel FROM journal WHERE session = ? AND channel > seen ORDER BY channel LIMIT 1"
        )
        rows = await self._db.read(
            f"WITH RECURSIVE steps (seen) AS (SELECT CAST(0 AS BIGINT) UNION ALL SELECT ({following})"
            " FROM steps WHERE seen IS NOT NULL) SELECT seen FROM steps WHERE seen > 0",
            session,
        )
        return [channel for (channel,) in rows]

    async def took_part(self, session: int, channel: int) -> list[int]:
        """Events are the only parts from `FIRST_PART` on, and their author made the revision's move."""
        rows = await self._db.read(
            "SELECT author FROM journal WHERE session = ? AND channel = ?"
            " UNION SELECT author FROM journal WHERE session = ? AND part >= ? AND revision IN"
            " (SELECT revision FROM journal WHERE session = ? AND channel = ? AND part < ?)",
            *(session, channel, session, FIRST_PART, session, channel, FIRST_PART),
        )
        return sorted(seat for (seat,) in rows if seat is not None)

    async def picture_bytes(self, session: int) -> int:
        sql = "SELECT sum(length(picture)) FROM journal WHERE session = ?"
        return int(await self._db.value(sql, session) or 0)

    async def cursor(self, session: int) -> Cursor:
        return await writes.cursor_of(self._db, session)

    async def advance(
        self,
        session: int,
        cursor: Cursor,
        to: int,
        passages: Sequence[Passage],
        undone: Collection[int],
        names: Sequence[str],
    ) -> None:
        steps = [writes.moving(session, cursor, to), *((writes.UNDO, (session, each)) for each in undone)]
        await self._db.write(steps + await writes.adding(session, passages, names))

    async def purge(self) -> None:
        """SQLite only marks words as deleted until it merges. PostgreSQL's autovacuum does this by itself."""
        if isinstance(self._db.backend, Sqlite):
            await self._db.write([(_MERGE, ())])
