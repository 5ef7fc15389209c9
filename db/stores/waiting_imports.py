"""Imports that wait for Save, so that a preview outlasts a restart."""

import msgspec

from db.backend import Statement
from db.connection import Store
from engine import codec
from engine.hosting.timing.hours import DAY
from services.content.previews import ImportRequest

KEPT = 7 * DAY
MOST_EACH = 10
"""For one person. Each can take megabytes, so their oldest make way."""

_ADD = Statement(
    "INSERT INTO waiting_imports (token, guild, importer, began, request, upload) VALUES (?, ?, ?, ?, ?, ?)"
)
_TRIM = Statement(
    "DELETE FROM waiting_imports WHERE importer = ? AND token NOT IN"
    f" (SELECT token FROM waiting_imports WHERE importer = ? ORDER BY token DESC LIMIT {MOST_EACH})"
)
_EXPIRE = Statement("DELETE FROM waiting_imports WHERE began < ?")
_CHANGE = Statement("UPDATE waiting_imports SET request = ? WHERE token = ?")
_DROP = Statement("DELETE FROM waiting_imports WHERE token = ?")
_FORGET_USER = Statement("DELETE FROM waiting_imports WHERE importer = ?")
_FORGET_GUILD = Statement("DELETE FROM waiting_imports WHERE guild = ?")


class WaitingImports(Store):
    async def add(
        self, token: int, guild: int, user: int, now: float, request: ImportRequest, data: bytes
    ) -> None:
        row = (token, guild, user, now, codec.encode(request), data)
        await self._db.write([(_ADD, row), (_EXPIRE, (now - KEPT,)), (_TRIM, (user, user))])

    async def load(self, token: int, guild: int, user: int, now: float) -> tuple[ImportRequest, bytes] | None:
        rows = await self._db.read(
            "SELECT request, upload FROM waiting_imports"
            " WHERE token = ? AND guild = ? AND importer = ? AND began >= ?",
            *(token, guild, user, now - KEPT),
        )
        return (msgspec.json.decode(rows[0][0], type=ImportRequest), rows[0][1]) if rows else None

    async def change(self, token: int, request: ImportRequest) -> None:
        await self._db.write([(_CHANGE, (codec.encode(request), token))])

    async def drop(self, token: int) -> None:
        await self._db.write([(_DROP, (token,))])

    async def delete_expired(self, now: float) -> None:
        await self._db.write([(_EXPIRE, (now - KEPT,))])

    async def export_user(self, user: int) -> dict[str, object]:
        rows = await self._db.read("SELECT guild, request FROM waiting_imports WHERE importer = ?", user)
        files = [
            {"server": guild, "file": msgspec.json.decode(row, type=ImportRequest).file}
            for guild, row in rows
        ]
        return {"unsaved imports": files} if files else {}

    async def forget_user(self, user: int) -> None:
        await self._db.write([(_FORGET_USER, (user,))])

    async def forget_guild(self, guild: int) -> None:
        await self._db.write([(_FORGET_GUILD, (guild,))])
