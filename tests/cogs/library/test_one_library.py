"""`/library`: working out what a file is, correcting that, and who may do what."""

import json

import pytest

from db.stores.waiting_imports import KEPT, MOST_EACH, WaitingImports
from decks.content import Card, Deck, RollTable, Row
from tests.cogs.campaign.club import Club
from tests.cogs.library.keeping import ELVES, make_gm, press, saved, stored
from tests.formats.files import SAMPLES
from tests.support.world import answer_to, labels, menus, said, text_of, whispered

GRAMMAR = ("sky.json", json.dumps({"origin": ["#wind# rain"], "wind": ["Gusty"]}).encode())
LONG = " ".join(f"word{n}" for n in range(650))


def wild(name):
    return name, (SAMPLES / "wild" / name).read_bytes()


async def choose(member, result, label):
    message = answer_to(result).message
    [(menu, value)] = [(m, o.value) for m in menus(message) for o in m.options if o.label.startswith(label)]
    return await member.select(message, [value], custom_id=menu.custom_id)


async def test_a_kind_is_worked_out_and_corrected_across_days_and_a_restart(world, mod):
    preview = await mod.slash(world.channel, "library import", file=("omens.txt", b"Crow\nComet"))
    assert "I read the deck **omens** (2 cards)" in whispered(preview)
    preview = await choose(mod, preview, "Read as: table")
    await world.skip(2 * 86400)
    await world.restart()
    assert "Saved **omens** (1d2, 2 rows)" in whispered(await press(mod, preview, "Save"))


async def preview_of(world, member, file=ELVES, **options):
    return await member.slash(world.channel, "library import", file=file, **options)


async def test_one_name_in_two_kinds_is_asked_about(world, mod):
    for kind in ("deck", "table"):
        await saved(world, mod, kind, ("omens.txt", b"Crow"))
    assert "**omens** 1 card *deck*" in whispered(await mod.slash(world.channel, "library list"))
    unclear = await mod.slash(world.channel, "library delete", name="omens")
    assert "could be **omens (deck)** or **omens (table)**" in whispered(unclear)
    await mod.slash(world.channel, "library delete", name="omens (deck)")
    assert "1d1, 1 row" in whispered(await mod.slash(world.channel, "library export", name="omens"))


async def test_a_name_that_picks_no_table_is_asked_about(world, mod):
    asked = await preview_of(world, mod, wild("captioned-tables.md"), name="Ferry")
    assert 'holds "By day" and "By night"' in whispered(asked)
    assert "Save" not in labels(answer_to(asked))
    assert "**Ferry** (1d6, 2 rows)" in whispered(await choose(mod, asked, "By night"))


async def test_any_of_a_hundred_tables_can_be_reached(world, mod):
    text = "".join(f"# T{n}\n|d1|Result|\n|-|-|\n|1|r{n}|\n" for n in range(100))
    result = await preview_of(world, mod, ("many.md", text.encode()))
    for _ in range(4):
        result = await choose(mod, result, "Later")
    assert "r99" in whispered(await choose(mod, result, "T99"))


async def test_all_of_a_files_tables_are_saved_with_their_links(world, mod):
    preview = await press(mod, await preview_of(world, mod, GRAMMAR), "Import all 2")
    preview = await mod.submit_modal(await press(mod, preview, "Rename"), {"name": "Isle"})
    assert "need to import" not in whispered(preview)
    await press(mod, preview, "Save")
    assert sorted(await stored(world)) == ["Isle: sky", "Isle: wind"]
    rolled = said(await world.bob.slash(world.channel, "table roll", table="Isle: sky", bonus=2))
    assert "with +2" in rolled
    assert "🎲 3 · Gusty rain" in rolled


async def test_the_rest_is_saved_only_when_asked_for(world, mod):
    preview = await preview_of(world, mod, ("a.csv", b"Name,Count\nElf,x?\nOrc,2\n,3"))
    assert all(fault in whispered(preview) for fault in ('line 2: the count "x?"', "line 4: the name is"))
    assert "Save" not in labels(answer_to(preview))
    assert "Saved **a** (2 cards), without" in whispered(await press(mod, preview, "Save the rest"))


async def test_another_column_can_give_the_names(world, mod):
    preview = await preview_of(world, mod, ("a.csv", b"Role,Alias\nLookout,Owl\nForger,Ink"))
    assert 'took the names from "Role"' in whispered(preview)
    assert "1 × **Owl** *Role: Lookout*" in whispered(await choose(mod, preview, "Names from: Alias"))


async def test_only_a_moderator_hides_what_is_built_in(world, mod):
    await make_gm(world, world.carol)
    store = ("General store.csv", b"Name,Price\nRock,1 gp")
    refused = await preview_of(world, world.carol, store)
    assert "only a moderator can replace it" in whispered(refused)
    assert "Save" not in labels(answer_to(refused))
    assert "hides the built-in **General store**" in whispered(await preview_of(world, mod, store))


