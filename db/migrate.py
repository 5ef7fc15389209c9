"""Brings a database up to date. Migration N is the file `migrations/NNNN_*.sql`, and runs once."""

import sqlite3
from collections.abc import Iterator, Sequence
from importlib.resources import files

import aiosqlite

from engine.errors import StoreError

APPLICATION_ID = 0x544B5052
"""'TKPR' in the file's header, which tells our databases from other programs'."""


def migrations() -> list[str]:
    scripts = sorted(files("db").joinpath("migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text(encoding="utf-8") for script in scripts if script.name.endswith(".sql")]


async def schema_version(connection: aiosqlite.Connection, latest: int) -> int:
    """The number of migrations applied. Refuses a database that this version must not touch."""
    [(application, version, tables)] = await connection.execute_fetchall(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    )
    if tables and application != APPLICATION_ID:
        raise StoreError("it belongs to another program")
    if version > latest:
        raise StoreError(f"it is from a newer Turnkeeper (schema {version}; this one knows {latest})")
    return int(version)


async def migrate(connection: aiosqlite.Connection, scripts: Sequence[str]) -> None:
    """Apply what is missing in one transaction, so that a failure or a second process does no harm."""
    if await schema_version(connection, len(scripts)) == len(scripts):
        return
    await connection.execute("BEGIN IMMEDIATE")
    try:
        for script in scripts[await schema_version(connection, len(scripts)) :]:
            for statement in _statements(script):
                await connection.execute(statement)
        await connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        await connection.execute(f"PRAGMA user_version = {len(scripts)}")
        await connection.commit()
    except BaseException:
        await connection.rollback()
        raise


def _statements(script: str) -> Iterator[str]:
    """`executescript` would commit the transaction, so scripts run a statement at a time."""
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
