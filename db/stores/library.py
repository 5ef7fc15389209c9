"""Each server's decks, tables and shops."""

from collections.abc import Sequence

from db.backend import Statement
from db.connection import Store
from decks import versions
from decks.content import key_of
from services.content.entries import LibraryEntry

_SAVE = Statement(
    "INSERT INTO library"
    " (guild, kind, folded, name, summary, bytes, content, version, importer, batch, shared)"
    " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
    " ON CONFLICT (guild, kind, folded) DO UPDATE SET name = excluded.name, summary = excluded.summary,"
    " bytes = excluded.bytes, content = excluded.content, importer = excluded.importer,"
    " batch = excluded.batch, version = excluded.version"
)
_SHARE = Statement(
    "UPDATE library SET shared = ? WHERE guild = ? AND kind = ? AND folded = ? AND COALESCE(importer, 0) = ?"
)
_DELETE = Statement("DELETE FROM library WHERE guild = ? AND kind = ? AND folded = ?")
_DISOWN = Statement("UPDATE library SET importer = NULL, batch = NULL WHERE importer = ?")
_FORGET = Statement("DELETE FROM library WHERE guild = ?")


class Libraries(Store):
    async def entries(self, guild: int) -> list[LibraryEntry]:
        rows = await self._db.read(
            "SELECT kind, name, summary, bytes, importer, folded, shared, batch FROM library WHERE guild = ?",
            guild,
        )
        return [
            LibraryEntry(
                kind, name, summary, size, importer=importer, key=key, shared=bool(shared), batch=batch
            )
            for kind, name, summary, size, importer, key, shared, batch in rows
        ]

    async def load(self, guild: int, kind: str, name: str) -> bytes | None:
        sql = "SELECT content, version FROM library WHERE guild = ? AND kind = ? AND folded = ?"
        rows = await self._db.read(sql, guild, kind, key_of(name))
        return versions.upgraded(kind, *rows[0]) if rows else None

    async def save(self, guild: int, rows: Sequence[tuple[LibraryEntry, bytes]]) -> None:
        version = versions.latest()
        values = (
            (e.kind, e.key, e.name, e.summary, e.size, content, version, e.importer, e.batch, int(e.shared))
            for e, content in rows
        )
        await self._db.write([(_SAVE, (guild, *each)) for each in values])

    async def share(self, guild: int, entries: Sequence[LibraryEntry], shared: bool) -> None:
        await self._db.write(
            [(_SHARE, (int(shared), guild, e.kind, e.key, e.importer or 0)) for e in entries]
        )

    async def delete(self, guild: int, kind: str, name: str) -> None:
        await self._db.write([(_DELETE, (guild, kind, key_of(name)))])

    async def export_user(self, user: int) -> dict[str, object]:
        rows = await self._db.read("SELECT guild, kind, name, shared FROM library WHERE importer = ?", user)
        return {
            "imports": [
                {"server": guild, "kind": kind, "name": name, "shared": bool(shared)}
                for guild, kind, name, shared in rows
            ]
        }

    async def forget_user(self, user: int) -> None:
        """What they imported belongs to the server, and stays for its moderators to manage."""
        await self._db.write([(_DISOWN, (user,))])

    async def forget_guild(self, guild: int) -> None:
        await self._db.write([(_FORGET, (guild,))])
