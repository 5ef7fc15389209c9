import json
import re

import discord
import pytest
from discord import app_commands

from decks.content import Card, Deck
from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, said, whispered

SAMPLES = {
    discord.AppCommandOptionType.string: "1",
    discord.AppCommandOptionType.integer: 1,
    discord.AppCommandOptionType.attachment: ("campaign.json", b"{}"),
}


async def exported(club):
    [file] = answer_to(await club.slash(club.gm, "gm export")).message.attachments
    return await club.world.as_the_bot(file.read())


async def test_every_gm_command_refuses_a_player(club):
    """All that are under /gm, that keep the library, or whose description says that they are the GM's."""
    await club.run(club.gm, "init add", name="1")
    await club.run(club.gm, "gm shop open", shop="1")
    samples = SAMPLES | {
        discord.AppCommandOptionType.user: club.bob,
        discord.AppCommandOptionType.channel: club.channel,
    }
    commands = [
        command
        for command in club.world.bot.tree.walk_commands()
        if isinstance(command, app_commands.Command)
        if command.qualified_name.startswith("gm ")
        or command.description.startswith("GM:")
        or "library" in command.module
    ]
    revision = (await club.world.snapshot()).session.revision
    for command in commands:
        options = {
            option.display_name: samples[option.type] for option in command.parameters if option.required
        }
        assert re.match("Only .*GM", await club.ask(club.bob, command.qualified_name, **options)), (
            command.name
        )
    assert whispered(await club.press(club.bob, "GM's view")) == "Only the GM can do that."
    assert len(commands) >= 35
    assert (await club.world.snapshot()).session.revision == revision


async def test_an_undo_says_before_and_after_that_the_last_gm_stays_one(club):
    await club.run(club.gm, "gm grant", to="Cora", money="5 gp")
    await club.run(club.gm, "gm co-gm", player=club.bob)
    await club.run(club.gm, "gm co-gm", player=club.gm, remove=True)
    for told in (await club.ask(club.bob, "game undo", moves=3), await club.undo(club.bob, 3)):
        undone, stands = told.split("No undo changes this:")
        assert ("grants" in undone, "🎩" in undone) == (True, False)
        assert stands.split("\n")[1:3] == ["🎩 **alice** is no longer a GM.", "🎩 **bob** is now a GM."]
    assert (await club.world.snapshot()).session.gms == (club.bob.id,)


async def test_co_gms_come_and_go_and_no_undo_brings_one_back(club):
    async def gms():
        return (await club.world.snapshot()).session.gms

    await club.run(club.gm, "gm co-gm", player=club.bob)
    await club.run(club.gm, "gm co-gm", player=club.gm, remove=True)
    assert (await club.undo(club.bob)).startswith("No undo changes this")
    assert await gms() == (club.bob.id,)
    assert "needs a GM" in await club.ask(club.bob, "gm co-gm", player=club.bob, remove=True)
    await club.undo(club.bob, 1)
    assert await gms() == (club.bob.id,)
    await club.run(club.bob, "gm co-gm", player=club.gm)
    await club.undo(club.bob)
    assert await gms() == (club.bob.id,)
    moderator = club.world.member("mod", manage_messages=True)
    assert "**carol** is now a GM" in await club.run(moderator, "gm co-gm", player=club.carol)


async def test_a_player_who_steps_away_is_left_out_of_deals(club):
    await club.press(club.carol, "Step away")
    await club.press(club.world.member("dan"), "Join")
    await club.run(club.world.member("onlooker"), "draw")
    assert "to **bob** and **dan**." in await club.run(club.gm, "deck deal", count=1)
    await club.run(club.gm, "gm excuse", player="bob")
    assert "to **dan**." in await club.run(club.gm, "deck deal", count=1)


async def test_a_table_moves_with_its_fight_to_a_free_channel(club):
    world = club.world
    busy, hall = map(world.guild.create_text_channel, ("busy", "hall"))
    shut = world.guild.create_text_channel(
        "shut", overwrites={club.gm: discord.PermissionOverwrite(send_messages=False)}
    )
    await world.open("xanth", club.bob, club.carol, channel=busy)
    await club.run(club.gm, "init add", name="Wolf")
    for command in ("gm move", "gm link"):
        assert "a game of its own" in await club.ask(club.gm, command, channel=busy)
        assert "You cannot post" in await club.ask(club.gm, command, channel=shut)
    assert "has moved" in await club.run(club.gm, "gm move", channel=hall)
    await club.press(club.gm, "Begin", hall)
    assert "**Wolf** is up" in club.last(hall)
    assert "no open table" in await club.ask(club.bob, "character show")


