import asyncio
import time

import pytest

from cogs.campaign.outlet import OpenTableOutlet
from cogs.platform.gate import AT_ONCE, BURST
from tests.support.world import said, whispered

HELP = {"id": "1", "type": 1, "name": "help"}


async def test_a_flood_is_slowed_with_a_clear_message_and_nobody_else_is(world):
    world.bot.gate.burst = BURST
    *flood, other = await world.commands([world.alice] * 100 + [world.bob], HELP)
    assert sum("too quickly" in whispered(result) for result in flood) == 100 - BURST
    assert "too quickly" not in said(other)
    await world.wait(1)
    assert "too quickly" not in said(await world.alice.slash(world.channel, "help"))


async def test_quick_play_is_not_a_flood(world):
    world.bot.gate.burst = 5
    await world.open("solo", world.alice)
    for _ in range(30):
        await world.alice.click(world.table(), label="rock")
    assert (await world.snapshot()).session.moves == 30


async def test_one_users_slow_commands_take_turns_while_others_go_ahead(world, monkeypatch):
    working, seen = [], []

    async def slow(user):
        working.append(user)
        seen.append(list(working))
        await asyncio.to_thread(time.sleep, 0.01)
        working.remove(user)
        return []

    monkeypatch.setattr(world.host.store, "sessions_of", slow)
    await world.commands([world.alice] * 10 + [world.bob], {**HELP, "name": "games"})
    assert max(at_once.count(world.alice.id) for at_once in seen) == AT_ONCE
    assert world.bob.id in seen[AT_ONCE]


async def test_a_server_has_a_limit_on_open_games(world, monkeypatch):
    monkeypatch.setattr("engine.hosting.host.MOST_SESSIONS", 1)
    await world.open("solo", world.alice, channel=world.guild.create_text_channel("other"))
    assert "which is the most" in whispered(await world.bob.slash(world.channel, "game new", game="xanth"))


async def test_hung_posts_hold_up_nothing_else_of_their_player(world, monkeypatch):
    await world.alice.slash(world.channel, "game new", game="open")
    elsewhere, show = asyncio.Event(), OpenTableOutlet.show

    async def hang(*arguments):
        await elsewhere.wait()
        return await show(*arguments)

    async def sessions_of(user):
        elsewhere.set()
        return []

    monkeypatch.setattr(OpenTableOutlet, "show", hang)
    monkeypatch.setattr(world.host.store, "sessions_of", sessions_of)
    names = ["draw"] * AT_ONCE + ["games"]
    *draws, games = await world.commands([world.alice] * len(names), *({**HELP, "name": n} for n in names))
    assert games.response
    assert not any(draw.ephemeral for draw in draws)


@pytest.mark.parametrize("fault", ["raises", "hangs"])
async def test_an_autocomplete_that_fails_is_answered(world, monkeypatch, fault):
    async def listed(guild):
        if fault == "raises":
            raise KeyError("broken")
        await asyncio.sleep(0.1)
        assert all(each.responded for each in world.env.backend.interactions.values())
        return []

    monkeypatch.setattr("cogs.platform.gate.SUGGESTING", 0.01)
    monkeypatch.setattr(world.bot.app.games, "listed", listed)
    assert await world.alice.autocomplete(world.channel, "game rules", "game", "x") == []
    assert ("broken" in world.take_errors()) == (fault == "raises")
