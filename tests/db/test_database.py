import asyncio
import os
import sqlite3
from contextlib import aclosing

import aiosqlite
import pytest

from db.backend import Duplicate, Statement
from db.database import Database
from db.migrate import migrations
from db.stores.sessions import KEPT_STATES
from db.stores.settings import Settings
from engine.errors import StoreError
from tests.support.hosting import ANN, answer, open_game

ADD = Statement("INSERT INTO settings VALUES (?, 'x')")


async def names(database):
    return {name for (name,) in await database.read("SELECT name FROM settings")}


async def traced(database):
    statements = []
    await database.backend.writer.set_trace_callback(statements.append)
    return statements


@pytest.mark.sqlite
async def test_no_cursor_is_left_open_to_reset_a_later_write(database, monkeypatch):
    cursors, make = [], aiosqlite.Cursor.__init__

    def noting(self, connection, cursor):
        cursors.append(self)
        make(self, connection, cursor)

    monkeypatch.setattr(aiosqlite.Cursor, "__init__", noting)
    await database.write([(ADD, ("one",))])
    [cursor] = cursors
    with pytest.raises(sqlite3.ProgrammingError, match="closed cursor"):
        await cursor.fetchone()


@pytest.mark.sqlite
async def test_commits_are_durable(database):
    connection = database.backend.writer
    assert await connection.execute_fetchall("SELECT * FROM pragma_journal_mode, pragma_synchronous") == [
        ("wal", 2)
    ]


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
@pytest.mark.sqlite
async def test_only_its_owner_can_read_the_file(database):
    assert database.location.stat().st_mode & 0o077 == 0


@pytest.mark.sqlite
async def test_waiting_jobs_share_a_commit(database):
    statements = await traced(database)
    await asyncio.gather(*(database.write([(ADD, (str(n),))]) for n in range(100)))
    assert (statements.count("COMMIT"), len(await names(database))) == (1, 100)


async def test_one_bad_job_fails_alone_and_whole(database):
    jobs = [[(ADD, ("a",))], [(ADD, ("half",)), (ADD, ("a",))], [(ADD, ("b",))]]
    results = await asyncio.gather(*map(database.write, jobs), return_exceptions=True)
    assert [type(result) for result in results] == [type(None), Duplicate, type(None)]
    assert await names(database) == {"a", "b"}


@pytest.mark.sqlite
async def test_a_reader_never_sees_an_unfinished_write(database):
    await database.backend.writer.execute(ADD.sql, ("a",))
    assert await names(database) == set()


async def test_old_states_are_pruned_and_the_log_is_kept(host, database):
    session = await open_game(host, "solo", ANN)
    for _ in range(3 * KEPT_STATES):
        await answer(host, session, ANN)
    assert KEPT_STATES <= await database.value("SELECT count(*) FROM states") <= 2 * KEPT_STATES
    assert await database.value("SELECT count(*) FROM log") == 3 * KEPT_STATES + 1


def add_migration(monkeypatch, script):
    scripts = [*migrations(), script]
    monkeypatch.setattr("db.database.migrations", lambda: scripts)


async def test_a_new_migration_runs_once_after_a_backup_and_keeps_the_data(database, monkeypatch, tmp_path):
    await Settings(database).set("kept", "a")
    add_migration(monkeypatch, "UPDATE settings\nSET value = value || ';';\n-- The end.\n")
    for _ in range(2):
        async with Database(database.location) as later:
            assert await Settings(later).get("kept") == "a;"
    [saved] = tmp_path.rglob("*-schema-*.sqlite3")
    async with aclosing(await Database(saved).open(as_it_is=True)) as before:
        assert await Settings(before).get("kept") == "a"


async def test_a_failed_migration_changes_nothing(database, monkeypatch):
    await Settings(database).set("kept", "a")
    add_migration(monkeypatch, "DELETE FROM settings;\nSELECT * FROM nowhere;")
    with pytest.raises(StoreError, match="nowhere"):
        await Database(database.location).open()
    assert await names(database) == {"kept"}


async def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.sqlite3"
    async with Database(path):
        pass
    connection = sqlite3.connect(path)
    connection.execute("PRAGMA user_version = 999")
    connection.close()
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer Turnkeeper"):
        await Database(path).open()
    assert path.read_bytes() == before


async def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path):
    text, foreign = tmp_path / "notes.txt", tmp_path / "other.db"
    text.write_text("Shopping list: " * 20)
    connection = sqlite3.connect(foreign)
    connection.execute("CREATE TABLE theirs (x)")
    connection.close()
    for path, why in ((text, "not a database"), (foreign, "another program")):
        before = path.read_bytes()
        with pytest.raises(StoreError, match=why):
            await Database(path).open()
        assert path.read_bytes() == before


async def test_the_migration_takes_importers_ids_out_of_secret_tables_keys(location):
    one, two = "80351110224678912", "913456789012345678"
    rows = [  # The server, the name, the key as released, and the key afterwards.
        (1, "Plot (secret)", "plot (secret)", "plot (secret)"),
        (1, "Plot (secret)", f"plot (secret) #{one}", "plot (secret) #2"),
        (1, "Plot (Secret)", f"plot (secret) #{two}", "plot (secret) #3"),
        (2, "Plot (secret) #2", "plot (secret) #2", "plot (secret) #2"),
        (2, "Plot (secret)", f"plot (secret) #{one}", "plot (secret) #3"),
        (3, f"Ids (secret) #{one}", f"ids (secret) #{one}", f"ids (secret) #{one}"),
    ]
    put = Statement(
        "INSERT INTO library (guild, kind, folded, name, summary, bytes, content)"
        " VALUES (?, 'table', ?, ?, '', ?, ?)"
    )
    async with aclosing(Database(location)) as old:
        await old.backend.connect(create=True)
        await old.backend.migrate(migrations()[:11])
        await old.backend.commit([(put, [(row[0], row[2], row[1], n, b"{}") for n, row in enumerate(rows)])])
    async with Database(location) as database:
        keys = await database.read("SELECT folded FROM library ORDER BY bytes")
    assert [key for (key,) in keys] == [row[3] for row in rows]
