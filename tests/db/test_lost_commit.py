"""A connection to PostgreSQL that drops at COMMIT, through a proxy of the test's own."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.cogs.campaign.club import Club
from tests.support.world import World, said

pytestmark = pytest.mark.postgres


class Proxy:
    def __init__(self, url):
        parts = urlsplit(url)
        self._options = parse_qs(parts.query)
        self._parts, self.plan, self.down = parts, None, False

    async def start(self):
        self.server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        user, port = self._parts.netloc.rpartition("@")[0], self.server.sockets[0].getsockname()[1]
        schema = self._options["search_path"][0]
        return f"postgresql://{user}@127.0.0.1:{port}{self._parts.path}?search_path={schema}&sslmode=disable"

    async def _serve(self, asked, client):
        port = self._parts.port or 5432
        answered, server = await (
            asyncio.open_unix_connection(f"{self._options['host'][0]}/.s.PGSQL.{port}")
            if "host" in self._options
            else asyncio.open_connection(self._parts.hostname, port)
        )
        back = asyncio.create_task(self._relay(answered, client))
        while (data := await asked.read(2**16)) and not self.down:
            if self.plan and b"COMMIT" in data:
                plan, self.plan = self.plan, None
                back.cancel()
                if plan != "before":
                    server.write(data)
                    await server.drain()
                self.down = plan == "after, for good"
                break
            server.write(data)
        back.cancel()
        client.close()
        server.close()

    async def _relay(self, source, target):
        while data := await source.read(2**16):
            target.write(data)
        target.close()


@pytest.mark.parametrize(
    ("plan", "answer", "purses"),
    [
        ("after", "pays", [7000, 3000]),
        ("before", "did not count", [10000, 0]),
        ("after, for good", "cannot tell whether that counted", [7000, 3000]),
    ],
)
async def test_the_player_is_told_what_became_of_a_payment(location, monkeypatch, plan, answer, purses):
    proxy = Proxy(location)
    async with World(await proxy.start()) as world:
        club = await Club(world).open()
        await club.run(club.gm, "gm grant", to="Brom", money="100 gp")
        monkeypatch.setattr("db.postgres.WAITS", [0] * 50)
        proxy.plan = plan
        assert answer in said(await club.slash(club.bob, "character pay", to="Cora", amount="30"))
        proxy.down = False
        assert bool(world.take_errors()) == (plan != "after")
        assert await club.purses() == purses
    proxy.server.close()
