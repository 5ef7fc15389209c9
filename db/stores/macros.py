"""Players' and servers' dice macros."""

from db.backend import Statement
from db.connection import Store
from services.people.macros import Holder

_PUT = Statement(
    "INSERT INTO macros (scope, holder, name, dice, owner) VALUES (?, ?, ?, ?, ?)"
    " ON CONFLICT (scope, holder, name) DO UPDATE SET dice = excluded.dice"
)
_REMOVE = Statement("DELETE FROM macros WHERE scope = ? AND holder = ? AND name = ?")
_DISOWN = Statement("UPDATE macros SET owner = NULL WHERE owner = ?")
_FORGET = Statement("DELETE FROM macros WHERE scope = ? AND holder = ?")


class SavedMacros(Store):
    async def of(self, holder: Holder) -> dict[str, str]:
        sql = "SELECT name, dice FROM macros WHERE scope = ? AND holder = ? ORDER BY name"
        return dict(await self._db.read(sql, *holder))

    async def owner(self, holder: Holder, name: str) -> int | None:
        rows = await self._db.read(
            "SELECT owner FROM macros WHERE scope = ? AND holder = ? AND name = ?", *holder, name
        )
        return rows[0][0] if rows else None

    async def put(self, holder: Holder, name: str, dice: str, owner: int | None = None) -> None:
        await self._db.write([(_PUT, (*holder, name, dice, owner))])

    async def remove(self, holder: Holder, name: str) -> None:
        await self._db.write([(_REMOVE, (*holder, name))])

    async def export_user(self, user: int) -> dict[str, object]:
        found: dict[str, object] = {"macros": await self.of(Holder("user", user))}
        if saved := await self._db.read(
            "SELECT holder, name, dice FROM macros WHERE owner = ? ORDER BY holder, name", user
        ):
            found["server_macros"] = [
                {"server": guild, "name": name, "dice": dice} for guild, name, dice in saved
            ]
        return found

    async def forget_user(self, user: int) -> None:
        await self._db.write([(_FORGET, Holder("user", user)), (_DISOWN, (user,))])

    async def forget_guild(self, guild: int) -> None:
        await self._db.write([(_FORGET, Holder("guild", guild))])
