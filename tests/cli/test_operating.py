import asyncio
import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cli.damaged import delete_damaged
from db.backend import Statement
from db.database import Database
from engine.errors import Refusal
from services.config import load_config
from tests.fixtures.playing import FIXTURES, play_on
from tests.support.command_line import turnkeeper
from tests.support.hosting import ANN, Clock, answer, new_host, open_game
from tests.support.postgres import empty_schema


def configure(location):
    Path("config.yaml").write_text(f"token: a.b.c\ndatabase: '{location}'")


async def run(*arguments):
    return await asyncio.to_thread(turnkeeper, *arguments)


async def moves_in(location, session):
    async with Database(location) as database:
        return (await new_host(database, Clock()).get(session)).session.moves


async def test_a_backup_made_during_play_opens_whole(host, database):
    configure(database.location)
    session = await open_game(host, "solo", ANN)
    backing_up = asyncio.create_task(run("backup", "saved.sqlite3"))
    while not backing_up.done():
        await answer(host, session, ANN)
    assert backing_up.result().returncode == 0
    async with Database(Path("saved.sqlite3")) as saved:
        moves = (await new_host(saved, Clock()).get(session)).round - 1
        assert await saved.value("SELECT count(*) FROM log") == moves + 1 > 1
    assert "already exists" in (await run("backup", "saved.sqlite3")).stderr


async def test_a_restore_waits_for_the_bot_to_stop_and_keeps_what_it_replaces(tmp_path):
    configure(file := tmp_path / "games.sqlite3")
    async with Database(file) as database:
        host = new_host(database, Clock())
        session = await open_game(host, "solo", ANN)
        await run("backup", "saved.sqlite3")
        await answer(host, session, ANN)
        assert "Stop the bot" in (await run("restore", "saved.sqlite3")).stderr
    assert "not a database" in (await run("restore", "config.yaml")).stderr
    assert (await run("restore", "saved.sqlite3")).returncode == 0
    [replaced] = tmp_path.glob("games-replaced-*.sqlite3")
    assert (await moves_in(file, session), await moves_in(replaced, session)) == (0, 1)

    file.write_text("Overwritten by mistake. " * 100)
    assert (await run("restore", replaced)).returncode == 0
    assert await moves_in(file, session) == 1


@pytest.mark.postgres
async def test_an_installation_is_copied_to_postgres_and_plays_on(tmp_path):
    async with Database(file := tmp_path / "games.sqlite3") as database:
        session = await open_game(new_host(database, Clock()), "xanth", ANN, computers=1)
    with empty_schema() as url:
        assert "with 1 session," in (await run("db", "copy", file, url)).stdout
        assert "not empty" in (await run("db", "copy", file, url)).stderr
        async with Database(url) as database:
            await answer(new_host(database, Clock()), session, ANN)
        configure(url)
        assert "Replayed 1 move." in (await run("doctor", "--replay")).stdout


async def test_a_copy_that_differs_from_its_source_is_reported(database, tmp_path, monkeypatch):
    await open_game(new_host(database, Clock()), "solo", ANN)
    async with Database(tmp_path / "target.sqlite3") as target:
        trigger = "CREATE TRIGGER spoil AFTER INSERT ON log BEGIN UPDATE log SET entry = x'00'; END"
        await target.backend.writer.execute(trigger)
    with pytest.raises(Exception, match="table log differs"):
        await database.copy_to(Database(target.location))


async def test_the_doctor_passes_a_sound_installation_and_names_a_broken_game(tmp_path):
    configure(file := tmp_path / "games.sqlite3")
    assert ((await run("doctor")).returncode, file.exists()) == (0, False)
    async with Database(file) as database:
        session = await open_game(new_host(database, Clock()), "xanth", ANN, computers=1)
    assert (await run("doctor", "--replay")).returncode == 0
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute(
            """UPDATE states SET state = CAST(replace(state, '"round":1', '"round":9') AS BLOB)"""
        )
    done = await run("doctor", "--replay")
    assert (done.returncode, f"PROBLEM Session {session:x}: its moves do not lead" in done.stdout) == (
        1,
        True,
    )
    assert "a.b.c" not in done.stdout


async def test_the_doctor_counts_the_moves_that_it_replayed_and_those_that_it_could_not(tmp_path):
    configure(file := tmp_path / "games.sqlite3")
    file.write_bytes(gzip.decompress((FIXTURES / "mid-fight" / "schema-5.sqlite3.gz").read_bytes()))
    async with Database(file) as database:
        host = new_host(database, Clock())
        [session] = await host.store.all_sessions(finished=True)
        await play_on(host, session, 3)
    told = " ".join((await run("doctor", "--replay")).stdout.split())
    assert (
        "Replayed 3 moves. 14 more were read and not replayed, as they were made under older rules." in told
    )


async def test_the_doctor_names_the_first_releases_damaged_tables(tmp_path):
    configure(file := tmp_path / "games.sqlite3")
    folder = FIXTURES / "schema-5-rules-7-every-tag"
    file.write_bytes(gzip.decompress((folder / "games.sqlite3.gz").read_bytes()))
    tables = json.loads(gzip.decompress((folder / "tables.json.gz").read_bytes()))
    before = await run("doctor")
    assert before.returncode == 1
    assert {name for name, number in tables.items() if f"{number:x} has lost" in before.stdout} == {
        "aged",
        "orphaned",
    }


async def test_only_a_game_that_will_not_load_can_be_deleted(host, database):
    configure(database.location)
    session, config = await open_game(host, "xanth", ANN, computers=1), load_config()
    with pytest.raises(Refusal, match="That game opens"):
        await delete_damaged(config, f"{session:x}")
    await database.write([(Statement("UPDATE sessions SET record = ?"), (b"{",))])
    assert "Deleted" in await delete_damaged(config, f"{session:x}")
    assert await database.value("SELECT count(*) FROM log") == 0
