import json

from tests.cogs.campaign.club import Club
from tests.cogs.campaign.saving.test_campaign import exported
from tests.support.hosting import replays
from tests.support.world import answer_to, labels, said, text_of, whispered

DAY = 86400
WIZARD = {"race": "sun elf", "class": "WIZARD"}


async def grant(club, to, *items):
    for item in items:
        await club.run(club.gm, "loot grant", to=to, item=item)


async def sheets(club):
    return list((await club.view()).characters.values())


async def test_a_campaign_from_level_1_to_5_with_a_restart_while_a_swap_waits(club):
    world, gm, bob, carol, dan = club.world, club.gm, club.bob, club.carol, club.world.member("dan")
    await club.run(bob, "character class", **{"race": "Half-Orc", "class": "Fighter"})
    await club.run(carol, "character class", **WIZARD)
    await club.run(dan, "character new", name="Dara", race="Gnome")

    async def play(adventure, level, xp):
        for player in (bob, carol, dan):
            panel = await club.panel(player, "loot equip")
            await player.click(panel, label=labels(panel)[0])
        assert all(sheet.game for sheet in await sheets(club))
        await club.slash(gm, "loot award", adventure=adventure, level=level, xp=xp)

    await play("The Mine", 1, 10)
    assert "**Dara** is now level 2" in club.seen_by(dan)
    await play("the mine", 2, 5)
    assert [len(sheet.kept) for sheet in await sheets(club)] == [1, 1, 1]
    for adventure, level, xp in (("dungeon crawl", 2, 15), ("Dungeon Crawl", 3, 30), ("The Marsh", 4, 5)):
        await play(adventure, level, xp)
    pinged = len(world.pings())
    await play("The Tower", 4, 5)
    assert sorted(world.pings()[pinged:]) == sorted(player.id for player in (bob, carol, dan))
    content = (await world.snapshot()).rules.content
    waiting = [content.item(sheet.spare[0]).name for sheet in await sheets(club)]
    offer = club.latest(f"Swap in {waiting[0]}")

    await world.stay_down(5 * DAY)
    swap, _, _, give_back = (w.custom_id for w in _buttons_of(offer, 1) + _buttons_of(offer, 2))
    assert "**Brom** is played by **bob**" in whispered((await world.clicks(offer, [(dan, swap)]))[0])
    choice = answer_to((await world.clicks(offer, [(bob, swap)]))[0]).message
    sure = answer_to(await bob.click(choice, label=labels(choice)[0])).message
    assert f"attunes to **{waiting[0]}**" in said(await bob.click(sure, label="Yes, swap it"))
    sure = answer_to((await world.clicks(offer, [(carol, give_back)]))[0]).message
    assert "would lose it for good" in sure.content
    assert (await sheets(club))[1].spare
    twice = await world.clicks(offer, [(carol, sure.components[0].children[0].custom_id)] * 2)
    assert sum("dealt with" in said(result) for result in twice if answer_to(result)) == 1

    await play("The Dragon", 5, 30)
    assert f"**Dara** attunes to **{waiting[2]}**" in club.seen_by(dan)
    for player, free in ((bob, 1), (carol, 1), (dan, 0)):
        sheet = await club.ask(player, "character show")
        assert "Level 5" in sheet
        assert f"Uncommon slots: {3 - free} used, {free} free" in sheet
        assert "Rare slots: 1 used, 1 free" in sheet
    assert await replays(world.host, (await world.snapshot()).session.id)


def _buttons_of(message, character):
    return [
        w for row in message.components for w in row.children if w.custom_id.split(":")[3] == str(character)
    ]


async def test_equipping_says_why_an_item_cannot_come_and_draw_uses_the_pack(club):
    carol = club.carol
    await club.run(carol, "character class", **WIZARD)
    await grant(
        club, "Cora", "goatherd", "Alehouse Lid", "Kettle Knife", "Ash Staff", "Stormglass", "Moth Lantern"
    )
    first = await club.panel(carol, "loot equip")
    for reason in (
        "can use only Arcane armor",
        "brings no shields",
        "is at the limit for weapons, which is 2",
    ):
        assert reason in text_of(first)
    panel = await club.choose(carol, first, "Stormglass Sling")
    assert "**Stormglass Sling** cannot come" in panel.content
    for name in ("Kettle Knife", "Apprentice's Ash Staff", "Stormglass Sling"):
        panel = await club.choose(carol, panel, name)
    await carol.click(panel, label="Bring these")
    assert "holds 1 card, with **Stormglass Sling**. In play from the start: **Moth Lantern**" in club.last()
    assert "**Cora** is in a game" in await club.ask(carol, "loot equip")
    assert "In play for **Cora**: **Moth Lantern**" in await club.ask(club.bob, "deck show")
    assert "Equipment Pack" not in await club.run(club.bob, "draw")
    assert "from **Equipment Pack**, unseen" in await club.run(carol, "draw")
    card = await club.choose(carol, await club.panel(carol, "hand"), "Stormglass Sling")
    assert "depleted for the rest of this game" in said(await carol.click(card, label="Play"))
    assert "**Stormglass Sling** (depleted)" in await club.ask(carol, "character show")
    assert "Ready again: **Stormglass Sling**" in await club.run(club.gm, "loot end")


async def test_a_loadout_picked_before_the_items_changed_is_refused(club):
    await grant(club, "Brom", "Kettle Knife", "Nettle Tonic")
    panel = await club.panel(club.bob, "loot equip")
    assert "consumed" in await club.run(club.bob, "loot use", item="tonic")
    assert "items have changed" in said(await club.bob.click(panel, label="Bring these"))


