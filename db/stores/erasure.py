"""Deleting sessions and servers, and knowing which servers have removed the bot."""

import re
from collections.abc import AsyncIterator, Collection, Sequence

from db.backend import Statement
from db.connection import Connection
from db.stores import records, scrubbing
from db.stores.sessions import on_shards
from engine.codec import encode
from engine.hosting.session import LogEntry, Session
from engine.hosting.shards import Shards

_REWRITE = Statement("UPDATE log SET entry = ? WHERE session = ? AND revision = ?")
_DELETE = Statement("DELETE FROM sessions WHERE id = ?")
_MARK = Statement(
    "INSERT INTO guilds (guild, removed) VALUES (?, ?)"
    " ON CONFLICT (guild) DO UPDATE SET removed = excluded.removed"
)
_FORGET = Statement("DELETE FROM guilds WHERE guild = ?")
_UNUSED = "brought < ? AND NOT EXISTS (SELECT 1 FROM uses WHERE uses.hash = contents.hash)"
_DROP_UNUSED = Statement(f"DELETE FROM contents WHERE hash = ? AND {_UNUSED}")
_HASH = re.compile(rb"[0-9a-f]{64}")


class Erasure:
    """Implements `ErasureStore` and `ClearOutStore`."""

    def __init__(self, database: Connection, shards: Shards) -> None:
        self._db = database
        self._mine = on_shards(shards)

    async def rewrite(self, session: int, entries: Sequence[LogEntry]) -> None:
        await self._db.write([(_REWRITE, (encode(entry), session, entry.revision)) for entry in entries])

    async def delete_session(self, session: int) -> None:
        await self._db.write([(_DELETE, (session,))])

    async def sessions_in(self, guild: int) -> list[int]:
        """Those that are listed under the server, bar any whose record says otherwise."""
        listed = [
            number for (number,) in await self._db.read("SELECT id FROM sessions WHERE guild = ?", guild)
        ]
        readable = records.readable(self._db, "guild = ?", guild)
        strays = {session.id async for session in readable if session.place.guild != guild}
        return [session for session in listed if session not in strays]

    def closed_before(self, time: float) -> AsyncIterator[Session]:
        return records.readable(self._db, f"closed < ? AND {self._mine}", time)

    async def lacking_content(self) -> list[int]:
        lacking = "hash NOT IN (SELECT hash FROM contents)"
        listed = f"id IN (SELECT session FROM uses WHERE {lacking}) AND {self._mine}"
        return [session.id async for session in records.readable(self._db, listed)]

    async def mark(self, guild: int, removed: float | None) -> None:
        await self._db.write([(_MARK, (guild, removed))])

    async def take_roll(self, present: Collection[int], now: float) -> None:
        """Catch up with the servers that added or removed the bot while it was down."""
        rows = await self._db.read(f"SELECT guild FROM guilds WHERE removed IS NULL AND {self._mine}")
        known = {guild for (guild,) in rows}
        await self._db.write(
            [(_MARK, (g, None if g in present else now)) for g in known.symmetric_difference(present)]
        )

    async def removed_before(self, time: float) -> list[int]:
        rows = await self._db.read(f"SELECT guild FROM guilds WHERE removed < ? AND {self._mine}", time)
        return [guild for (guild,) in rows]

    async def forget_guild(self, guild: int) -> None:
        await scrubbing.note_erasure(self._db)
        await self._db.write([(_FORGET, (guild,))])

    async def scrub(self) -> None:
        await scrubbing.note_erasure(self._db)
        await scrubbing.scrub_if_due(self._db, whatever_size=False)

    async def drop_unused_content(self, brought_before: float) -> None:
        """`uses` only suggests what might go. Whatever any record names stays, even a damaged record."""
        rows = await self._db.read(f"SELECT hash FROM contents WHERE {_UNUSED}", brought_before)
        if unused := {digest for (digest,) in rows}:
            async for _, record in self._db.pages("SELECT id, record FROM sessions"):
                unused -= {digest.decode() for digest in _HASH.findall(records.blob(record))}
            await self._db.write([(_DROP_UNUSED, (digest, brought_before)) for digest in unused])
