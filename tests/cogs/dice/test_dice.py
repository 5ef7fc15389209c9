import re

import pytest

from cogs.dice.rolling import told
from db.stores.macros import SavedMacros
from db.stores.rolls import KeptRolls
from engine.dice import roll as roll_dice
from engine.dice.free import FreeChance
from engine.prose import plain
from services.people import macros, rolls
from tests.cogs.campaign.club import Club
from tests.cogs.messages.test_markup import rendered
from tests.support.world import answer_to, labels, said, text_of, whispered, widgets


@pytest.fixture
def faces(monkeypatch):
    """Loads the free dice."""
    loaded = []
    monkeypatch.setattr(FreeChance, "below", lambda self, limit: loaded.pop(0) - 1)
    return loaded


async def roll(world, member, dice, **options):
    return await member.slash(world.channel, "roll", dice=dice, **options)


async def press(member, result, label):
    return await member.click(answer_to(result).message, label=label)


async def with_gm(world, gm):
    await world.open("xanth", world.alice, world.bob)
    await world.amend(
        (await world.snapshot()).session.id, lambda draft: setattr(draft.session, "gms", (gm.id,))
    )


def seen_by(world, member):
    return "\n".join(text_of(message) for message in world.channel.history(viewer=member))


async def test_a_roll_shows_its_dice_and_anyone_can_roll_it_again_after_a_restart(world, faces):
    faces += [3, 20, 8, 9]
    await world.alice.slash(world.channel, "macro save", name="axe", dice="1d20+5")
    result = await roll(world, world.alice, "axe adv to hit")
    assert answer_to(result).content == (
        "🎲 **alice** rolls\nto hit: axe(2d20kh1 (~~3~~, **20**) + 5) = **25** · Natural 20!"
        "\n*With advantage.*"
    )
    await world.restart()
    again = await press(world.bob, result, "Roll again")
    assert not answer_to(again).ephemeral
    assert "**bob** rolls\nto hit: axe(2d20kh1 (~~8~~, 9) + 5) = **14**" in said(again)


async def test_a_private_roll_is_revealed_once_and_unchanged(world, faces):
    faces += [777, 778]
    result = await roll(world, world.alice, "d1000", to="me")
    assert "**777**" in whispered(result)
    assert "777" not in seen_by(world, world.bob)
    await world.restart()
    await press(world.alice, result, "Reveal")
    assert "**777**" in seen_by(world, world.bob)
    assert "already been revealed" in whispered(await press(world.alice, result, "Reveal"))
    assert "**778**" in whispered(await press(world.alice, result, "Roll again"))


async def test_only_the_roller_and_the_gm_can_see_a_roll_for_the_gm(world, faces):
    await with_gm(world, world.carol)
    faces += [777]
    result = await roll(world, world.alice, "d1000 picking a pocket", to="gm")
    assert "**777**" in whispered(result)
    notice = world.table()
    assert world.pings()[-1] == world.carol.id
    await world.restart()
    for member in (world.alice, world.carol):
        assert "**777**" in whispered(await member.click(notice, label="See the roll"))
    ids = [widget.custom_id for widget in [*widgets(notice), *widgets(answer_to(result))]]
    for refused in await world.clicks(notice, [(world.bob, custom_id) for custom_id in ids]):
        assert "for its roller and the GM alone" in whispered(refused)
    assert not re.search(r"\b777\b|pocket", seen_by(world, world.bob))


async def test_with_no_gm_nothing_is_rolled_and_the_way_on_is_given(world, faces):
    assert "no GM" in whispered(await roll(world, world.alice, "d20", to="gm"))
    assert "some dice" in whispered(await world.alice.slash(world.channel, "roll", to="me"))


async def test_an_ambiguous_roll_has_a_button_for_each_meaning(world, faces):
    result = await roll(world, world.alice, "3d6>4")
    assert "nothing was rolled" in whispered(result)
    assert labels(answer_to(result)) == ["3d6>=4", "3d6>=5", "(3d6)>4"]
    faces += [4, 5, 1]
    picked = await press(world.alice, result, "3d6>=5")
    assert not answer_to(picked).ephemeral
    assert "(4, 5✓, 1) = **1**" in said(picked)


async def test_rolls_work_in_a_thread_in_a_dm_and_for_a_user_install(world):
    user = world.env.create_user("dee")
    assert "Saved" in said(await user.slash("macro save", name="axe", dice="7d1"))
    assert "= **7**" in said(await user.slash("roll", dice="axe"))
    assert "not a server" in said(await user.slash("macro save", name="axe", dice="1", server=True))
    assert "= **" in said(await world.alice.slash(await world.thread(), "roll", dice="d6"))
    for name in ("roll", "odds", "macro"):
        command = world.bot.tree.get_command(name).to_dict(world.bot.tree)
        assert (command["integration_types"], command["contexts"]) == ([0, 1], [0, 1, 2])


