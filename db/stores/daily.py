"""The daily puzzle's seeds and results."""

from collections.abc import Sequence
from typing import Any

import msgspec

from db.backend import Statement
from db.connection import Store
from engine.puzzles import Score
from services.sessions.daily import Attempt, Dawn

_ADD_SEED = Statement("INSERT INTO daily_seeds (circle, day, seed) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
_PRUNE_SEEDS = Statement("DELETE FROM daily_seeds WHERE circle = ? AND day < ?")
_CLAIM = Statement(
    "INSERT INTO daily_attempts (circle, day, player, name, session) VALUES (?, ?, ?, ?, ?)"
    " ON CONFLICT DO NOTHING"
)
_RECORD = Statement(
    "UPDATE daily_attempts SET won = ?, moves = ?, par = ?, finished = ?"
    " WHERE session = ? AND finished IS NULL"
)
_EXPIRE = Statement("DELETE FROM daily_attempts WHERE circle = ? AND player = ? AND day < ?")
_FORGET_PLAYER = Statement("DELETE FROM daily_attempts WHERE player = ?")
_FORGET_ATTEMPTS = Statement("DELETE FROM daily_attempts WHERE circle = ?")
_FORGET_SEEDS = Statement("DELETE FROM daily_seeds WHERE circle = ?")
_FORGET_DAWN = Statement("DELETE FROM daily_hours WHERE circle = ?")
_SET_DAWN = Statement(
    "INSERT INTO daily_hours (circle, hour, zone) VALUES (?, ?, ?)"
    " ON CONFLICT (circle) DO UPDATE SET hour = excluded.hour, zone = excluded.zone"
)
_SHARE = Statement("UPDATE daily_attempts SET shared = ? WHERE session = ? AND shared IS NULL")
_UNSHARE = Statement("UPDATE daily_attempts SET shared = NULL WHERE session = ?")

_ATTEMPTS = "SELECT circle, day, player, name, session, won, moves, par FROM daily_attempts"
_UNRECORDED = (
    "SELECT session FROM daily_attempts JOIN sessions ON sessions.id = daily_attempts.session"
    " WHERE finished IS NULL AND closed IS NOT NULL"
)


class DailyResults(Store):
    """Implements `services.sessions.daily.DailyStore`."""

    async def seed(self, circle: int, day: int, fresh: str) -> str:
        # Yesterday's stays, for a command that began just before midnight.
        await self._db.write([(_ADD_SEED, (circle, day, fresh)), (_PRUNE_SEEDS, (circle, day - 1))])
        seed: str = await self._db.value(
            "SELECT seed FROM daily_seeds WHERE circle = ? AND day = ?", circle, day
        )
        return seed

    async def claim(self, attempt: Attempt) -> Attempt:
        key = (attempt.circle, attempt.day, attempt.player)
        await self._db.write([(_CLAIM, (*key, attempt.name, attempt.session))])
        return (await self._select("circle = ? AND day = ? AND player = ?", *key))[0]

    async def attempt(self, session: int) -> Attempt | None:
        return next(iter(await self._select("session = ?", session)), None)

    async def unfinished(self, circle: int, player: int) -> list[Attempt]:
        return await self._select(
            "player = ? AND circle = ? AND finished IS NULL ORDER BY day DESC", player, circle
        )

    async def dawn(self, circle: int) -> Dawn:
        rows = await self._db.read("SELECT hour, zone FROM daily_hours WHERE circle = ?", circle)
        return Dawn(*rows[0]) if rows else Dawn()

    async def set_dawn(self, circle: int, dawn: Dawn) -> None:
        await self._db.write([(_SET_DAWN, (circle, *dawn))])

    async def share(self, session: int, interaction: int) -> bool:
        await self._db.write([(_SHARE, (interaction, session))])
        first: int | None = await self._db.value(
            "SELECT shared FROM daily_attempts WHERE session = ?", session
        )
        return first == interaction

    async def unshare(self, session: int) -> None:
        await self._db.write([(_UNSHARE, (session,))])

    async def unrecorded(self, circle: int | None) -> list[int]:
        if circle is None:
            return [session for (session,) in await self._db.read(_UNRECORDED)]
        return [session for (session,) in await self._db.read(f"{_UNRECORDED} AND circle = ?", circle)]

    async def record(self, session: int, score: Score, finished: float) -> None:
        await self._db.write([(_RECORD, (int(score.won), score.moves, score.par, finished, session))])

    async def attempts(self, circle: int, day: int) -> list[Attempt]:
        return await self._select(
            "circle = ? AND day = ? ORDER BY coalesce(won, -1) DESC, moves, finished, player", circle, day
        )

    async def days_won(self, circle: int, player: int, until: int) -> list[int]:
        rows = await self._db.read(
            "SELECT day FROM daily_attempts WHERE player = ? AND circle = ? AND day <= ? AND won = 1"
            " ORDER BY day",
            player,
            circle,
            until,
        )
        return [day for (day,) in rows]

    async def players_before(self, day: int) -> list[tuple[int, int]]:
        rows = await self._db.read("SELECT DISTINCT circle, player FROM daily_attempts WHERE day < ?", day)
        return [(circle, player) for circle, player in rows]

    async def forget_before(self, circle: int, player: int, day: int) -> None:
        await self._db.write([(_EXPIRE, (circle, player, day))])

    async def export_user(self, user: int) -> dict[str, Any]:
        attempts = await self._select("player = ? ORDER BY day, circle", user)
        dawn = await self.dawn(user)
        return {
            "daily_hour": None if dawn == Dawn() else dawn._asdict(),
            "daily": [
                {
                    "server": None if attempt.circle == user else attempt.circle,
                    "date": attempt.date.isoformat(),
                    "name": attempt.name,
                    "result": msgspec.to_builtins(attempt.score),
                }
                for attempt in attempts
            ],
        }

    async def forget_user(self, user: int) -> None:
        await self._db.write([(_FORGET_PLAYER, (user,)), (_FORGET_SEEDS, (user,)), (_FORGET_DAWN, (user,))])

    async def forget_guild(self, guild: int) -> None:
        await self._db.write(
            [(_FORGET_ATTEMPTS, (guild,)), (_FORGET_SEEDS, (guild,)), (_FORGET_DAWN, (guild,))]
        )

    async def _select(self, where: str, *parameters: int) -> list[Attempt]:
        return [_attempt(row) for row in await self._db.read(f"{_ATTEMPTS} WHERE {where}", *parameters)]


def _attempt(row: Sequence[Any]) -> Attempt:
    circle, day, player, name, session, won, moves, par = row
    return Attempt(circle, day, player, name, session, None if won is None else Score(bool(won), moves, par))
