import pytest

from engine.errors import Refusal
from services.people.pings import TO_ALL, TO_ONE, PingLimit
from tests.cogs.campaign.club import Club
from tests.support.hosting import Clock
from tests.support.world import answer_to, labels, menus, said, whispered


async def open_sessions(world):
    return await world.host.store.count_open(world.guild.id)


async def test_challenges_that_nobody_takes_up_run_out(world):
    for _ in range(TO_ONE + 3):
        last = await world.alice.slash(world.channel, "duel", player=world.bob)
    assert "Wait 60 minutes" in whispered(last)
    assert (world.pings(), await open_sessions(world)) == ([world.bob.id] * TO_ONE, TO_ONE)
    await Club(world).press(world.bob, "Accept")
    assert not (await world.alice.slash(world.channel, "duel", player=world.bob)).ephemeral


async def test_offers_of_a_seat_run_out_and_can_still_be_withdrawn(world):
    await world.open("xanth", world.alice, world.bob)
    for _ in range(TO_ONE + 1):
        last = await world.alice.slash(world.channel, "game replace", seat="1", player=world.carol)
    assert ("Wait 60 minutes" in whispered(last), world.pings().count(world.carol.id)) == (True, TO_ONE)
    await world.alice.slash(world.channel, "game replace", seat="1", player=world.alice)
    assert (await world.snapshot()).session.seats[0].offered_to is None


async def test_offers_to_trade_run_out_until_one_is_accepted(world):
    club = await Club(world).open()
    await club.run(club.gm, "loot setup", trading=True)
    for item in ("Heron Bow", "Nettle Tonic"):
        await club.run(club.gm, "loot grant", to="Brom", item=item)
    for _ in range(TO_ONE):
        await club.run(club.bob, "loot trade", to="Cora", item="Heron Bow")
    assert "Wait 60 minutes" in await club.ask(club.bob, "loot trade", to="Cora", item="Heron Bow")
    await club.press(club.carol, "Accept")
    await club.run(club.bob, "loot trade", to="Cora", item="Nettle Tonic")


async def test_secret_rolls_are_all_made_but_stop_pinging_a_gm_who_opens_none(world):
    await world.alice.slash(world.channel, "game new", game="open")
    for _ in range(TO_ONE + 2):
        assert "1d20" in whispered(await world.bob.slash(world.channel, "roll", dice="1d20", to="gm"))
    assert (world.pings(), "not pinged" in world.table().content) == ([world.alice.id] * TO_ONE, True)
    await world.alice.click(world.table(), label="See the roll")
    await world.bob.slash(world.channel, "roll", dice="1d20", to="gm")
    assert len(world.pings()) == TO_ONE + 1


def test_challenges_are_limited_over_all_targets_for_an_hour_and_refused_ones_are_free():
    clock = Clock()
    challenges = PingLimit(clock, "challenges")
    for rival in range(TO_ALL):
        with pytest.raises(Refusal, match="no purse"), challenges.making(1, rival):
            raise Refusal("no purse")
        with challenges.making(1, rival):
            pass
    with pytest.raises(Refusal, match="to others"), challenges.making(1, 99):
        pass
    clock.now += 3600
    with challenges.making(1, 99):
        pass


async def test_a_member_has_a_share_which_others_cannot_use_up(world, monkeypatch):
    monkeypatch.setattr("engine.hosting.host.SHARE", 2)
    for _ in range(2):
        await world.alice.slash(world.channel, "duel", player=world.bob)
    await world.restart()
    refused = await world.alice.slash(world.channel, "game new", game="xanth", thread=True)
    assert ("one member's share" in whispered(refused), world.channel.threads) == (True, [])
    assert not (await world.bob.slash(world.channel, "game new", game="xanth")).ephemeral


async def test_a_moderator_lists_sessions_and_ends_one_or_all_of_a_members(world, monkeypatch):
    monkeypatch.setattr("cogs.server.moderating.PAGE", 3)
    mod = world.member("mod", manage_messages=True)
    for _ in range(4):
        await world.alice.slash(world.channel, "duel", player=world.bob)
    await world.bob.slash(world.channel, "game new", game="xanth")
    listed = await mod.slash(world.channel, "server sessions")
    assert f"<@{world.alice.id}> (4)" in whispered(listed)
    assert "5. **" in said(await mod.click(answer_to(listed).message, label="Older"))

    page = answer_to(await mod.slash(world.channel, "server sessions", member=world.alice)).message
    [menu] = menus(page)
    forged = [(world.carol, f"tk:mod_end:{world.alice.id}:0"), (mod, "tk:mod_end:0:0")]
    refusals = [whispered(each) for each in await world.clicks(world.table(), forged)]
    assert ("Only a moderator" in refusals[0], await open_sessions(world)) == (True, 5)
    asked = answer_to(await mod.select(page, [menu.options[0].value], custom_id=menu.custom_id)).message
    page = answer_to(await mod.click(asked, label="End")).message
    assert "End all 3…" in labels(page)
    asked = answer_to(await mod.click(page, label="End all 3…")).message
    assert "Ended 3 sessions" in said(await mod.click(asked, label="End"))
    assert (await open_sessions(world), (await world.snapshot()).session.status) == (1, "lobby")
    assert not any("Accept" in labels(message) for message in world.channel.history())


async def test_players_are_told_that_a_moderator_ended_their_game(world):
    mod = world.member("mod", manage_messages=True)
    await world.open("xanth", world.alice, world.bob)
    page = answer_to(await mod.slash(world.channel, "server sessions")).message
    [menu] = menus(page)
    asked = answer_to(await mod.select(page, [menu.options[0].value], custom_id=menu.custom_id)).message
    await mod.click(asked, label="End")
    assert any("A moderator ended it." in message.content for message in world.channel.history())


async def test_the_keepers_role_lasts_and_limits_open_tables_but_not_games(world):
    mod, role = world.member("mod", manage_guild=True), world.guild.create_role("**GMs")
    keeper = world.guild.add_member(world.env.create_user("keeper"), roles=[role])
    assert "Only a moderator" in whispered(await keeper.slash(world.channel, "server keepers", role=role))
    await mod.slash(world.channel, "server keepers", role=role)
    await world.stay_down(3 * 86400)

    async def opens(member, game):
        return await member.slash(world.guild.create_text_channel("new"), "game new", game=game)

    assert "\\*\\*GMs" in whispered(await opens(world.alice, "open"))
    for member, game in ((world.alice, "xanth"), (keeper, "open"), (mod, "open")):
        assert not (await opens(member, game)).ephemeral
    everyone = await mod.slash(world.channel, "server keepers", role=world.guild.default_role)
    assert whispered(everyone).startswith("Everybody")
    assert not (await opens(world.alice, "open")).ephemeral