async def test_users_text_is_shown_as_typed_and_pings_nobody(world):
    for text in ["@everyone", "<@&1>", "abcd\\", "**x", "[a](http://b)"]:
        for dice in (f"1d6 {text}", f"1d6 # {text}", f"1d6[{text}]" if "[" not in text else f"1d6 ! {text}"):
            seen, marks = rendered(answer_to(await roll(world, world.alice, dice)).content)
            assert text in seen
            assert marks <= {"strong_open", "strong_close", "softbreak"}
    assert world.pings() == []


async def test_a_long_roll_fits_and_keeps_every_total(world, faces):
    faces += [n + 1 for n in range(20) for _ in range(50)]
    text = answer_to(await roll(world, world.member("_" * 32), "20 50d100")).content
    assert re.findall(r"= \*\*(\d+)\*\*", text) == [str(50 * (n + 1)) for n in range(20)]
    assert "more)" in text


def test_even_eighty_huge_totals_fit():
    dice = "; ".join(["20x -999999999999000-1d6!kh1 " + "_" * 90] * 4)
    text = plain(told("_" * 32, roll_dice(dice, FreeChance(0))))
    assert len(re.findall(r"-99999999999900\d", text)) >= 80
    assert len(text) < 1900


async def test_autocomplete_checks_the_dice_and_offers_macros_and_recent_rolls(world):
    async def offers(typed, member=world.alice):
        choices = await member.autocomplete(world.channel, "roll", "dice", typed)
        assert len(choices) <= 25
        assert all(len(choice["name"]) <= 100 for choice in choices)
        return {choice["value"]: choice["name"] for choice in choices}

    await world.alice.slash(world.channel, "macro save", name="bless", dice="1d4")
    await roll(world, world.alice, "3d8 secret", to="me")
    assert list(await offers(""))[:3] == ["3d8 secret", "bless", "stats"]
    assert not {"3d8 secret", "bless"} & {*await offers("", world.bob)}
    assert next(iter(await offers("1d20+ble"))) == "1d20+bless"
    assert "kq3 is an unknown modifier" in (await offers("4d6kq3"))["4d6kq3"]
    assert list(await offers("3d6!>5")) == ["3d6!>5", "3d6!>=5", "3d6!>=6"]
    assert await offers("1+" * 60 + "1") == {}
    label = (await offers("4d6kh3"))["4d6kh3"]
    assert label == "4d6kh3 ➜ ✅ 3 to 18. Keeping the highest 3."
    assert "rolls 4d6kh3 (" in said(await roll(world, world.alice, label))


async def test_macros_are_saved_listed_and_deleted(world):
    async def macro(member, verb, **options):
        return whispered(await member.slash(world.channel, f"macro {verb}", **options))

    alice, moderator = world.alice, world.member("mod", manage_messages=True)
    assert "Only a moderator" in await macro(alice, "save", name="hit", dice="1", server=True)
    await macro(moderator, "save", name="hit", dice="100", server=True)
    assert "Only a moderator" in await macro(alice, "delete", name="hit", server=True)
    await macro(alice, "save", name="Hit", dice="200")
    await macro(alice, "save", name="twice", dice="hit*2")
    assert "= **400**" in said(await roll(world, alice, "twice"))
    assert "= **100**" in said(await roll(world, world.bob, "hit"))
    assert "hit → twice" in await macro(alice, "save", name="hit", dice="twice+1")
    assert "already means something" in await macro(alice, "save", name="d20", dice="1")
    assert "one word" in await macro(alice, "save", name="my axe", dice="1")
    assert re.search("(?s)Yours.*`hit` 200.*server.*`hit` 100.*`stats`", await macro(alice, "list"))
    assert "was `200`. It is still named in **twice**" in await macro(alice, "delete", name="hit")
    await with_gm(world, alice)
    assert "Only whoever saved" in await macro(alice, "save", name="hit", dice="7", server=True)
    assert "Only whoever saved" in await macro(alice, "delete", name="hit", server=True)
    await macro(alice, "save", name="miss", dice="1", server=True)
    await world.restart()
    assert "It was `1`" in await macro(moderator, "save", name="miss", dice="2", server=True)
    assert "It was `2`" in await macro(alice, "save", name="miss", dice="3", server=True)
    store = SavedMacros(world.bot.database)
    assert (await store.export_user(alice.id))["server_macros"][0]["name"] == "miss"
    await store.forget_user(alice.id)
    await macro(alice, "save", name="twice", dice="2")
    assert "Only whoever saved" in await macro(alice, "delete", name="miss", server=True)
    assert "Deleted" in await macro(moderator, "delete", name="miss", server=True)
    assert "unknown variable" in await macro(alice, "save", name="all", dice="1+twice", server=True)


