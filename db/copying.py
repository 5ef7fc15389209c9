"""Copies one database into an empty one, of either kind, and checks the result."""

from collections.abc import Sequence
from hashlib import blake2b

import msgspec

from db.backend import Backend, Row
from db.migrate import tables
from engine.errors import StoreError


class _Tally:
    """A count and a checksum of rows, which do not depend on their order."""

    def __init__(self) -> None:
        self.figures = (0, 0)

    def add(self, rows: Sequence[Row]) -> None:
        digests = (blake2b(msgspec.msgpack.encode(row), digest_size=16).digest() for row in rows)
        self.figures = (self.figures[0] + len(rows), self.figures[1] + sum(map(int.from_bytes, digests)))


async def copy(source: Backend, target: Backend, scripts: Sequence[str]) -> dict[str, int]:
    """Returns each table's number of rows. The source may be in use, and is read at one instant."""
    scripts = scripts[: await source.version()]
    if await target.version() > len(scripts):
        raise StoreError("the target has a newer schema than the source")
    await target.migrate(scripts)
    sent = {table: _Tally() for table in tables(scripts)}
    for table in sent:
        if await target.read(f"SELECT 1 FROM {table} LIMIT 1", ()):
            raise StoreError(f"the target is not empty (its table {table} has rows)")
    async with source.scanning() as scan, target.loading() as insert:
        for table, tally in sent.items():
            async for rows in scan(table):
                tally.add(rows)
                await insert(table, rows)
    async with target.scanning() as scan:
        for table, tally in sent.items():
            arrived = _Tally()
            async for rows in scan(table):
                arrived.add(rows)
            if arrived.figures != tally.figures:
                raise StoreError(f"the copy of the table {table} differs from the original")
    return {table: tally.figures[0] for table, tally in sent.items()}
