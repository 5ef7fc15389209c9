"""A host's clock that runs eight hours fast, and is then corrected."""

import pytest

from cogs import client
from engine.hosting.timing.hours import HOUR
from tests.support.world import labels


@pytest.mark.parametrize("restarted", [False, True])
async def test_computers_play_on_after_the_clock_is_corrected(world, monkeypatch, restarted):
    error = 8 * HOUR
    true = client.now
    monkeypatch.setattr("cogs.client.now", lambda: true() + error)
    await world.restart()
    old = await world.open("xanth", world.alice, computers=1, pace="1d")
    error = 0
    await (world.restart() if restarted else world.wait(40))
    assert not await world.bot.database.read("SELECT 1 FROM outages WHERE ended > ?", world.now)
    assert (await world.host.get(old)).session.due < world.now + 13 * HOUR
    channel = world.guild.create_text_channel("new")
    await world.open("xanth", world.bob, computers=1, channel=channel)
    for member, where in ((world.alice, world.channel), (world.bob, channel)):
        while (await world.snapshot(where)).round < 3:
            assert (await world.snapshot(where)).session.awaited == (member.id,)
            await member.click(world.table(where), label=labels(world.table(where))[0])