async def test_macros_have_a_limit_and_a_long_list_is_paged(world):
    store, holder = SavedMacros(world.bot.database), macros.Holder("user", world.alice.id)
    for number in range(macros.MOST["user"]):
        await store.put(holder, f"m{number}", "1d6 # " + "long " * 20)
    save = world.alice.slash
    assert "50 macros" in whispered(await save(world.channel, "macro save", name="more", dice="1"))
    assert "Saved" in whispered(await save(world.channel, "macro save", name="m1", dice="1"))
    first = await world.alice.slash(world.channel, "macro list")
    assert "`stats`" in said(await press(world.alice, first, "More (1 of 2)"))


async def test_odds_compare_two_rolls_with_a_chart(world):
    result = await world.alice.slash(world.channel, "odds", dice="1d20+5", target=15, versus="1d20+2 adv")
    text = answer_to(result).content
    assert "Mean **15.5**, from 6 to 25.\nChance of 15 or more: **55%**" in text
    assert "Mean **15.825**, from 3 to 22.\nChance of 15 or more: **64%**" in text
    assert "55%" in answer_to(result).attachments[0].description
    for dice in ("17", "-1d6!", "1d1000*999999999", "1d20>=25"):
        assert answer_to(await world.alice.slash(world.channel, "odds", dice=dice)).attachments
    assert "division by zero" in whispered(await world.alice.slash(world.channel, "odds", dice="1/(1d2-1)"))


async def test_a_player_sees_their_own_dice_against_what_is_expected(world, faces):
    assert "no luck to show" in whispered(await world.alice.slash(world.channel, "odds"))
    faces += [1, 20, 8, *[6] * 30, 5]
    await roll(world, world.alice, "2d20kh1+1d8+30d6")
    await roll(world, world.bob, "1d20")
    text = whispered(await world.alice.slash(world.channel, "odds"))
    assert "**d20**: 2 rolls, with a mean of **10.50** against 10.5" in text
    assert "30 × 6 and 0 × 1, where 5.0 of each is expected. That is unusual" in text


async def test_the_store_is_bounded_and_open_rolls_do_not_push_out_hidden_ones(world, monkeypatch):
    monkeypatch.setattr(rolls, "KEPT_EACH", 2)
    hidden = await roll(world, world.alice, "d6", to="me")
    first, _, last = [await roll(world, world.alice, "d6") for _ in range(3)]
    assert "no longer have that roll" in whispered(await press(world.alice, first, "Roll again"))
    assert "now revealed" in said(await press(world.alice, hidden, "Reveal"))
    await world.skip(31 * 86_400)
    assert "no longer have that roll" in whispered(await press(world.alice, last, "Roll again"))
    await roll(world, world.bob, "d6")
    assert await world.bot.database.value("SELECT count(*) FROM rolls") == 1


async def test_a_users_and_a_servers_dice_can_be_exported_and_forgotten(world, faces):
    kept, saved, alice, bob = (
        KeptRolls(world.bot.database),
        SavedMacros(world.bot.database),
        world.alice,
        world.bob,
    )
    server = macros.Holder("guild", world.guild.id)
    await saved.put(server, "hit", "1")
    faces += [4, 5]
    for member in (alice, bob):
        await member.slash(world.channel, "macro save", name="axe", dice="d6")
        await roll(world, member, "axe", to="me")
    for store in (kept, saved):
        await store.forget_user(alice.id)
    assert await kept.export_user(alice.id) == {"rolls": [], "faces": []}
    assert await saved.export_user(alice.id) == {"macros": {}}
    assert (await kept.export_user(bob.id))["rolls"][0]["result"].endswith("= 5")
    for store in (kept, saved):
        await store.forget_guild(world.guild.id)
    assert (await kept.recent(bob.id), await saved.of(server)) == ([], {})
    assert await saved.export_user(bob.id) == {"macros": {"axe": "d6"}}


async def test_a_free_roll_at_an_open_table_uses_the_characters_macros(world):
    club = await Club(world).open()
    await club.slash(club.bob, "character macro", name="stealth", dice="1d1+20")
    assert "= **21**" in await club.run(club.bob, "roll", dice="stealth")
    assert "stealth" in await club.ask(club.carol, "roll", dice="stealth")
