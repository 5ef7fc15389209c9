"""A SQLite file, with one connection that writes and one that reads."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

import aiosqlite

from db.backend import Batch, Duplicate, Insert, Row, Scan, Unavailable
from db.migrate import for_backend
from engine.errors import Conflict, StoreError

APPLICATION_ID = 0x544B5052
"""'TKPR' in the file's header, which tells our databases from other programs'."""
CHUNK = 500
LOCK_WAIT = 5.0


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error
    except sqlite3.Error as error:
        raise (Duplicate if "UNIQUE" in str(error) else StoreError)(str(error)) from error
    except OSError as error:
        raise Unavailable(error.strerror) from error


class Sqlite:
    """Implements `db.backend.Backend`."""

    writer: aiosqlite.Connection
    _reader: aiosqlite.Connection

    def __init__(self, path: Path) -> None:
        self.path = path
        self._opened = AsyncExitStack()
        self._writing = asyncio.Lock()

    async def connect(self, *, create: bool) -> None:
        with _translated():
            await asyncio.to_thread(self._find, create)
            self.writer = await self._connect()
            await self.writer.execute_fetchall("PRAGMA synchronous = FULL")
            await self.writer.execute_fetchall("PRAGMA foreign_keys = ON")
            # Whether deleted rows are overwritten by default depends on how SQLite was built.
            await self.writer.execute_fetchall("PRAGMA secure_delete = ON")
            # On the writer's connection, a read would see rows that may never be committed.
            self._reader = await self._connect()
            await self._reader.execute("PRAGMA query_only = ON")

    async def close(self) -> None:
        await self._opened.aclose()

    async def version(self) -> int:
        with _translated():
            [(application, version, tables)] = await self.writer.execute_fetchall(
                "SELECT *, (SELECT count(*) FROM sqlite_master)"
                " FROM pragma_application_id, pragma_user_version"
            )
        if tables and application != APPLICATION_ID:
            raise StoreError("it belongs to another program")
        return int(version)

    async def migrate(self, scripts: Sequence[str]) -> None:
        with _translated():
            await self.writer.execute_fetchall("PRAGMA journal_mode = WAL")
        if await self.version() < len(scripts):
            async with self._transaction():
                await self.writer.execute("BEGIN IMMEDIATE")
                for script in scripts[await self.version() :]:
                    for statement in _statements(for_backend(script, "sqlite")):
                        await self.writer.execute(statement)
                await self.writer.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                await self.writer.execute(f"PRAGMA user_version = {len(scripts)}")

    async def read(self, sql: str, parameters: Row) -> Sequence[Row]:
        with _translated():
            return list(await self._reader.execute_fetchall(sql, parameters))

    async def commit(self, batch: Batch) -> None:
        async with self._transaction():
            for statement, rows in batch:
                if await self._write_rows(statement.sql, rows) != len(rows) and statement.one_row:
                    raise Conflict("it was changed by another process")

    async def _write_rows(self, sql: str, rows: Sequence[Row]) -> int:
        """Returns how many were changed.

        A cursor left open would reset its cached statement whenever it was collected, even while the
        writer's thread was running that statement again.
        """
        async with self.writer.executemany(sql, rows) as cursor:
            return cursor.rowcount

    @asynccontextmanager
    async def scanning(self) -> AsyncIterator[Scan]:
        async def scan(table: str) -> AsyncIterator[Sequence[Row]]:
            async with self._reader.execute(f"SELECT * FROM {table}") as cursor:
                while rows := list(await cursor.fetchmany(CHUNK)):
                    yield rows

        with _translated():
            await self._reader.execute("BEGIN")
            try:
                yield scan
            finally:
                await self._reader.rollback()

    @asynccontextmanager
    async def loading(self) -> AsyncIterator[Insert]:
        async def insert(table: str, rows: Sequence[Row]) -> None:
            await self._write_rows(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows[0]))})", rows)

        async with self._transaction():
            yield insert

    async def faults(self) -> list[str]:
        damage = [line for (line,) in await self.read("PRAGMA integrity_check(5)", ()) if line != "ok"]
        orphans = {row[0] for row in await self.read("PRAGMA foreign_key_check", ())}
        return damage + [f"the table {table} has rows that belong to nothing" for table in sorted(orphans)]

    async def size(self) -> int:
        [(size,)] = await self.read(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", ()
        )
        return int(size)

    async def rewrite(self) -> None:
        """Leave nothing in the files but what the tables hold now."""
        async with self._transaction():
            # The full-text index keeps deleted words until it is merged.
            await self.writer.execute_fetchall(
                "INSERT INTO journal_index (journal_index) VALUES ('optimize')"
            )
        async with self._transaction():
            await self.writer.execute_fetchall("VACUUM")
        await self.empty_wal()

    async def empty_wal(self) -> None:
        """It holds earlier versions of pages, and the file holds others until it has been written back."""
        async with self._transaction():
            [(busy, _, _)] = await self.writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        if busy:
            raise Unavailable("another connection is using it")

    async def is_in_use(self) -> bool:
        """True if another process has the file open, in which case SQLite will not leave WAL mode."""
        await self.close()
        try:
            async with aiosqlite.connect(self.path, timeout=0) as alone:
                await alone.execute_fetchall("PRAGMA journal_mode = DELETE")
        except sqlite3.OperationalError:
            return True
        except sqlite3.DatabaseError:
            return False
        return False

    @asynccontextmanager
    async def _transaction(self) -> AsyncIterator[None]:
        async with self._writing:
            with _translated():
                try:
                    yield
                    await self.writer.commit()
                except BaseException:
                    await self.writer.rollback()
                    raise

    def _find(self, create: bool) -> None:
        """The file holds the seeds of running games, so only its owner may read it."""
        if self.path.is_file():
            return
        if not create:
            raise StoreError("there is no such file")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.path.open("ab").close()
        self.path.chmod(0o600)

    async def _connect(self) -> aiosqlite.Connection:
        connection = aiosqlite.connect(self.path, isolation_level="IMMEDIATE", timeout=LOCK_WAIT)
        # Otherwise a program that never closes the bot could never exit. Commits are durable as they are.
        connection._thread.daemon = True
        return await self._opened.enter_async_context(connection)


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the transaction, so scripts run a statement at a time."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
