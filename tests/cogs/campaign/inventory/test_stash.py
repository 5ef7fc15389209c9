import re

from decks.loot import ItemSet, MagicItem
from tests.cogs.campaign.people.test_erasure import erase, traces
from tests.support.world import answer_to, labels, menus, said, text_of


async def pick(member, message, placeholder, label):
    menu = next(menu for menu in menus(message) if menu.placeholder == placeholder)
    value = next(option.value for option in menu.options if option.label == label)
    return await member.select(message, [value], custom_id=menu.custom_id)


async def test_a_hoard_is_shared_out_in_two_steps_days_apart(club):
    await club.admit()
    await club.slash(club.gm, "gm grant", to="stash", money="101 gp 1 cp", item="5 Garnet, Idol, heron bow")
    panel = club.latest("Share out 2 ways")
    await club.world.stay_down(3 * 86400)
    await club.bob.click(panel, label="Share out 2 ways")
    assert club.last() == (
        "🧰 **Brom** and **Cora** each get **50 gp 5 sp** and 2 × **Garnet**."
        " The stash keeps **1 cp**, **Garnet**, **Idol** and **Heron Bow**."
    )
    assert await club.purses() == [5050, 5050]
    panel = club.world.message(club.channel, panel.id)
    assert labels(panel) == []
    await pick(club.carol, panel, "Take one…", "Heron Bow")
    assert club.last() == "🧰 **Cora** takes **Heron Bow** from the stash."
    view = await club.view()
    assert [len(each.owned) for each in view.characters.values()] == [0, 1]
    assert not view.stash.magic


async def test_two_who_reach_for_one_thing(club):
    await club.admit()
    await club.slash(club.gm, "gm grant", to="stash", item="Idol")
    panel = club.world.table()
    await pick(club.bob, panel, "Take one…", "Idol")
    assert "It is empty" in text_of(club.world.message(club.channel, panel.id))
    assert "has nothing called" in await club.ask(club.carol, "character stash", item="Idol", take=True)


async def test_players_put_in_and_take_out(club):
    await club.admit()
    await club.run(club.gm, "gm grant", to="Brom", money="10 gp", item="Arrow", count=20)
    await club.run(club.bob, "character stash", money="4", item="arrow", count=5)
    assert "has 4 gp, and that takes 5 gp" in await club.ask(
        club.carol, "character stash", money="5", take=True
    )
    await club.run(club.carol, "character stash", money="1", item="arrow", count=2, take=True)
    assert (await club.ask(club.gm, "character stash")).splitlines()[1:3] == ["💰 3 gp", "🎒 3 × **Arrow**"]
    assert await club.purses() == [600, 100]


async def test_whole_credits_stay_whole(club):
    await club.slash(club.gm, "gm grant", to="stash", money="7 credits")
    await club.press(club.gm, "Share out 2 ways")
    assert await club.purses() == [300, 300]


async def test_money_is_rolled_for_each(club):
    await club.run(club.gm, "gm grant", to="everyone", money="3d1x10 gp, 2d1+1 x 10 sp, 4 cp")
    assert await club.purses() == [3304, 3304]
    told = await club.run(club.gm, "gm grant", to="Brom", money="2d6x10 gp")
    rolled = int(re.search(r"grants \*\*(\d+) gp", told)[1])
    assert rolled in range(20, 121, 10)
    assert await club.purses() == [3304 + 100 * rolled, 3304]
    assert "Write rolled money like" in await club.ask(club.gm, "gm grant", to="Brom", money="2d6 gp 5 sp")


async def test_the_stash_survives_an_export(club):
    await club.slash(club.gm, "gm grant", to="stash", money="9 gp", item="2 Garnet, Heron Bow")
    before = await club.ask(club.bob, "character stash")
    saved = await (await club.panel(club.gm, "gm export")).attachments[0].read()
    await club.run(club.gm, "gm grant", to="stash", money="9 gp", item="Heron Bow", take=True)
    assert await club.ask(club.bob, "character stash") != before
    await club.restore(club.gm, ("campaign.json", saved))
    assert await club.ask(club.bob, "character stash") == before


