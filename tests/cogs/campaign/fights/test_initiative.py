import pytest

from tests.support.world import labels, text_of, whispered, widgets


async def test_a_round_pings_each_player_and_one_message_has_the_buttons(club):
    await club.run(club.bob, "character macro", name="init", dice="1d4+50")
    await club.run(club.gm, "init start")
    await club.press(club.bob, "Join")
    await club.run(club.carol, "init join", roll="40")
    await club.run(club.gm, "init add", name="Goblin", count=3, roll="+2", hp="1d4+900")
    await club.press(club.gm, "Begin")
    assert "not your turn" in whispered(await club.press(club.carol, "End turn"))
    board = club.latest("End turn")
    await club.world.clicks(board, [(club.bob, widgets(board)[0].custom_id)] * 2)
    assert "▶️ 40 · **Cora**" in club.last()
    assert club.world.pings() == [club.bob.id, club.carol.id]
    assert sum("End turn" in labels(message) for message in club.channel.history()) == 1
    assert (await club.run(club.gm, "init damage", targets="goblin", amount="2d6")).count("takes") == 3
    assert "Stunned** (2)" in await club.run(
        club.gm, "init effect", targets="Goblin 1, brom", name="Stunned", rounds=2
    )
    await club.slash(club.bob, "init show")
    assert "/90" not in club.seen_by(club.bob)
    assert "/90" in whispered(await club.press(club.gm, "GM's view"))
    assert "**Brom** · 8/9 HP" in await club.run(club.bob, "character counter", name="HP", value="8/9")
    await club.run(club.gm, "init end")
    assert not any("End turn" in labels(message) for message in club.channel.history(viewer=club.carol))


async def test_a_hidden_monster_is_in_nothing_that_players_get(club):
    assert "Lurker" in await club.ask(club.gm, "init add", name="Lurker", hp="9", hidden=True)
    assert "no fight" in await club.ask(club.bob, "init join")
    await club.run(club.gm, "init start")
    await club.press(club.gm, "Begin")
    await club.ask(club.gm, "init damage", targets="Lurker", amount="1d4")
    for command in ("init show", "game log", "game status"):
        await club.slash(club.bob, command)
    await club.ask(club.bob, "init damage", targets="Lurkey", amount="1")
    assert await club.bob.autocomplete(club.channel, "init damage", "targets", "") == []
    assert "Lurker" not in club.seen_by(club.bob)
    assert "**Lurker** appears" in await club.run(club.gm, "init reveal", targets="monsters")


async def test_threads_and_linked_channels_share_the_table_but_not_the_fight(club):
    thread, cellar = await club.world.thread(), club.world.guild.create_text_channel("cellar")
    assert "no open table" in await club.ask(club.gm, "init start", where=cellar)
    await club.slash(club.gm, "gm link", channel=cellar)
    for where, monster in ((club.channel, "Wolf"), (thread, "Bat"), (cellar, "Rat")):
        await club.run(club.gm, "init add", where=where, name=monster, roll="1")
        await club.press(club.bob, "Join", where)
    for where, monster in ((club.channel, "Wolf"), (thread, "Bat"), (cellar, "Rat")):
        order = text_of(club.latest("Begin", where))
        assert [name for name in ("Wolf", "Bat", "Rat", "Brom") if name in order] == [monster, "Brom"]
    await club.slash(club.gm, "gm link", channel=cellar, remove=True)
    assert "another channel" in whispered(await club.press(club.gm, "Begin", cellar))


async def test_an_undo_brings_the_order_back_with_working_buttons(club):
    await club.run(club.gm, "init add", name="Wolf")
    await club.press(club.gm, "Begin")
    await club.slash(club.gm, "game undo")
    await club.press(club.gm, "Begin")
    await club.run(club.gm, "init end")
    await club.slash(club.gm, "game undo")
    await club.press(club.gm, "End turn")
    assert "round 2" in club.last()


async def test_a_called_roll_uses_each_players_macros(club):
    await club.run(club.bob, "character macro", name="stealth", dice="1d1+20")
    await club.run(club.gm, "gm call", dice="stealth", reason="Past the guard", target=15)
    assert club.world.pings() == [club.bob.id, club.carol.id]
    await club.press(club.bob, "Roll")
    assert "= **21** ✅ Success" in text_of(club.latest("Roll"))
    assert "/character macro" in whispered(await club.press(club.carol, "Roll"))
    assert "loop" in await club.ask(club.carol, "character macro", name="stealth", dice="stealth+1")
    await club.slash(club.carol, "macro save", name="stealth", dice="1d1")
    assert "= **1** ❌ Failure" in await club.run(club.carol, "roll")
    assert "no roll" in await club.ask(club.carol, "roll")


async def test_a_call_that_nobody_could_roll_is_refused_before_it_pings(club):
    assert "nothing after it" in await club.ask(club.gm, "gm call", dice="1d20+")
    await club.ask(club.gm, "gm call", dice="3d6>4")
    assert club.world.pings() == []
    for dice in (
        "1d20+@dex",
        "Stealth adv",
        "(level)d6",
        "adv+wits",
        "max(str, dex)+d20",
        "2x luck",
        "d20 to hide",
    ):
        assert "The GM asks" in await club.run(club.gm, "gm call", dice=dice)


async def test_the_gm_opens_a_secret_calls_results_with_a_button(club):
    await club.run(club.gm, "gm call", dice="1d1+76", secret=True)
    await club.press(club.bob, "Roll")
    assert "**77**" not in whispered(await club.press(club.carol, "See the rolls"))
    await club.press(club.carol, "Roll")
    assert whispered(await club.press(club.gm, "See the rolls")).count("**77**") == 2


async def test_a_books_average_is_one_number_and_not_so_many_rolls(club):
    await club.slash(club.gm, "init add", name="Orc", hp="15 (2d8 + 6)")
    await club.slash(club.gm, "init damage", targets="Orc", amount="7 (2d6) fire damage")
    assert "8/15 HP" in await club.ask(club.gm, "init show")
    for hp in ("10/10", "0", "-5"):
        assert "Give HP as one number" in await club.ask(club.gm, "init add", name="Rat", hp=hp)


async def test_names_mentions_and_me_mix_in_a_list(club):
    await club.run(club.gm, "init start")
    for player in (club.bob, club.carol):
        await club.run(player, "init join")
    mixed = f"Cora <@{club.bob.id}>"
    assert (await club.run(club.gm, "init damage", targets=mixed, amount="2")).count("takes 2") == 2
    assert "**Brom** heals 1" in await club.run(club.bob, "init heal", targets="me", amount="1")
    await club.run(club.gm, "gm grant", to=mixed, money="1")
    assert await club.purses() == [100, 100]


@pytest.mark.parametrize("edited", [False, True])
async def test_after_a_crash_a_line_that_was_told_a_round_ago_is_told_once_more(club, world, edited):
    await club.run(club.gm, "init add", name="Rat", count=2, roll="5")
    for label in ("Begin", "End turn", "End turn"):
        await club.press(club.gm, label)
    session, panel = (await world.snapshot()).session.id, club.latest("End turn")
    before = await world.host.store.load_post(session)
    if not edited:
        world.bot.app.worker._closed = True
    await club.gm.click(panel, label="End turn")
    await world.as_the_bot(world.host.store.save_post(session, before))
    await world.restart()
    await world.wait(30)
    assert club.seen_by(club.bob).count("**Rat** 2 is up") == 2