async def test_a_campaign_is_restored_at_a_table_with_other_seats_and_names(club):
    await club.shelve(Deck("Omens", tuple(Card(f"Omen {n}") for n in range(30))))
    await club.run(club.gm, "deck deal", count=2, deck="Omens")
    await club.run(club.gm, "gm grant", to="party", money="5", item="Rope")
    await club.run(club.gm, "gm shop open", shop="General store")
    await club.run(club.gm, "init add", name="Wolf", hp="7")
    await club.run(club.bob, "init join")
    await club.run(club.bob, "duel", player=club.carol, stake="2")
    looks = [
        (club.bob, "hand"),
        (club.bob, "init show"),
        (club.carol, "character show"),
        (club.carol, "shop"),
    ]
    before = [await club.ask(*look) for look in looks]
    data, session = await exported(club), (await club.world.snapshot()).session
    assert session.seed.encode() not in data
    assert all(
        pile["cards"] == sorted(pile["cards"]) for pile in json.loads(data)["campaign"]["decks"].values()
    )

    other = Club(club.world)
    other.channel = club.world.guild.create_text_channel("other")
    await other.run(club.carol, "game new", game="open")
    await other.run(club.carol, "character new", name="Someone else")
    assert "2 characters and 2 decks" in await other.restore(club.carol, ("c.json", data))
    # carol is the GM there, and so is shown the till too.
    assert [re.sub("\n(🔒 Its till.*|GM notes$)", "", await other.ask(*look)) for look in looks] == before
    assert await other.purses() == [500, 500]
    assert (await club.world.snapshot(other.channel)).session.gms == (club.carol.id,)
    await other.slash(club.carol, "game undo")
    assert "Someone else" in await other.ask(club.carol, "character show")


async def test_erased_names_stay_apart_through_a_restore(club):
    for item in ("Rope", "Lamp"):
        await club.run(club.gm, "gm grant", to="Brom", item=item)
    data = (await exported(club)).replace(b'"Rope"', b'"(erased)"').replace(b'"Lamp"', b'"(erased)"')
    await club.restore(club.gm, ("c.json", data))
    assert (await club.ask(club.bob, "character show")).count("🎒") == 2


async def test_commands_at_one_instant_each_get_their_own_answer(club):
    players = [club.gm, club.bob, club.carol]
    answers = await club.world.commands(players, {"id": "1", "name": "draw", "type": 1})
    assert [said(answer).split("**")[1] for answer in answers] == ["alice", "bob", "carol"]


async def test_a_spoiled_file_is_refused_with_its_cause(club):
    data = await exported(club)
    for old, new, cause in [
        (data, b"\xff\x00", "malformed"),
        (data, b"[]", "Expected"),
        (b'.51"', b'.50"', "a card is missing"),
        (b'"seat":1', b'"seat":9', "a player is missing"),
        (b'"seat":1', b'"seat":1,"purse":-1', "purse"),
        (b'"character":1', b'"character":7', "a character is missing"),
        (b'"name":"2 of Spades"', b'"name":"2 of Spades","count":999999999', "10,000 cards"),
        (b'"version":2', b'"version":99', "newer"),
    ]:
        assert old in data
        assert cause in await club.restore(club.gm, ("c.json", data.replace(old, new)))
    assert await exported(club) == data


@pytest.mark.parametrize("status", [503, 400])
async def test_a_move_that_discord_would_not_post_still_reaches_the_channel(club, status):
    await club.run(club.gm, "gm call", dice="1d20")
    await club.world.restart()
    club.world.env.inject_error("POST", "/channels/*/messages", status=status, code=0)
    await club.press(club.bob, "Roll")
    await club.world.wait(20)
    assert ("**Brom** rolls" if status == 503 else "It is in /game log") in club.last()


async def test_a_linked_channel_that_shuts_the_bot_out_holds_up_no_other(club):
    cellar = club.world.guild.create_text_channel("cellar")
    await club.slash(club.gm, "gm link", channel=cellar)
    await club.run(club.gm, "init start", where=cellar)
    await club.world.restart()
    club.world.env.inject_error("POST", f"/channels/{cellar.id}/messages", status=403, code=50013, times=99)
    await club.press(club.bob, "Join", cellar)
    assert "draws" in said(await club.slash(club.bob, "draw"))
    assert "**Brom**: " in await club.ask(club.bob, "game log")