async def test_a_hoard_outlasts_the_gm_who_typed_it(club):
    user = club.world.member("Quetzal")
    await club.run(club.gm, "gm co-gm", player=user)
    await club.slash(user, "gm grant", to="stash", money="3d1x10 Herons", item="3 Heron plume")
    await club.press(club.gm, "Share out 2 ways")
    await erase(club.world, user)
    assert await traces(club.world, user) == []
    assert "Heron plume" in await club.ask(club.bob, "character stash")
    assert "15 **Herons**" in await club.ask(club.bob, "character show")


async def test_an_unlisted_thing_sells_at_the_gms_price(club):
    await club.run(club.gm, "gm grant", to="Brom", item="Garnet", count=3)
    await club.run(club.gm, "gm shop open", shop="General store", till="100")
    await pick(club.bob, await club.panel(club.bob, "shop"), "Sell something else…", "Garnet")
    assert "Only the GM" in said(await club.press(club.bob, "Name a price"))
    form = await club.press(club.gm, "Name a price")
    assert "only 100 gp" in said(await club.gm.submit_modal(form, {"price": "40", "count": "3"}))
    await club.gm.submit_modal(await club.press(club.gm, "Name a price"), {"price": "40", "count": "2"})
    assert club.last() == "🛒 **Brom** sells 2 × **Garnet** for 80 gp."
    assert await club.purses() == [8000, 0]
    assert "Its till has 20 gp" in await club.ask(club.gm, "shop")
    assert "till" not in await club.ask(club.bob, "shop")
    await club.run(club.gm, "gm shop close")
    assert "Its till has 20 gp" in await club.ask(club.gm, "shop")
    assert "till" not in await club.ask(club.bob, "shop")


async def test_a_magic_item_sold_from_the_stash_goes_back_to_its_deck(club):
    await club.slash(club.gm, "gm grant", to="stash", item="Heron Bow")
    left = sum((await club.view()).loot_left.values())
    await club.run(club.gm, "gm shop open", shop="General store")
    form = await pick(club.gm, await club.panel(club.gm, "shop"), "Sell from the stash…", "Heron Bow")
    await club.gm.submit_modal(form, {"price": "60", "count": "1"})
    view = await club.view()
    assert (view.stash.purse, view.stash.magic, sum(view.loot_left.values())) == (6000, [], left + 1)


async def test_an_item_that_needs_no_attunement_takes_no_slot(club):
    items = MagicItem("Lamp", "Rare", attunement=False), MagicItem("Crown", "Rare")
    await club.shelve(ItemSet("Mine", items))
    await club.run(club.gm, "loot setup", items="Mine")
    assert "no Rare slot" in await club.ask(club.gm, "loot grant", to="Brom", item="Crown")
    await club.run(club.gm, "loot grant", to="Brom", item="Lamp")
    sheet = text_of(answer_to(await club.slash(club.bob, "character show")).message)
    assert "Needing no slot:\n• **Lamp**" in sheet


async def test_a_share_out_that_no_longer_goes_as_its_button_says_is_shown_again(club):
    await club.admit()
    await club.slash(club.gm, "gm grant", to="stash", money="10 gp")
    await club.run(club.gm, "gm excuse", player="carol")
    assert "would go 1 way" in said(await club.press(club.bob, "Share out 2 ways"))
    assert await club.purses() == [0, 0]
    await club.press(club.bob, "Share out 1 way")
    assert await club.purses() == [1000, 0]


async def test_a_co_gms_character_keeps_its_share_even_where_all_are_gms(club):
    await club.admit()
    for member in (club.bob, club.carol):
        await club.run(club.gm, "gm co-gm", player=member)
        await club.slash(club.gm, "gm grant", to="stash", money="2 gp")
        await club.press(club.gm, "Share out 2 ways")
        await club.run(club.gm, "gm grant", to="party", money="1 gp")
    assert await club.purses() == [400, 400]
