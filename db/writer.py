"""The one writer. Jobs that are waiting share a commit; a lone job goes at once."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count

import aiosqlite

from engine.errors import Conflict

_declared = count()


@dataclass(frozen=True, eq=False)
class Statement:
    """SQL that writes. Within a commit, statements run in the order in which they were declared."""

    sql: str
    one_row: bool = False
    """True if changing no row means that someone else wrote first."""
    rank: int = field(default_factory=lambda: next(_declared))


Job = Sequence[tuple[Statement, Sequence[object]]]
_Waiting = tuple[Job, asyncio.Future[None]]


class Writer:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self._waiting: list[_Waiting] = []
        self._task: asyncio.Task[None] | None = None

    async def write(self, job: Job) -> None:
        """Return once all of `job` is on disk. It is written even if the caller is cancelled."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._waiting.append((job, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())
        await done

    async def flush(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            await self._settle(batch)

    async def _settle(self, batch: list[_Waiting]) -> None:
        failure = None
        try:
            await self._commit([job for job, _ in batch])
        except Exception as error:
            # A locked or full disk is no one job's fault, and trying each would only repeat the wait.
            if len(batch) > 1 and not isinstance(error, aiosqlite.OperationalError):
                await self._settle(batch[: len(batch) // 2])
                await self._settle(batch[len(batch) // 2 :])
                return
            failure = error
        for _, done in batch:
            if done.cancelled():
                continue
            if failure:
                done.set_exception(failure)
            else:
                done.set_result(None)

    async def _commit(self, jobs: list[Job]) -> None:
        # Each await is a trip to the connection's thread, so rows are grouped by statement.
        rows: dict[Statement, list[Sequence[object]]] = {}
        for job in jobs:
            for statement, parameters in job:
                rows.setdefault(statement, []).append(parameters)
        try:
            for statement in sorted(rows, key=lambda statement: statement.rank):
                cursor = await self._connection.executemany(statement.sql, rows[statement])
                if statement.one_row and cursor.rowcount != len(rows[statement]):
                    raise Conflict("it was changed by another process")
            await self._connection.commit()
        except BaseException:
            await self._connection.rollback()
            raise
