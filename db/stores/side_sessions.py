"""Finds a channel's side sessions, which no bare command addresses."""

from db.connection import Store


class SideSessions(Store):
    async def open_in(self, channel: int, game: str) -> list[int]:
        """The channel's open side sessions of `game`, newest first."""
        rows = await self._db.read(
            "SELECT id FROM sessions WHERE channel = ? AND main = 0 AND game = ? AND closed IS NULL"
            " ORDER BY opened DESC",
            channel,
            game,
        )
        return [session for (session,) in rows]