async def test_a_secret_table_is_not_given_away_by_its_name_or_the_quota(world, mod):
    await make_gm(world, world.carol)
    mine, name = ("Plot (secret).txt", b"d2\n1-2 The cook"), "Plot (secret)"
    before = [
        await preview_of(world, world.carol, mine),
        await world.carol.slash(world.channel, "library list"),
    ]
    await saved(world, mod, "table", (mine[0], b"The butler"))
    after = [
        await preview_of(world, world.carol, mine),
        await world.carol.slash(world.channel, "library list"),
    ]
    assert [*map(whispered, before)] == [*map(whispered, after)]
    await press(world.carol, after[0], "Save")
    await world.restart()
    for member, table, text in (
        (world.carol, name, "cook"),
        (mod, name, "butler"),
        (mod, f"{name} #2", "cook"),
    ):
        assert text in whispered(await member.slash(world.channel, "table roll", table=table, secret=True))
    await world.carol.slash(world.channel, "library delete", name=name)
    assert "butler" in whispered(await mod.slash(world.channel, "table roll", table=name, secret=True))


async def test_importing_needs_the_keepers_role_even_after_the_preview(world):
    await make_gm(world, world.carol)
    preview, role = await preview_of(world, world.carol), world.guild.create_role("Keepers")
    await world.env.settle()
    await world.as_the_bot(world.bot.app.access.roles.set(world.guild.id, role.id))
    for result in (await press(world.carol, preview, "Save"), await preview_of(world, world.carol)):
        assert "you need the role **Keepers** to import" in whispered(result)


async def test_waiting_imports_are_few_and_are_erased(world, mod):
    for _ in range(MOST_EACH + 1):
        await mod.slash(world.channel, "library import", kind="deck", file=ELVES)
    waiting = WaitingImports(world.bot.database)
    assert len((await waiting.export_user(mod.id))["unsaved imports"]) == MOST_EACH
    await world.as_the_bot(waiting.forget_user(mod.id))
    assert await waiting.export_user(mod.id) == {}


async def test_only_the_uploads_that_have_expired_are_deleted(world, mod):
    await preview_of(world, mod, ("old.txt", b"Crow"))
    await world.skip(86400)
    await preview_of(world, mod, ("new.txt", b"Crow"))
    await world.restart()
    waiting = WaitingImports(world.bot.database)
    await world.as_the_bot(waiting.delete_expired(world.now + KEPT - 60))
    assert [each["file"] for each in (await waiting.export_user(mod.id))["unsaved imports"]] == ["new.txt"]


@pytest.mark.parametrize("command", ["table roll", "deck show"])
async def test_long_text_is_shown_whole(world, command):
    club = await Club(world).open()
    await club.shelve(RollTable("Fair", "1d1", (Row(1, 1, LONG),)))
    await club.shelve(Deck("Tome", (Card("Saga", text=LONG),)))
    await club.slash(club.gm, "draw", deck="Tome")
    earlier = len(world.channel.history(viewer=club.gm))
    await club.slash(club.gm, command, **({"table": "Fair"} if "roll" in command else {"card": "Saga"}))
    shown = " ".join(map(text_of, world.channel.history(viewer=club.gm)[earlier:])).replace("…", "")
    assert [word for word in shown.split() if word.startswith("word")] == LONG.split()


async def test_a_bonus_reaches_rows_beyond_the_dice_and_unique_rolls_do_not_without_one(world):
    club = await Club(world).open()
    await club.shelve(RollTable("Luck", "1d1", (Row(1, 1, "Poor"), Row(2, 2, "Rich"))))
    await club.admit(club.bob)
    assert "Poor" in await club.run(club.bob, "table roll", table="Luck", unique=True)
    assert "Every row" in await club.ask(club.bob, "table roll", table="Luck", unique=True)
    assert "🎲 6 · Rich" in await club.run(club.bob, "table roll", table="Luck", unique=True, bonus=5)
    assert "🎲 -2 · Poor" in await club.run(club.bob, "table roll", table="Luck", bonus=-3)


@pytest.mark.parametrize("label", ["By night", "Import all 2"])
async def test_a_secret_files_tables_stay_secret_under_their_own_titles(world, mod, label):
    preview = await preview_of(world, mod, ("Ferry (Secret).md", wild("captioned-tables.md")[1]))
    preview = await (press if label in labels(answer_to(preview)) else choose)(mod, preview, label)
    assert "Only you and the moderators" in whispered(await press(mod, preview, "Save"))
    assert "By night (secret)" in await stored(world)
    await make_gm(world, world.carol)
    assert "By " not in whispered(await world.carol.slash(world.channel, "library list", kind="table"))