async def test_the_gm_defines_a_profile_corrects_removes_and_undoes(club):
    gm, scout = club.gm, {"race": "Gnome", "class": "Scout"}
    assert 'the tag "Ligh"' in await club.ask(gm, "loot profile", **scout, armor="1 Ligh")
    assert "Write a limit like" in await club.ask(gm, "loot profile", **scout, armor="lots")
    await club.run(gm, "loot profile", **scout, armor="1, light or hide only", shields="0")
    told = await club.run(gm, "loot profile", **scout, weapons="2", shields="any", pack="Tarot")
    assert "brings weapons 2 · armor 1, Light or Hide only. Its Equipment Pack is **Tarot**" in told
    assert "level 4" in await club.run(gm, "loot correct", character="Brom", xp=60)
    await club.run(gm, "loot correct", character="Brom", adventure="Dungeon Crawl", level=2)
    assert "to **Brom** already" in await club.run(gm, "loot award", adventure="Dungeon Crawl", level=2, xp=0)
    await grant(club, "Brom", "Dawn Censer")
    assert "Held by **Brom**" in await club.ask(club.carol, "loot show", item="censer")
    assert "magic item" in await club.ask(club.bob, "character give", to="Cora", item="Dawn Censer")
    assert "played by" in await club.ask(club.carol, "loot remove", character="Brom", item="censer")
    await club.run(gm, "loot remove", character="Brom", item="censer")
    assert "Rare 14" in await club.ask(gm, "loot show")
    await club.slash(gm, "game undo")
    assert "Rare 13" in await club.ask(gm, "loot show")
    assert [c["name"] for c in await club.bob.autocomplete(club.channel, "loot use", "item", "")] == [
        "Dawn Censer"
    ]


async def test_a_shop_and_a_trade(club):
    gm, bob = club.gm, club.bob
    await club.run(gm, "gm grant", to="Brom", money="60")
    await club.run(gm, "gm shop open", shop="Curios")
    await club.run(gm, "loot stock", item="Heron Bow", price="50")
    bought = await bob.click(await club.panel(bob, "shop", item="Heron"), label="Buy 1 for 50 gp")
    assert "sold out · you have 1" in said(bought)
    await club.run(gm, "loot setup", trading=True)
    await club.run(bob, "loot trade", to="Cora", item="Heron")
    assert club.world.pings()[-1] == club.carol.id
    await club.press(club.carol, "Accept")
    assert "Heron Bow" in await club.ask(club.carol, "character show")


async def test_a_groups_own_items_and_levels_are_imported_and_played(club):
    files = {
        "loot set": ("Relics.csv", b"Name,Rarity,Type,Count\n@everyone,Mythic,Ring,3"),
        "level table": (
            "Saga.csv",
            b'Level,XP,Awards,Attunement,Rarities,Carry\n1,0,3 Mythic,1,"Common, Mythic",yes',
        ),
    }
    for kind, file in files.items():
        preview = await club.panel(club.gm, "library import", kind=kind, file=file)
        assert "/loot setup" in said(await club.gm.click(preview, label="Save"))
    await club.run(club.gm, "loot setup", items="Relics", levels="Saga")
    assert "unattuned" in await club.run(club.gm, "loot award", adventure="A", level=1, xp=0, to="Brom")
    sheet = await club.panel(club.bob, "character show")
    assert "Attuned slots: 1 used, 0 free" in text_of(sheet)
    spares = answer_to(await club.bob.click(sheet, label="Swap or return")).message
    assert "is then carried" in text_of(await club.choose(club.bob, spares, "@everyone"))
    assert club.world.pings() == []


async def mid_game(club):
    await club.run(club.gm, "loot profile", **WIZARD, pack="Tarot")
    await club.run(club.bob, "character class", **WIZARD)
    await grant(club, "Brom", "Honest Penny", "Heron Bow", "Magpie Cloak", "Millpond Mail")
    await club.run(club.gm, "loot award", adventure="The Mine", level=1, xp=30, to="Cora")
    await club.bob.click(await club.panel(club.bob, "loot equip"), label="Bring these")
    await club.run(club.bob, "loot use", item="Penny")
    await club.run(club.bob, "draw", count=5)
    return await exported(club)


async def test_items_levels_games_and_waiting_swaps_survive_export_and_restore(club):
    data, new = await mid_game(club), Club(club.world)
    new.channel = club.world.guild.create_text_channel("new")
    await new.run(new.gm, "game new", game="open")
    await new.restore(new.gm, ("campaign.json", data))
    for player in (club.bob, club.carol):
        for command in ("character show", "hand", "loot show"):
            assert await new.ask(player, command) == await club.ask(player, command)
    assert "to **Cora** already" in await new.run(new.gm, "loot award", adventure="the mine", level=1, xp=0)
    assert "Swap out Heron Bow" in labels(await new.panel(new.bob, "loot swap"))


async def test_a_file_whose_loot_has_been_edited_is_refused(club):
    data = await mid_game(club)
    edits = {
        "in two places": lambda loot, brom: brom["kept"].append(brom["spare"][0]),
        "over a limit": lambda loot, brom: brom["kept"].append(brom["spare"].pop()),
        "a card is missing": lambda loot, brom: brom["depleted"].clear(),
        "level table is missing": lambda loot, brom: loot["terms"].update(table="none"),
        "Equipment Pack is missing": lambda loot, brom: brom["game"].update(base="none"),
    }
    for cause, edit in edits.items():
        file = json.loads(data)
        edit(file["campaign"]["loot"], file["campaign"]["characters"]["1"])
        assert cause in await club.restore(club.gm, ("c.json", json.dumps(file).encode()))
