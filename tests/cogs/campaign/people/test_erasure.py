"""Somebody who has used everything at an open table asks to be erased."""

import pytest

from decks.content import Item, Shop
from decks.money import Currency
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.saving.test_campaign import exported
from tests.cogs.player.test_privacy import everything
from tests.support.hosting import replays
from tests.support.world import said


async def erase(world, user):
    message = (await user.slash(world.channel, "privacy")).response.message
    for label in ("Erase…", "Erase my data"):
        message = (await user.click(message, label=label)).response.message


async def traces(world, user):
    stored = (await everything(world)).casefold()
    return [trace for trace in (str(user.id), "quetzal") if trace in stored]


async def evening(world, role):
    """Quetzal puts that name into all that is their own. bob is a GM too, so that the table keeps one."""
    club, user, thread = Club(world), world.member("Quetzal"), await world.thread()
    club.gm = user if role == "GM" else world.alice
    await club.open()
    await club.run(club.gm, "gm co-gm", player=club.bob)
    await club.run(user, "character new", name="Sir Quetzal", race="Quetzalfolk")
    await club.run(user, "character counter", name=f"channel {thread.id}", value="1")
    await club.run(user, "character macro", name="quetzal", dice="1d1[Quetzal's luck] # by Quetzal")
    await club.run(club.gm, "init add", name="Ogre", roll="1", where=thread)
    await club.run(user, "init join", roll="(Quetzal first) 20+quetzal # go Quetzal", where=thread)
    await club.run(club.carol, "init join", roll="1d1+9", where=thread)
    if role == "GM":
        await club.run(user, "gm grant", to="party", money="50 Herons")
        await club.run(user, "init damage", targets="Ogre", amount="1d4[Quetzal]", where=thread)
        await club.run(user, "loot award", adventure="Heron's Tomb", level=1, xp=10)
        await club.run(user, "loot profile", **{"race": "Heronfolk", "class": "Heronist"}, weapons="1")
        await club.run(user, "gm call", dice="1d20 # for Quetzal", players="Cora")
        await club.press(club.carol, "Roll")
    return club, user, thread


@pytest.mark.parametrize("role", ["GM", "player"])
@pytest.mark.parametrize("restored", ["never", "before", "after"])
async def test_nothing_of_them_is_left_and_the_table_plays_on(world, role, restored):
    club, user, thread = await evening(world, role)
    club.gm = club.bob
    file = ("campaign.json", await exported(club))
    if restored == "before":
        elsewhere = world.guild.create_text_channel("elsewhere")
        await club.run(club.bob, "game new", game="open", where=elsewhere)
        await club.restore(club.bob, file, where=elsewhere)
    assert len(await traces(world, user)) == 2
    await erase(world, user)
    if restored == "after":
        await club.restore(club.bob, file)
    assert await traces(world, user) == []

    await club.run(club.bob, "init reroll", where=thread)
    turns = [await club.run(club.bob, "init next", where=thread) for _ in range(2)]
    assert any("▶️ 10 · **Cora**" in turn for turn in turns)
    await club.run(club.bob, "gm grant", to="Cora", money="5")
    assert "**Cora** reveals" in await club.run(club.bob, "loot award", adventure="Next", level=1, xp=1)
    assert await replays(world.host, (await world.snapshot()).session.id)


async def test_a_typed_currency_still_reads_shows_and_matches_a_shops(club):
    await club.shelve(Shop("Dock", (Item("Fuel", 300),), Currency("Credit")))
    assert "100 **credits**" in await club.run(club.gm, "gm grant", to="party", money="100 credits")
    await club.run(club.gm, "gm grant", to="Brom", money="1 Credit")
    await club.run(club.bob, "character pay", to="Cora", amount="2 credits")
    assert "like 5 **credits**, and not like 5 **marks**" in await club.ask(
        club.gm, "gm grant", to="Brom", money="3 marks"
    )
    await club.run(club.gm, "gm shop open", shop="Dock")
    fuel = await club.panel(club.bob, "shop", item="Fuel")
    assert "has 96 credits" in said(await club.bob.click(fuel, label="Buy 1 for 3 credits"))
