import pytest

from decks.sheets import Encounter, Group
from engine.errors import Refusal
from engine.hosting.session import Person
from services.content import bestiary
from tests.cogs.campaign.evenings import Evening
from tests.support.world import answer_to, labels, said

MONSTERS = b"Name,AC,HP,Attack,To hit,Damage\nBog Rat,12,7,Bite,4,1d4+2\nWolf,9,3,Gum,0,1\n"
ENCOUNTERS = b"Encounter: Ambush\nthree goblin warriors\nBog Rat x2 (hidden)\n\n# Den\n- 2 Wolf, 1 Wolff\n"


async def bring_in(club, file, **options):
    preview = await club.panel(club.gm, "library import", file=file, **options)
    save = next(label for label in labels(preview) if label.startswith("Save"))
    return preview.content, said(await club.gm.click(preview, label=save))


async def test_a_gm_prepares_monsters_and_encounters_days_ahead(club):
    world = club.world
    await bring_in(club, ("mine.csv", MONSTERS), kind="monster")
    warned, _ = await bring_in(club, ("night.txt", ENCOUNTERS))
    assert "Did you mean **Wolf**?" in warned
    assert "**Bog Rat** is not" not in warned
    await world.stay_down(4 * 86400)

    where = world.bot.app.library.as_seen_by(Person(club.gm.id, "alice")), world.guild.id
    ambush = await world.as_the_bot(bestiary.find_encounter(*where, "ambush"))
    assert [(sheet.name, sheet.hp, group.count, group.hidden) for sheet, group in ambush] == [
        ("Goblin Warrior", 10, 3, False),
        ("Bog Rat", 7, 2, True),
    ]
    assert (await world.as_the_bot(bestiary.find_monster(*where, "wolves"))).hp == 3
    stranger = where[0].as_seen_by(Person(club.bob.id, "bob")), where[1]
    assert await world.as_the_bot(bestiary.find_monster(*stranger, "Bog Rat")) is None
    assert await world.as_the_bot(bestiary.find_encounter(*stranger, "Ambush")) is None
    with pytest.raises(Refusal, match="Did you mean"):
        await world.as_the_bot(bestiary.find_encounter(*where, "Den"))


async def test_a_stat_block_is_known_for_a_monster_and_exported_whole(club):
    block = b"Mire Toad\nSmall beast, unaligned\nArmor Class 11\nHit Points 9 (2d6 + 2)\n"
    await bring_in(club, ("toad.txt", block))
    [file] = answer_to(await club.slash(club.gm, "library export", name="Mire Toad")).message.attachments
    assert b'"hit_dice": "2d6+2"' in await file.read()


async def test_an_encounter_starts_by_name(club):
    await club.shelve(Encounter("Ambush", (Group("Goblin Warrior", 3), Group("Goblin Boss", hidden=True))))
    await club.slash(club.gm, "init add", name="ambush")
    sizes = [
        len(fight.fighters)
        for each in (club.gm, club.bob)
        for fight in (await club.view(each)).fights.values()
    ]
    assert sizes == [4, 3]


async def test_a_pet_is_not_one_of_the_monsters_of_its_kind(world):
    club = await Evening(world).begin("dnd5e")
    await club.run(club.gm, "init start")
    await club.run(club.bob, "init add", name="Wolf")
    await club.slash(club.gm, "init add", name="Wolf", hidden=True)
    assert "Say which" in await club.ask(club.gm, "init remove", targets="Wolf")
    await club.run(club.gm, "init add", name="Wolf", count=2)
    await club.run(club.gm, "init remove", targets="Wolf")
    [fight] = (await club.view(club.gm)).fights.values()
    assert [each.pet for each in fight.fighters] == [True]


@pytest.mark.parametrize(("count", "monster"), [(1, "Brom (monster)"), (2, "Brom 2")])
async def test_a_name_that_a_character_shares_with_a_monster_is_asked_about(club, count, monster):
    await club.run(club.bob, "character counter", name="HP", value="20/20")
    await club.run(club.gm, "init add", name="Brom", hp="9", count=count)
    for _ in ("out of the fight", "in it"):
        assert "Say which" in await club.ask(club.gm, "init damage", targets="Brom", amount="1")
        await club.slash(club.bob, "init join")
    await club.run(club.gm, "init damage", targets=monster, amount="2")
    await club.run(club.gm, "init damage", targets="Brom (character)", amount="3")
    [fight] = (await club.view(club.gm)).fights.values()
    assert sorted(each.hp.value for each in fight.fighters) == [7, *[9] * (count - 1), 17]
