from tests.support.world import answer_to, labels, said, text_of, widgets


async def test_a_player_buys_and_sells_with_buttons_alone(club):
    await club.run(club.gm, "gm grant", to="party", money="3 gp")
    await club.run(club.gm, "gm shop open", shop="general store")
    shelves = answer_to(await club.press(club.bob, "Browse")).message
    rope = await club.choose(club.bob, shelves, "Coil of rope")
    bought = answer_to(await club.bob.click(rope, label="Buy 1 for 1 gp 2 sp")).message
    assert club.last() == "🛒 **Brom** buys **Coil of rope** for 1 gp 2 sp."
    assert "**Brom** has 1 gp 8 sp" in text_of(bought)
    await club.bob.click(bought, label="Sell 1 for 6 sp")
    assert await club.purses() == [240, 300]


async def test_two_buyers_and_one_in_stock(club):
    await club.run(club.gm, "gm grant", to="Brom, Cora", money="10 credits")
    await club.run(club.gm, "gm shop open", shop="Dock 9")
    await club.run(club.gm, "gm shop stock", item="Laser", price="7.50", stock=1)
    buyers = (club.bob, club.carol)
    presses = [(each, widgets(await club.panel(each, "shop", item="las"))[0].custom_id) for each in buyers]
    answers = sorted(map(said, await club.world.clicks(club.latest("Browse"), presses)))
    assert ["**Laser** is sold out." in answer for answer in answers] == [True, False]
    assert sorted(await club.purses()) == [250, 1000]


async def test_a_double_click_buys_once(club):
    await club.run(club.gm, "gm grant", to="Brom", money="10")
    await club.run(club.gm, "gm shop open", shop="General store")
    buy = widgets(await club.panel(club.bob, "shop", item="Torch", count=20))[0].custom_id
    await club.world.clicks(club.latest("Browse"), [(club.bob, buy)] * 2 + [(club.carol, buy)])
    assert await club.purses() == [960, 0]


async def test_what_the_gm_granted_can_be_sold_to_a_shop_that_opens_later(club):
    await club.run(club.gm, "gm grant", to=club.bob.mention, item="backpack", count=3)
    await club.run(club.bob, "character give", to="cora", item="back")
    await club.run(club.gm, "gm shop open", shop="General store", buyback=100)
    pack = await club.panel(club.bob, "shop", item="Backpack")
    assert labels(pack)[1:3] == ["Sell 1 for 2 gp", "Sell 2 for 4 gp"]
    await club.bob.click(pack, label="Sell 2 for 4 gp")
    await club.run(club.bob, "character pay", to="Cora", amount="1 gp 5 cp")
    assert await club.purses() == [295, 105]
    await club.run(club.gm, "gm shop close")
    assert "No shop is open" in await club.ask(club.bob, "shop")


async def test_a_sheet_shows_purse_counters_macros_and_items(club):
    await club.run(club.bob, "character counter", name="hp", value="9/12")
    await club.run(club.bob, "character counter", name="HP", value="-2")
    await club.run(club.bob, "character macro", name="Stealth", dice="1d20+5")
    await club.run(club.gm, "gm grant", to="Brom", item="Arrow", count=20, money="2 pp")
    await club.run(club.bob, "character drop", item="arrow")
    assert (await club.ask(club.carol, "character show", name="Brom")).splitlines()[1:] == [
        "💰 20 gp", "📝 **HP** 7/12", "🎲 **stealth** = **1d20+5**", "🎒 19 × **Arrow**",
    ]  # fmt: skip
    assert "Write 12" in await club.ask(club.bob, "character counter", name="HP", value="lots")
    assert "played by" in await club.ask(
        club.carol, "character counter", name="HP", value="0", character="Brom"
    )
    assert "already a character" in await club.ask(club.carol, "character new", name="BROM")
    assert "Did you mean **Cora**" in await club.ask(club.bob, "character pay", to="Corra", amount="1")


async def test_a_new_price_leaves_the_stock_as_it_was(club):
    await club.run(club.gm, "gm shop open", shop="Smith")
    await club.run(club.gm, "gm shop stock", item="Sword", price="10", stock=1)
    assert "for 8 gp, with 1 in stock." in await club.run(club.gm, "gm shop stock", item="sword", price="8")
    assert "for 8 gp." in await club.run(club.gm, "gm shop stock", item="sword", price="8", stock=-1)
