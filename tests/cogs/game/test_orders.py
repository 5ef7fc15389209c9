from tests.support.world import answer_to, labels, menus, said, text_of, whispered

MINUTE, DAY = 60, 86400


async def more(world, player):
    return answer_to(await player.click(world.table(), label="More…"))


async def two_heroes(world):
    await world.open("myths", world.alice, world.bob, pace="3d", seed=2)
    first = await world.awaited()
    return first, world.bob if first is world.alice else world.alice


async def test_sensible_orders_last_through_a_restart_and_only_their_player_sees_why(world):
    first, second = await two_heroes(world)
    for player in (first, second):
        panel = said(await player.click(await more(world, player), label="Use sensible orders"))
    assert "Head for: each item that is left" in panel
    assert f"shortly move for **{first.name}**" in text_of(world.table())
    await world.stay_down(DAY)
    await world.skip(6 * MINUTE)
    assert (await world.snapshot()).round > 2
    assert "Why I last moved for you" in text_of(await more(world, first))
    assert "Spend MP:" in whispered(await first.slash(world.channel, "game log"))
    await world.carol.slash(world.channel, "game log")
    assert "Spend MP" not in "\n".join(map(text_of, world.channel.history(viewer=world.carol)))


async def test_one_order_is_picked_from_its_menu_and_withdrawn(world):
    await world.open("wizards", world.alice, world.bob, pace="1d")
    player = await world.awaited()
    page = answer_to(await player.click(await more(world, player), label="Change my orders…"))
    for picked, awaited in (("draw=draw", ()), ("draw=-", (player.id,))):
        page = answer_to(await player.select(page, [picked], custom_id=menus(page)[0].custom_id))
        assert [option.value for option in menus(page)[0].options if option.default] == [picked]
        assert (await world.snapshot()).session.awaited == awaited
    [forged] = await world.clicks(world.table(), [(player, menus(page)[0].custom_id[:-1] + "draw=x")])
    assert "cannot be given" in whispered(forged)
    await world.skip(5 * MINUTE)
    assert ((await world.snapshot()).session.moves, world.pings()) == (0, [player.id])


async def test_orders_end_with_the_seat_and_the_newcomer_is_not_told_of_them(world):
    first, _ = await two_heroes(world)
    await first.click(await more(world, first), label="Use sensible orders")
    await world.skip(2 * MINUTE)
    await first.slash(world.channel, "game replace", seat=first.name, player=world.carol)
    await world.carol.click(world.table(), label="Take the seat")
    assert "Ask me everything" not in labels(panel := await more(world, world.carol))
    assert "was forced" not in text_of(panel) + whispered(await world.carol.slash(world.channel, "game log"))


async def test_a_marching_player_is_woken_and_told_why(world, monkeypatch):
    monkeypatch.setattr("art.gallery.picture", lambda *_: b"picture")
    session = await world.open("wizards", world.alice, computers=3, pace="slow", seed=2)
    await world.alice.click(await more(world, world.alice), label="Use sensible orders")
    await world.clicks(world.table(), [(world.alice, f"tk:game_order:{session}:0:odds=90")])
    await world.skip(5 * MINUTE)
    await world.stay_down(DAY)
    await world.skip(3 * MINUTE)
    assert (await world.snapshot()).session.awaited == (world.alice.id,)
    assert "Your orders leave this turn to you" in whispered(await world.alice.slash(world.channel, "hand"))


async def test_steps_through_a_menu_neither_empty_the_log_nor_leave_an_undo_unexplained(world, monkeypatch):
    monkeypatch.setattr("art.gallery.picture", lambda *_: b"picture")
    monkeypatch.setattr("cogs.game.status.LOG_PAGE", 2)
    await world.open("wizards", world.alice, world.bob)
    player = await world.awaited()
    for choice in ("pass", "hire:hero", "back", "hire:hero"):
        await player.slash(
            world.channel, "choose", choice=(await world.snapshot()).asking[0].choice(choice).label
        )
    assert "raises" in whispered(await player.slash(world.channel, "game log"))
    assert "changed nothing that you can see" in whispered(await player.slash(world.channel, "game undo"))
