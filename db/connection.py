"""What a store has of the database: reading, and writing through the one writer."""

from collections.abc import AsyncIterator, Sequence
from typing import Any

from db.backend import Backend
from db.writer import Job, Writer

PAGE = 200


class Connection:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self._writer = Writer(backend)

    async def read(self, sql: str, *parameters: object) -> Sequence[Any]:
        return await self.backend.read(sql, parameters)

    async def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, *parameters)
        return rows[0][0] if rows else None

    async def pages(self, select: str, where: str = "1 = 1", *parameters: object) -> AsyncIterator[Any]:
        """Rows whose first column is `id`, read a few at a time so that a long table takes little memory."""
        sql, last = f"{select} WHERE id > ? AND {where} ORDER BY id LIMIT {PAGE}", -1
        while rows := await self.read(sql, last, *parameters):
            last = rows[-1][0]
            for row in rows:
                yield row

    async def write(self, job: Job) -> None:
        await self._writer.write(job)


class Store:
    def __init__(self, database: Connection) -> None:
        self._db = database
