"""The role that each server has named for opening tables and importing."""

from db.backend import Statement
from db.connection import Store

_SET = Statement(
    "INSERT INTO keepers (guild, role) VALUES (?, ?) ON CONFLICT (guild) DO UPDATE SET role = excluded.role"
)
_FORGET = Statement("DELETE FROM keepers WHERE guild = ?")


class KeeperRoles(Store):
    async def of(self, guild: int) -> int | None:
        role: int | None = await self._db.value("SELECT role FROM keepers WHERE guild = ?", guild)
        return role

    async def set(self, guild: int, role: int) -> None:
        await self._db.write([(_SET, (guild, role))])

    async def export_user(self, user: int) -> dict[str, object]:
        return {}

    async def forget_user(self, user: int) -> None:
        """Nothing here is about a person."""

    async def forget_guild(self, guild: int) -> None:
        await self._db.write([(_FORGET, (guild,))])
