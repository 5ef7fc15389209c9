import discord
import pytest
import yarl
from hypothesis import settings

pytest.register_assert_rewrite("tests.support")

from db.database import Database  # noqa: E402
from tests.support.hosting import Clock, new_host  # noqa: E402
from tests.support.world import World  # noqa: E402

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=100)
settings.load_profile("seeded")

# Nothing can listen on port 0, so no test can reach Discord by accident.
discord.http.Route.BASE = "http://127.0.0.1:0/api/v10"
discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL("ws://127.0.0.1:0/")


@pytest.fixture(autouse=True)
def _own_environment(monkeypatch, tmp_path):
    """Keeps the developer's token, config and saved games out of every test."""
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def database(tmp_path):
    async with Database(tmp_path / "games.sqlite3") as database:
        yield database


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def host(database, clock):
    return new_host(database, clock)


@pytest.fixture
async def world(tmp_path):
    """The real bot in a simulated server, with alice, bob and carol in #table."""
    async with World(tmp_path) as world:
        yield world
