"""The real process, against a server on 127.0.0.1."""

import asyncio
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from db.database import Database
from tests.support.crashing import audit, crash_repeatedly, next_click, slow_games, watch
from tests.support.hosting import new_host
from tests.support.loopback import BRISK, TOKEN, Loopback, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals and limits")


@pytest.fixture
async def discord(location):
    Path("config.yaml").write_text(f"database: '{location}'\nlog_level: debug")
    async with Loopback() as discord:
        yield discord


async def stored(location, session):
    async with Database(location) as database:
        return (await new_host(database, time.time).get(session)).session


async def move(discord, place):
    """Click, wait until the table shows the result, and return the interaction."""
    click = await until(lambda: next_click(discord, place))
    interaction = await discord.click(place, *click)
    await until(lambda: next_click(discord, place) not in (None, click))
    return interaction


async def test_kill_9_under_load_loses_nothing_and_repeats_nothing(discord, location):
    moves = await crash_repeatedly(discord, location, kills=3, games=4, kinds=("xanth", "open"))
    assert (set(+moves), moves.total() > 12) == ({"xanth", "open"}, True)


async def test_discords_faults_lose_nothing_and_the_log_holds_no_secret(discord, location):
    [(session, place)] = (await slow_games(location, [1])).items()
    process = await discord.start()
    await move(discord, place)
    for status, code, path in (
        (429, 0, "messages"),
        (503, 0, "messages"),
        (500, 0, "messages"),
        (404, 10062, "callback"),
    ):
        for method in ("POST", "PATCH") if path == "messages" else ("POST",):
            discord.fail(method, path, status, code)
        await move(discord, place)
        await move(discord, place)
    await discord.sockets[0][0].close(code=4000)
    await until(lambda: discord.resumes and discord.sockets[0])
    await move(discord, place)

    process.terminate()
    log = (await process.communicate())[0].decode()
    async with Database(location) as database:
        assert await database.value("SELECT count(interaction) FROM log") == 10
    assert "Could not post" in log
    assert f"Saved Session({session:x}, xanth" in log
    assert not any(secret in log for secret in (TOKEN, (await stored(location, session)).seed, "Traceback"))


@pytest.mark.sqlite
async def test_a_locked_database_and_a_full_disk_are_explained_and_play_goes_on(discord, location):
    import resource

    [(session, place)] = (await slow_games(location, [1])).items()
    process = await discord.start(before=f"{BRISK}\nimport db.sqlite\ndb.sqlite.LOCK_WAIT = 2")
    click = await until(lambda: next_click(discord, place))
    before = (await stored(location, session)).moves

    with closing(sqlite3.connect(location)) as other:
        other.execute("BEGIN IMMEDIATE")
        locked = await discord.click(place, *click)
        await until(lambda: len(discord.answers.get(locked, ())) == 2)
    deferral, excuse = discord.answers[locked]
    assert (deferral["type"], "database is locked" in excuse["data"]["content"]) == (6, True)

    # With no room to write, the kernel refuses the bot as it would on a full disk.
    limits = resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    assert "did not count" in await discord.answer_to(await discord.click(place, *click))
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, limits)
    assert (await stored(location, session)).moves == before
    await move(discord, place)


async def test_sigterm_finishes_the_moves_in_flight(discord, location):
    places = await slow_games(location, [1] * 6)
    slow_disk = (
        "import asyncio, db.stores.sessions\n"
        "save = db.stores.sessions.Sessions.save\n"
        "async def dawdle(self, write):\n"
        "    if write.interaction: print('saving', flush=True); await asyncio.sleep(0.2)\n"
        "    await save(self, write)\n"
        "db.stores.sessions.Sessions.save = dawdle"
    )
    process = await discord.start(before=f"{BRISK}\n{slow_disk}")
    await until(lambda: all(next_click(discord, place) for place in places.values()))
    clicks = [await discord.click(place, *next_click(discord, place)) for place in places.values()]
    await process.stdout.readuntil(b"saving")
    process.terminate()
    assert await process.wait() == 0
    async with Database(location) as database:
        counted = {number for (number,) in await database.read("SELECT interaction FROM log")}
        assert await database.value("SELECT count(*) FROM sessions WHERE posted < revision") == 0
    assert all(click in counted and click in discord.answers for click in clicks)


async def test_two_processes_given_the_same_clicks_double_no_move_and_no_notice(discord, location):
    places, shown = await slow_games(location, [1] * 4), watch(discord)
    # A lease as short as the other tests' would run out on a busy machine.
    patient = f"{BRISK}\ndb.stores.sessions.LEASE = 30"
    await asyncio.gather(discord.launch(before=patient), discord.launch(before=patient))
    await until(lambda: len(discord.sockets.get(0, ())) == 2)
    for _ in range(5):
        await asyncio.gather(*(move(discord, place) for place in places.values()))
    await audit(discord, location, places, shown)
    async with Database(location) as database:
        assert await database.value("SELECT count(interaction) FROM log") == 20


async def test_each_process_looks_after_its_own_shards(discord, location):
    even, odd = (await slow_games(location, [2 << 22, 3 << 22])).values()
    for shard in (0, 1):
        Path(f"{shard}.yaml").write_text(f"database: '{location}'\nshard_count: 2\nshards: {shard}")
    await discord.start("--config", "1.yaml")
    click = await until(lambda: next_click(discord, odd))
    await discord.answer_to(await discord.click(odd, *click, shard=1))
    assert (list(discord.sockets), discord.table(even.channel)) == ([1], None)
    await discord.start("--config", "0.yaml")
    await move(discord, even)