FOES = "|d1|Result|\n|-|-|\n|1|A spy|\n"


@pytest.mark.parametrize(
    ("file", "text", "name", "tables"),
    [
        ("a (secret).md", f"# Foes\n{FOES}", None, 1),
        ("a (secret).md", f"# Foes\n{FOES}# Pals\n{FOES}", None, 2),
        ("a.md", f"# Foes (Secret)\n{FOES}", "Rats", 1),
        ("a.md", f"# Plots (secret)\n## North\n### Foes\n{FOES}### Pals\n{FOES}", None, 2),
        ("a.md", f"# Foes\n**Spies (secret)**\n{FOES}", None, 1),
        ("a.txt", "d2 Foes (secret)\n1 A spy\n2 A nun", "Rats", 1),
        ("a.txt", "d2 Foes\n1 A spy\n2 A nun", "Rats (secret)", 1),
    ],
)
@pytest.mark.parametrize("renamed", [False, True])
async def test_no_new_name_makes_a_secret_table_public(world, mod, file, text, name, tables, renamed):
    preview = await preview_of(world, mod, (file, text.encode()), **{"name": name} if name else {})
    preview = await press(mod, preview, "Import all 2") if tables > 1 else preview
    if renamed:
        preview = await mod.submit_modal(await press(mod, preview, "Rename"), {"name": "Coast"})
    await press(mod, preview, "Save")
    marks = [(each.startswith("Coast"), "(secret)" in each.lower()) for each in await stored(world)]
    assert marks == [(renamed, True)] * tables


async def test_a_secret_table_rolls_on_its_own_importers_whoever_rolls_it(world, mod):
    await make_gm(world, world.carol)
    for member, name, row in (
        (world.carol, "Spies", b"the cook"),
        (mod, "Spies", b"the butler"),
        (mod, "Plot", b"Mod sees [[Spies (secret)]]"),
        (world.carol, "Plot", b"Carol sees [[Spies (secret)]]"),
    ):
        await saved(world, member, "table", (f"{name} (secret).txt", row))
    for member, table, text in (
        (world.carol, "Plot (secret)", "Carol sees the cook"),
        (mod, "Plot (secret)", "Mod sees the butler"),
        (mod, "Plot (secret) #2", "Carol sees the cook"),
        (mod, "Spies (secret) #1", "the cook"),
    ):
        assert text in whispered(await member.slash(world.channel, "table roll", table=table, secret=True))


async def test_a_moderator_is_told_that_what_they_would_replace_is_anothers(world, mod):
    await make_gm(world, world.carol)
    await saved(world, world.carol, "table", file := ("Fords.txt", b"d2\n1 Rain\n2 Fog"))
    assert "replaces somebody else's **Fords**" in whispered(await preview_of(world, mod, file))
    assert "replaces **Fords**" in whispered(await preview_of(world, world.carol, file))


async def test_a_secret_table_is_rolled_in_private_and_no_other_gm_gets_a_copy(world):
    club = await Club(world).open()
    await club.run(club.gm, "gm co-gm", player=world.carol)
    await saved(world, world.carol, "table", ("Plot (secret).txt", b"The cook\nThe cook's cat"))
    await saved(world, world.carol, "table", ("Gossip.txt", b"They blame [[Plot (secret)]]"))
    await club.run(club.gm, "gm co-gm", player=world.carol, remove=True)
    await saved(world, club.gm, "table", ("Twist (secret).txt", b"The butler"))
    assert "The cook" in await club.ask(world.carol, "table roll", table="Plot")
    assert not club.told
    assert "The butler" in await club.ask(club.gm, "table roll", table="Twist")
    assert not club.told
    assert "The cook" in await club.run(world.carol, "table roll", table="Plot", secret=False)
    assert "They blame" in await club.ask(world.carol, "table roll", table="Gossip")
    assert not club.told
    kept = {each.name for each in (await world.snapshot()).rules.content.tables.values()}
    assert kept & {"Plot (secret)", "Gossip", "Twist (secret)"} == {"Twist (secret)"}


async def test_the_rows_that_are_left_tell_a_player_nothing_of_a_secret_roll(world):
    club = await Club(world).open()
    await club.admit()
    await saved(world, club.gm, "table", ("Murderer.txt", b"The butler\nThe cook\nThe vicar"))
    await club.ask(club.gm, "table roll", table="Murderer", unique=True, secret=True)
    await world.stay_down(2 * 86400)
    assert "only 2 left" in await club.ask(club.gm, "table roll", table="Murderer", unique=True, times=3)
    told = await club.run(club.bob, "table roll", table="Murderer", unique=True, times=3)
    assert all(name in told for name in ("butler", "cook", "vicar"))
    assert "Every row" in await club.ask(club.bob, "table roll", table="Murderer", unique=True)
