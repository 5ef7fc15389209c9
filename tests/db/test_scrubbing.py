"""What has been erased is not in the bytes of the SQLite file or its WAL."""

import asyncio
import sqlite3
from contextlib import aclosing, closing
from random import Random

import pytest

from db.backend import Statement
from db.database import Database
from db.migrate import migrations
from db.stores import scrubbing
from db.stores.settings import Settings
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.journal.steps import erase, found, post
from tests.support.world import World

pytestmark = pytest.mark.sqlite

DAY = 86400
# The index shares a word's first letters with its neighbour's, so these leave them out.
TRACES = ("uetzal", "ylophone", "igwam")


@pytest.fixture(autouse=True)
def _build_that_keeps_deleted_rows(monkeypatch):
    connect = sqlite3.connect

    def connecting(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete = OFF").close()
        return connection

    monkeypatch.setattr(sqlite3, "connect", connecting)


def left_in(location, traces=TRACES):
    stored = b"".join(file.read_bytes() for file in location.parent.glob(f"{location.name}*"))
    return [trace for trace in traces if trace.encode() in stored]


async def leave_traces(world):
    club, user = await Club(world).open(), world.member("Quetzal")
    await club.run(user, "character new", name="Wigwam")
    for number in range(12):
        await post(club, user, f"Xylophone {number} " * 100)
        await post(club, club.bob, "Onward")
    assert "Xylophone" in await found(club, club.bob, "xylophone")
    return club, user


@pytest.mark.parametrize("large", [False, True])
async def test_a_users_erasure_leaves_no_copy(location, monkeypatch, large):
    if large:
        monkeypatch.setattr(scrubbing, "REWRITTEN_AT_ONCE", 0)
    async with World(location) as world:
        club, user = await leave_traces(world)
        await club.slash(user, "macro save", name="xylophone", dice="1d12")
        traces = (*TRACES, str(user.id))
        assert left_in(location, traces) == list(traces)
        await erase(club, user)
        if large:
            assert location.with_name(f"{location.name}-wal").stat().st_size < 50_000
            assert await Settings(world.bot.database).get("scrub")
            await world.skip(DAY + 60)
        assert left_in(location, traces) == []
        assert await Settings(world.bot.database).get("scrub") is None
        assert "Onward" in await found(club, club.bob, "onward")
        assert await world.bot.database.backend.faults() == []


async def test_a_servers_erasure_leaves_no_copy(location):
    async with World(location) as world:
        await leave_traces(world)
        await world.dispatch("guild_remove", world.bot.get_guild(world.guild.id))
        await world.skip(32 * DAY)
        assert left_in(location, (*TRACES, "Onward")) == []


async def test_what_an_earlier_version_freed_goes_with_the_migration(location):
    async with aclosing(Database(location)) as old:
        await old.backend.connect(create=True)
        await old.backend.migrate(migrations()[:11])
    with closing(sqlite3.connect(location, isolation_level=None)) as connection:
        connection.execute("INSERT INTO settings VALUES ('a', ?), ('b', 'Wigwam')", ("Quetzal " * 5000,))
        connection.execute(
            "INSERT INTO journal VALUES (1, 1, 1, 0, 0, '', 0, 0, 0, '', x'', 'xylophone', NULL)"
        )
        connection.executescript("DELETE FROM settings WHERE name < 'c'; DELETE FROM journal WHERE id = 1")
    assert left_in(location) == list(TRACES)
    async with Database(location):
        assert left_in(location) == []


async def test_no_copy_stays_in_a_page_that_was_rearranged(database):
    """Overwriting deleted rows is not enough for this one."""
    put = Statement(
        "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value"
    )
    luck = Random(1)
    for _ in range(6):
        names = luck.sample(range(2000), 1500)
        words = ((n, ("Onward " if n % 3 else "Quetzal ") * luck.randrange(1, 40)) for n in names)
        await database.write([(put, (str(n), text)) for n, text in words])
    await database.write([(Statement("DELETE FROM settings WHERE value LIKE 'Quetzal%'"), ())])
    await database.backend.empty_wal()
    assert left_in(database.location) == ["uetzal"]
    await scrubbing.note_erasure(database)
    await scrubbing.scrub_if_due(database, whatever_size=False)
    assert left_in(database.location) == []


async def test_writes_wait_for_a_rewrite(database):
    await scrubbing.note_erasure(database)

    async def writing():
        for number in range(50):
            await Settings(database).set("count", str(number))

    await asyncio.gather(writing(), scrubbing.scrub_if_due(database, whatever_size=True))
    assert await database.read("SELECT name, value FROM settings") == [("count", "49")]


async def test_a_reader_only_puts_it_off(location, monkeypatch, caplog):
    monkeypatch.setattr("db.sqlite.LOCK_WAIT", 0.05)
    async with Database(location) as database:
        await Settings(database).set("a", "Quetzal")
        with closing(sqlite3.connect(location, isolation_level=None)) as backup:
            backup.execute("BEGIN")
            backup.execute("SELECT * FROM settings").fetchall()
            await Settings(database).set("a", "")
            await scrubbing.note_erasure(database)
            await scrubbing.scrub_if_due(database, whatever_size=True)
        assert "until the daily clear-out" in caplog.text
        async with Database(location):
            assert left_in(location) == []
