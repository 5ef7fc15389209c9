"""What one GM imports is theirs to use, until they share it."""

import json

import pytest

from db.database import Database
from db.stores.library import Libraries
from decks.content import Deck
from engine.hosting.session import Person
from services.content.bestiary import find_monster
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.journal.steps import erase
from tests.cogs.library.keeping import ELVES, press, stored
from tests.support.world import answer_to, labels, menus, said, whispered

DAY = 86400
SHARE = "Share with every GM"
SMITH = ("Smith.csv", b"Name,Price\nNail,1 gp")
MONSTERS = ("mine.csv", b"Name,AC,HP\nBog Rat,12,7\nWolf,9,3\n")
AMBUSH = ("night.txt", b"Encounter: Ambush\n2 Bog Rat\n")
RELICS = ("Relics.csv", b"Name,Rarity,Category\nOrb,Common,Miscellaneous\n")
STEPS = ("Steps.csv", b"Level,XP,Awards,Attunement\n1,0,1 Common,3\n")
PROFILE = {"race": "Elf", "class": "Bard"}

USES = [
    ("deck", ELVES, "deck add", "deck", "elves", {}),
    ("deck", ELVES, "draw", "deck", "elves", {}),
    ("deck", ELVES, "deck deal", "deck", "elves", {"count": 1, "to": "dave"}),
    ("deck", ELVES, "loot profile", "pack", "elves", PROFILE),
    ("shop", SMITH, "gm shop open", "shop", "Smith", {}),
    ("loot set", RELICS, "loot setup", "items", "Relics", {}),
    ("level table", STEPS, "loot setup", "levels", "Steps", {}),
    ("monster", MONSTERS, "init add", "name", "Bog Rat", {}),
]


@pytest.fixture
async def club(world):
    return await Club(world).open()


@pytest.fixture
async def rival(world):
    """dave's table, in another channel."""
    rival = Club(world)
    rival.gm, rival.channel = world.member("dave"), world.guild.create_text_channel("rival")
    await world.env.settle()
    await rival.run(rival.gm, "game new", game="open")
    return rival


async def bring_in(club, file=ELVES, kind="deck", label="Save", member=None):
    member = member or club.gm
    return await press(member, await club.slash(member, "library import", file=file, kind=kind), label)


async def from_menu(club, member, label):
    return await club.choose(member, await club.panel(member, "library list"), label)


async def offered(club, command, option, typed):
    return [each["name"] for each in await club.gm.autocomplete(club.channel, command, option, typed)]


async def moves(club):
    return (await club.world.snapshot(club.channel)).session.moves


@pytest.mark.parametrize("use", USES, ids=lambda use: f"{use[2]} {use[3]}")
async def test_an_entry_is_its_importers_until_it_is_shared(club, rival, use):
    kind, file, command, option, name, others = use
    saved, options = await bring_in(club, file, kind), {option: name, **others}
    refusal = await rival.ask(rival.gm, command, **options)
    assert f"**{name}** is another GM's, and is not shared. Ask whoever imported it" in refusal
    assert "to share it" in await rival.ask(rival.gm, "library export", name=name)
    assert name not in await offered(rival, command, option, name)
    assert await moves(rival) == 0

    assert name in await offered(club, command, option, name)
    before = await moves(club)
    await club.slash(club.gm, command, **options | ({"to": "bob"} if "to" in options else {}))
    assert await moves(club) == before + 1

    assert "Every GM in this server can use" in whispered(await press(club.gm, saved, SHARE))
    assert name in await offered(rival, command, option, name)
    await rival.slash(rival.gm, command, **options)
    assert await moves(rival) == 1
    assert (await rival.panel(rival.gm, "library export", name=name)).attachments


async def test_a_refereed_game_takes_only_a_deck_that_its_opener_may_use(club, world):
    [xanth] = (await club.panel(club.gm, "library export", name="Xanth")).attachments
    await press(
        club.gm,
        await club.slash(
            club.gm, "library import", kind="deck", file=("x.csv", await xanth.read()), name="Own"
        ),
        "Save",
    )
    lobby = world.guild.create_text_channel("lobby")
    await world.env.settle()
    assert "not shared" in await club.ask(club.bob, "game new", where=lobby, game="xanth", deck="Own")
    assert await club.bob.autocomplete(lobby, "game new", "deck", "") == []
    assert [each["name"] for each in await club.gm.autocomplete(lobby, "game new", "deck", "")] == ["Own"]
    assert "Join" in await club.run(club.gm, "game new", where=lobby, game="xanth", deck="Own")


async def test_a_slip_is_not_corrected_to_what_is_not_shared(club, rival, world):
    await bring_in(club)
    await bring_in(club, SMITH, "shop")
    assert "elves" not in await rival.ask(rival.gm, "deck add", deck="elvs")
    assert "elves" not in await rival.ask(rival.gm, "library export", name="elve")
    assert "another GM's, not shared" in await rival.ask(rival.gm, "library list")
    assert not menus(await rival.panel(rival.gm, "library list"))
    assert await world.as_the_bot(world.bot.app.library.get(world.guild.id, Deck, "elves")) is None


async def test_another_gms_entry_does_not_use_up_a_name_at_the_table(club, rival):
    await bring_in(club, SMITH, "shop")
    await bring_in(club, MONSTERS, "monster")
    assert '`"smith"`' in await rival.ask(rival.gm, "gm shop open", shop="smith")
    assert "nothing in it" in said(await rival.slash(rival.gm, "gm shop open", shop='"Smith"'))
    await rival.slash(rival.gm, "gm shop close")
    assert "not shared" not in said(await rival.slash(rival.gm, "gm shop open", shop="Smith"))
    await rival.slash(rival.gm, "init add", name="Bog Rat", hp="4")
    assert await moves(rival) == 4


