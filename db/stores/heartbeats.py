"""When each shard was last alive, and its outages."""

from collections.abc import Sequence

from db.backend import Statement
from db.connection import Connection
from engine.hosting.timing.hours import Span

_BEAT = Statement(
    "INSERT INTO heartbeats (shard, beat) VALUES (?, ?)"
    " ON CONFLICT (shard) DO UPDATE SET beat = excluded.beat"
)
_OUTAGE = Statement("INSERT INTO outages (shard, began, ended) VALUES (?, ?, ?) ON CONFLICT DO NOTHING")


_DROP_FUTURE = Statement("DELETE FROM outages WHERE shard = ? AND began >= ?")
_CUT_SHORT = Statement("UPDATE outages SET ended = ? WHERE shard = ? AND ended > ?")


class Heartbeats:
    """Implements `services.sessions.uptime.UptimeStore`, for the shards of one process."""

    def __init__(self, database: Connection, shards: Sequence[int] = (0,)) -> None:
        self._db = database
        self._shards = shards
        self._mine = f"shard IN ({', '.join('?' * len(shards))})"

    async def last_beat(self) -> float | None:
        beat: float | None = await self._db.value(
            f"SELECT min(beat) FROM heartbeats WHERE {self._mine}", *self._shards
        )
        return beat

    async def outages(self, since: float) -> list[Span]:
        sql = f"SELECT DISTINCT began, ended FROM outages WHERE {self._mine} AND ended > ? ORDER BY began"
        return [(began, ended) for began, ended in await self._db.read(sql, *self._shards, since)]

    async def beat(self, now: float, outage: Span | None) -> None:
        job: list[tuple[Statement, tuple[object, ...]]] = [(_BEAT, (shard, now)) for shard in self._shards]
        if outage:
            job += ((_OUTAGE, (shard, *outage)) for shard in self._shards)
        await self._db.write(job)

    async def forget_after(self, now: float) -> None:
        for shard in self._shards:
            await self._db.write(
                [(_DROP_FUTURE, (shard, now)), (_CUT_SHORT, (now, shard, now)), (_BEAT, (shard, now))]
            )
