"""Small named values that the bot remembers between runs."""

from db.backend import Statement
from db.connection import Store

_SET = Statement(
    "INSERT INTO settings (name, value) VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
)


class Settings(Store):
    async def get(self, name: str) -> str | None:
        value: str | None = await self._db.value("SELECT value FROM settings WHERE name = ?", name)
        return value

    async def set(self, name: str, value: str) -> None:
        await self._db.write([(_SET, (name, value))])
