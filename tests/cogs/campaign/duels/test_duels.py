from tests.cogs.campaign.club import Club
from tests.support.world import labels, text_of, whispered, widgets


async def test_a_duel_needs_no_session_and_no_dm_and_outlives_a_restart(world):
    club = Club(world)
    world.env.inject_error("POST", "/users/@me/channels", status=403, code=50007)
    await club.run(world.bob, "duel", player=world.carol, contest="picks")
    assert world.pings() == [world.carol.id]
    assert "not your duel" in whispered(await club.press(world.alice, "Accept"))
    await club.press(world.carol, "Accept")
    assert "picks **Paper**" in whispered(await club.press(world.bob, "Paper"))
    assert "**Paper**" not in club.seen_by(world.carol)
    await world.restart()
    assert "Waiting for **carol**" in await club.ask(world.carol, "duel")
    await club.press(world.carol, "Rock")
    assert club.last().endswith("🏆 **bob** wins the duel.")
    assert not any(labels(message) for message in world.channel.history(viewer=world.bob))
    assert "no duel" in await club.ask(world.carol, "duel")


async def test_whom_one_cannot_duel(club):
    assert "yourself" in await club.ask(club.bob, "duel", player=club.bob)
    assert "bot account" in await club.ask(club.bob, "duel", player=club.world.member("robot", bot=True))
    assert "not playing" in await club.ask(club.bob, "duel", player=club.world.member("dan"))
    elsewhere = club.world.guild.create_text_channel("elsewhere")
    assert "needs purses" in await club.ask(club.bob, "duel", where=elsewhere, player=club.carol, stake="5")


async def test_each_side_rolls_with_its_own_macros_and_a_double_click_counts_once(club):
    await club.run(club.bob, "character macro", name="might", dice="100")
    await club.run(club.carol, "character macro", name="might", dice="0")
    await club.run(club.bob, "duel", player=club.carol, dice="1d20+might", best_of=3)
    await club.press(club.carol, "Accept")
    await club.press(club.carol, "Roll")
    board = club.latest("Roll")
    await club.world.clicks(board, [(club.bob, widgets(board)[0].custom_id)] * 2)
    assert "**bob** 1–0 **carol**" in text_of(club.latest("Roll"))
    assert "Waiting for **bob** and **carol**" in text_of(club.latest("Roll"))


async def test_an_undone_challenges_button_cannot_accept_a_dearer_one(club):
    await club.run(club.gm, "gm grant", to="party", money="50")
    await club.run(club.bob, "duel", player=club.carol, stake="1")
    cheap = club.latest("Accept")
    accept = widgets(cheap)[0].custom_id
    await club.slash(club.bob, "game undo")
    await club.run(club.bob, "duel", player=club.carol, stake="50")
    [answer] = await club.world.clicks(cheap, [(club.carol, accept)])
    assert "That duel is over" in whispered(answer)
    assert await club.purses() == [0, 5000]