async def test_a_co_gm_plays_with_what_is_on_the_table_and_no_more(club):
    await bring_in(club)
    await bring_in(club, SMITH, "shop")
    await club.slash(club.gm, "deck add", deck="elves")
    await club.slash(club.gm, "gm co-gm", player=club.bob)
    assert club.bob.id in (await club.world.snapshot()).session.gms
    assert "draws" in said(await club.slash(club.bob, "draw", deck="elves"))
    assert "not shared" in await club.ask(club.bob, "gm shop open", shop="Smith")


async def test_sharing_lasts_and_can_be_taken_back_from_all_but_the_tables(club, rival, world, tmp_path):
    saved = await bring_in(club)
    await world.stay_down(3 * DAY)
    assert "Every GM" in (await from_menu(club, club.gm, "Share elves")).content
    assert "Every GM" in whispered(await bring_in(club, ("elves.csv", b"Name\nImp\nImp"), label="Replace"))
    assert "replaced or deleted" in whispered(await press(club.gm, saved, SHARE))
    await world.skip(3 * DAY)
    await world.restart()
    await rival.slash(rival.gm, "deck add", deck="elves")

    async with Database(await world.as_the_bot(world.bot.database.back_up(tmp_path / "copy.db"))) as copy:
        assert [entry.shared for entry in await Libraries(copy).entries(world.guild.id)] == [True]
    [file] = answer_to(await club.gm.click(await club.panel(club.gm, "privacy"), label="Export")).attachments
    assert [(e["name"], e["shared"]) for e in json.loads(await file.read())["imports"]] == [("elves", True)]

    assert "Only the importer" in (await from_menu(club, club.gm, "Stop sharing elves")).content
    assert "not shared" in await rival.ask(rival.gm, "deck add", deck="elves")
    assert "Imp" in said(await rival.slash(rival.gm, "draw", deck="elves"))


async def test_only_its_importer_or_a_moderator_changes_a_shared_entry(club, rival, world, mod):
    shared = answer_to(await press(club.gm, await bring_in(club), SHARE)).message
    assert "can delete it" in await rival.ask(rival.gm, "library delete", name="elves")
    assert "can replace it" in await rival.ask(rival.gm, "library import", kind="deck", file=ELVES)
    [menu] = menus(await club.panel(club.gm, "library list"))
    forged = [
        shared.components[0].children[0].custom_id,
        menu.custom_id.removesuffix("#0") + menu.options[0].value,
    ]
    presses = [(rival.gm, custom_id) for custom_id in forged]
    for result in await world.clicks(world.table(rival.channel), presses, rival.channel):
        assert "can stop sharing it" in whispered(result)
    assert await stored(world) == ["elves"]
    await from_menu(club, mod, "Stop sharing elves")
    assert "not shared" in await rival.ask(rival.gm, "deck add", deck="elves")


async def test_what_hides_a_built_in_is_everybodys_and_an_erasure_shares_nothing(club, rival, mod):
    assert labels(answer_to(await bring_in(club, ("Tarot.csv", b"Name\nImp"), member=mod))) == []
    assert "Imp" in said(await rival.slash(rival.gm, "draw", deck="Tarot"))
    await bring_in(club, ("elves.csv", b"Name\nPixie"))
    await erase(club, club.gm)
    assert "not shared" in await rival.ask(rival.gm, "draw", deck="elves")
    await from_menu(club, mod, "Share elves")
    assert "Pixie" in said(await rival.slash(rival.gm, "draw", deck="elves"))
    assert "can delete it" in await rival.ask(rival.gm, "library delete", name="elves")


async def test_a_shared_encounter_needs_its_monsters_and_the_srd_comes_before_them(club, rival, world):
    monsters = await bring_in(club, MONSTERS, "monster")
    ambush = await bring_in(club, AMBUSH, "encounter")
    assert "**Ambush** is another GM's" in await rival.ask(rival.gm, "init add", name="Ambush")
    await press(club.gm, ambush, SHARE)
    assert "**Bog Rat** is another GM's" in await rival.ask(rival.gm, "init add", name="Ambush")
    assert "these 2" in whispered(await press(club.gm, monsters, SHARE))
    await rival.slash(rival.gm, "init add", name="Ambush")
    await rival.slash(rival.gm, "init add", name="Wolf")
    [fight] = (await rival.view(rival.gm)).fights.values()
    assert sorted(fighter.hp.value for fighter in fight.fighters) == [3, 7, 7]
    theirs = world.bot.app.library.as_seen_by(Person(rival.gm.id, "dave")), world.guild.id
    assert (await world.as_the_bot(find_monster(*theirs, "Wolf", srd_first=True))).hp == 11


async def test_every_entry_of_a_long_list_is_in_a_menu(club):
    rows = "".join(f"M{number},9,3\n" for number in range(60))
    await bring_in(club, ("many.csv", f"Name,AC,HP\n{rows}".encode()), "monster")
    page, seen = await club.panel(club.gm, "library list", kind="monster"), []
    while True:
        seen += [option.label for option in menus(page)[0].options]
        if "More ▶" not in labels(page):
            break
        page = answer_to(await club.gm.click(page, label="More ▶")).message
    assert sorted(seen) == sorted(f"Share M{number}" for number in range(60))
