"""What a click costs against Discord's limit, and what survives an edit or a deferral."""

import asyncio

import discord
import pytest

from db.backend import Statement
from engine.errors import StoreError
from tests.cogs.campaign.club import Club
from tests.support.world import labels


def counted(world):
    return sum(request.path.startswith("/channels/") for request in world.env.http_requests)


async def test_a_click_of_two_player_xanth_costs_little_more_than_the_new_tables(world):
    await world.open("xanth", world.alice, world.bob)
    before, clicks = counted(world), 20
    for _ in range(clicks):
        await (await world.awaited()).click(world.table(), label=labels(world.table())[0])
    assert (counted(world) - before) / clicks <= 0.65
    assert [bool(message.components) for message in world.channel.history()].count(True) == 1


async def test_an_edit_goes_to_the_channel_if_the_click_has_expired(world):
    await world.open("solo", world.alice)
    world.env.inject_error("PATCH", "/webhooks/*", status=401, code=50027)
    await world.alice.click(world.table(), label="rock")
    assert world.table().content.count("Played **rock**") == 1


async def test_an_edit_keeps_the_awaited_players_mention_and_allows_no_other(world):
    await world.open("solo", world.alice, content=(f"<@{world.bob.id}>",))
    await world.alice.click(world.table(), label=labels(world.table())[0])
    *_, (request, payload) = world.sent()
    assert (request.method, payload["allowed_mentions"]["users"]) == ("PATCH", [world.alice.id])
    assert world.pings() == []


async def test_a_deferred_answer_still_pings(world, monkeypatch):
    club = await Club(world).open()
    find = world.host.in_channel

    async def dawdle(*where):
        await asyncio.sleep(0.02)
        return await find(*where)

    monkeypatch.setattr("cogs.platform.reply.PATIENCE", 0.001)
    monkeypatch.setattr(world.host, "in_channel", dawdle)
    await club.slash(club.bob, "roll", dice="d20", to="gm")
    await club.slash(club.bob, "duel", player=club.carol)
    assert world.pings() == [club.gm.id, club.carol.id]


@pytest.mark.parametrize("by", ["command", "click"])
async def test_what_an_open_table_posted_just_before_a_crash_is_not_told_again(world, monkeypatch, by):
    async def crash(*arguments):
        raise StoreError("the power failed")

    club = await Club(world).open()
    await club.run(club.gm, "init add", name="Goblin")
    monkeypatch.setattr(world.host.store, "save_post", crash)
    await (club.run(club.gm, "init next") if by == "command" else club.press(club.gm, "Begin"))
    assert "power failed" in world.take_errors()
    await world.stay_down(200)
    await world.wait(20)
    await club.press(club.gm, "End turn")
    story = "\n".join(message.content for message in world.channel.history())
    assert [story.count(line) for line in ("for initiative", "Round 1", "Round 2")] == [1, 1, 1]
    assert sum("End turn" in labels(message) for message in world.channel.history()) == 1


async def test_a_damaged_record_of_what_was_posted_does_not_silence_the_table(world):
    await world.open("solo", world.alice)
    await world.bot.database.write([(Statement("UPDATE sessions SET post = ?"), (b"{{",))])
    await world.alice.click(world.table(), label="rock")
    story = "\n".join(message.content for message in world.channel.history())
    assert (story.count("sealed"), story.count("Played **rock**")) == (1, 1)


async def test_a_ping_that_fell_due_after_a_post_which_was_left_unrecorded_is_not_lost(world, monkeypatch):
    async def crash(*arguments):
        raise StoreError("the power failed")

    async def send_once(channel, *, nonce, **message):
        """As Discord does, and the simulator does not."""
        if nonce not in sent:
            sent[nonce] = await send(channel, nonce=nonce, **message)
            sent[nonce].mentions = message["allowed_mentions"].users or []
        return sent[nonce]

    sent, send = {}, discord.PartialMessageable.send
    monkeypatch.setattr(discord.PartialMessageable, "send", send_once)
    monkeypatch.setattr(world.host.store, "save_post", crash)
    await world.open("xanth", world.alice, world.bob)
    assert world.pings() == []
    for _ in range(10):
        await world.wait(10)
    assert "power failed" in world.take_errors()
    assert world.pings() == [(await world.awaited()).id]
