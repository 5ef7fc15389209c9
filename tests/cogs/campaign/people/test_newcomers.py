"""A passer-by can play, but takes nothing until a GM admits them."""

import pytest

from engine.hosting.timing.hours import DAY
from tests.cogs.campaign.journal.steps import erase, exported, png
from tests.support.world import labels, whispered

REFUSED = "no GM has admitted you"


@pytest.fixture
async def dave(club, world):
    await club.run(club.gm, "deck deal", count=2)
    await club.run(club.gm, "gm grant", to="stash", money="90 gp", item="Idol")
    dave = world.member("dave")
    await club.run(dave, "character new", name="Dun")
    return dave


async def may_take(club, member):
    await club.slash(member, "character stash", money="1", take=True)
    return bool(club.told)


async def test_a_newcomer_plays_but_takes_nothing(club, world, dave):
    await club.run(dave, "roll", dice="1d20")
    await club.run(club.bob, "character stash", money="5", take=True)
    await club.run(club.bob, "character pay", to="Dun", amount="5")
    before = (await world.snapshot()).saved
    await world.stay_down(9 * DAY)
    for command, options in (
        ("deck take", {"player": club.bob}),
        ("character stash", {"money": "85", "take": True}),
        ("character stash", {"item": "Idol", "take": True}),
        ("deck peek", {}),
    ):
        assert REFUSED in await club.ask(dave, command, **options)
    assert REFUSED in whispered(await club.press(dave, "Share out 2 ways"))
    assert (await world.snapshot()).saved == before


async def test_a_newcomer_plays_their_own_card_and_a_gms_gift_admits_them(club, dave):
    await club.run(club.bob, "deck give", card=(await club.view(club.bob)).me.hand[0], player=dave)
    [card] = (await club.view(dave)).me.hand
    await club.run(dave, "deck play", card=card)
    assert REFUSED in await club.ask(dave, "deck return", card=card)
    await club.run(club.gm, "deck take", card=card)
    await club.run(club.gm, "deck give", card=card, player=dave)
    assert await may_take(club, dave)


async def test_one_tap_of_a_gms_admits_and_an_undo_takes_that_back(club, dave):
    assert "Only the GM" in whispered(await club.press(dave, "Admit dave (GM)"))
    assert not await may_take(club, dave)
    await club.press(club.gm, "Admit dave (GM)")
    assert await may_take(club, dave)
    await club.undo(club.gm, 2)
    assert not await may_take(club, dave)


async def test_a_newcomer_who_is_refused_can_ask(club, world, dave):
    await club.tap(dave, await club.panel(dave, "deck take", player=club.bob), "Ask to be admitted")
    assert world.pings()[-1] == club.gm.id
    await club.press(club.gm, "Admit dave (GM)")
    await club.run(dave, "deck take", player=club.bob)


@pytest.mark.parametrize(
    ("command", "options"),
    [
        ("deck deal", {"count": 1, "to": "dave"}),
        ("gm grant", {"to": "Dun", "money": "1"}),
        ("init start", {"order": "Dun 12, Brom 3"}),
    ],
)
async def test_whoever_a_gm_serves_is_admitted(club, dave, command, options):
    await club.run(club.gm, command, **options)
    assert await may_take(club, dave)


async def test_who_is_admitted_goes_with_the_file_and_not_with_an_erasure(club, dave):
    hall = club.world.guild.create_text_channel("hall")
    await club.run(club.gm, "game new", game="open", where=hall)
    await club.restore(club.gm, await exported(club, club.gm), hall)
    await erase(club, club.carol)
    club.channel = hall
    await club.run(club.carol, "character new", name="Cleo")
    assert [await may_take(club, each) for each in (club.bob, dave, club.carol)] == [True, False, False]


async def test_the_table_is_told_of_a_newcomer_who_is_admitted_along_with_the_party(club, dave):
    assert "That admits **dave**" in await club.run(club.gm, "loot award", adventure="Mill", level=1, xp=10)


async def test_a_newcomer_plays_one_offered_character_and_cannot_strip_it(club, dave):
    crew = ("crew.csv", b"Name,HP,Gold\nKit,9,5 gp\nMab,8,5 gp\n")
    await club.tap(club.gm, await club.panel(club.gm, "character import", file=crew), "Save")
    assert "**Kit**, waiting for a player" in await club.ask(dave, "character show", name="Kit")
    await club.press(dave, "Play Kit")
    await club.undo(club.gm)
    await club.press(dave, "Play Mab")
    await club.world.stay_down(2 * DAY)
    assert REFUSED in whispered(await club.press(dave, "Play Kit"))
    assert REFUSED in await club.ask(dave, "character retire", name="Mab")
    for value in ("none", "1/1"):
        assert REFUSED in await club.ask(dave, "character counter", name="HP", value=value)
    assert REFUSED in await club.ask(dave, "character macro", name="init")
    await club.ask(club.gm, "journal portrait", of="Mab", picture=png())
    assert REFUSED in await club.ask(dave, "journal portrait")
    preview = await club.panel(dave, "character import", file=("mab.txt", b"Name: Mab\nHP: 1"))
    assert REFUSED in whispered(await dave.click(preview, label="Save"))
    assert REFUSED in await club.ask(dave, "init damage", targets="Mab", amount="999")
    await club.run(club.gm, "gm shop open", shop="General store")
    rope = await club.panel(dave, "shop", item="Rope")
    assert REFUSED in whispered(await dave.click(rope, label=labels(rope)[0]))
    assert REFUSED in await club.ask(dave, "character pay", to="Dun", amount="1")
    assert REFUSED in await club.ask(dave, "character stash", money="1")
    assert REFUSED in await club.ask(dave, "duel", player=club.bob, stake="5")


async def test_an_offered_character_is_still_only_lent_after_a_move_to_another_server(club, dave):
    crew = ("crew.csv", b"Name,HP,Gold\nKit,9,5 gp\nMab,8,5 gp\n")
    await club.tap(club.gm, await club.panel(club.gm, "character import", file=crew), "Save")
    await club.press(dave, "Play Kit")
    abroad = await club.elsewhere()
    await abroad.restore(abroad.gm, await exported(club, club.gm))
    there = abroad.channel.guild.add_member(dave.user)
    await club.world.env.settle()
    assert REFUSED in await abroad.ask(there, "character pay", to="Dun", amount="1")
