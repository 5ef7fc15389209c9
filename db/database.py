"""A SQLite file, with one connection that writes and one that reads."""

import sqlite3
from collections.abc import Sequence
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any, Self

import aiosqlite

from db.migrate import migrate, migrations, schema_version
from db.writer import Job, Writer
from engine.errors import StoreError


class Duplicate(StoreError):
    """A write broke a unique index. The message names its columns."""


class Database:
    _reader: aiosqlite.Connection
    _writer: Writer

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened = AsyncExitStack()

    async def open(self) -> Self:
        """Create the file if need be, and migrate it."""
        try:
            scripts = migrations()
            self._create()
            connection = await self._connect()
            await schema_version(connection, len(scripts))
            for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
                await connection.execute_fetchall(f"PRAGMA {pragma}")
            await migrate(connection, scripts)
            self._writer = Writer(connection)
            self._opened.push_async_callback(self._writer.flush)
            # On the writer's connection, a read would see rows that may never be committed.
            self._reader = await self._connect()
            await self._reader.execute("PRAGMA query_only = ON")
        except (sqlite3.Error, OSError, StoreError) as error:
            await self.close()
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"Cannot open the database {self.path}: {cause}.") from error
        return self

    async def close(self) -> None:
        await self._opened.aclose()

    async def __aenter__(self) -> Self:
        return await self.open()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def read(self, sql: str, *parameters: object) -> Sequence[Any]:
        try:
            return list(await self._reader.execute_fetchall(sql, parameters))
        except sqlite3.Error as error:
            raise StoreError(str(error)) from error

    async def value(self, sql: str, *parameters: object) -> Any:
        """The first column of the first row, or None."""
        rows = await self.read(sql, *parameters)
        return rows[0][0] if rows else None

    async def write(self, job: Job) -> None:
        try:
            await self._writer.write(job)
        except sqlite3.Error as error:
            unique = isinstance(error, sqlite3.IntegrityError) and "UNIQUE" in str(error)
            raise (Duplicate if unique else StoreError)(str(error)) from error

    def _create(self) -> None:
        """The file holds the seeds of running games, so only its owner may read it."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        if not self.path.is_file():
            self.path.open("ab").close()
            self.path.chmod(0o600)

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level="IMMEDIATE")
        # Otherwise a program that never closes the bot could never exit. Commits are durable as they are.
        connection._thread.daemon = True
        return await self._opened.enter_async_context(connection)
