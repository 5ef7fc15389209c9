import pytest

from tests.cogs.library.keeping import ELVES, make_gm, press, saved, stored
from tests.formats.files import SAMPLES
from tests.support.world import answer_to, labels, text_of, whispered


@pytest.mark.parametrize(
    ("kind", "file", "name", "shown"),
    [
        ("deck", "excel-europe.csv", "My deck", "2 × **Épée**"),
        ("table", "foundry-v12.json", "Doors", "**13–19** Locked & barred"),
        ("shop", "shop.csv", "shop", "**Plate armor** 1500 gp, 1 in stock"),
    ],
)
async def test_a_file_is_shown_then_saved_listed_exported_and_deleted(world, mod, kind, file, name, shown):
    preview = await mod.slash(
        world.channel, "library import", kind=kind, file=(file, (SAMPLES / file).read_bytes())
    )
    assert shown in whispered(preview)
    assert await stored(world) == []
    assert f"Saved **{name}**" in whispered(await press(mod, preview, "Save"))

    await world.restart()
    assert f"**{name}**" in whispered(await mod.slash(world.channel, "library list", kind=kind))
    [exported] = answer_to(await mod.slash(world.channel, "library export", name=name.upper())).attachments
    [copy] = answer_to(await mod.slash(world.channel, "library delete", name=name)).attachments
    assert await stored(world) == []
    data = await world.as_the_bot(copy.read())
    assert (exported.filename, exported.size) == (copy.filename, len(data))
    assert shown in whispered(await mod.slash(world.channel, "library import", file=(copy.filename, data)))


async def test_pasted_text_with_a_fault_can_be_edited(world, mod):
    form = await mod.slash(world.channel, "library import", kind="table")
    refused = await mod.submit_modal(form, {"name": "Sky", "text": "d6\n1-2 Sun\n4-6 [[Storms]]"})
    assert "line 3: no row covers 3" in whispered(refused)
    form = await press(mod, refused, "Edit the text")
    assert "1-2 Sun" in str(form.modal)
    preview = await mod.submit_modal(form, {"name": "Sky", "text": "d6\n1-3 Sun\n4-6 [[Storms]]"})
    assert "rolls on **Storms**, which you will need to import" in whispered(preview)
    await press(mod, preview, "Save")
    assert await stored(world) == ["Sky"]


async def test_nothing_is_saved_after_a_fault_a_cancel_or_a_week(world, mod):
    bad = await mod.slash(
        world.channel, "library import", kind="deck", file=("a.csv", b"name,count\nElf,many")
    )
    assert 'a.csv, line 2: the count "many"' in whispered(bad)
    big = await mod.slash(world.channel, "library import", kind="deck", file=("a.csv", b"a" * (2**21 + 1)))
    assert "limit of 2 MiB" in whispered(big)
    await press(mod, await mod.slash(world.channel, "library import", kind="deck", file=ELVES), "Cancel")
    preview = await mod.slash(world.channel, "library import", kind="deck", file=ELVES)
    await world.skip(8 * 86400)
    await world.restart()
    assert "no longer waiting" in whispered(await press(mod, preview, "Save"))
    assert await stored(world) == []


async def test_nothing_is_replaced_without_a_warning(world, mod):
    early = await mod.slash(world.channel, "library import", kind="deck", file=("elves.txt", b"Orc"))
    await saved(world, mod)
    late = await mod.slash(world.channel, "library import", kind="deck", file=ELVES)
    assert "Saving replaces **elves** (4 cards)" in whispered(late)
    warned = await press(mod, early, "Save")
    assert "has just been saved" in whispered(warned)
    assert "(1 card)" in whispered(await press(mod, warned, "Replace"))


async def test_every_command_refuses_a_player(world):
    await make_gm(world, world.carol)
    for command, options in (
        ("import", {}),
        ("list", {}),
        ("export", {"name": "a"}),
        ("delete", {"name": "a"}),
    ):
        result = await world.alice.slash(world.channel, f"library {command}", **options)
        assert "Only this channel's GM or a moderator" in whispered(result)
    assert await world.alice.autocomplete(world.channel, "library export", "name", "") == []
    assert await world.carol.autocomplete(world.channel, "library export", "name", "") != []


async def test_a_gm_can_save_only_while_they_are_one(world):
    await make_gm(world, world.carol)
    await saved(world, world.carol)
    preview = await world.carol.slash(world.channel, "library import", kind="deck", file=ELVES, name="Second")
    await world.amend((await world.snapshot()).session.id, lambda draft: setattr(draft.session, "gms", ()))
    assert "Only this channel's GM" in whispered(await press(world.carol, preview, "Save"))
    assert await stored(world) == ["elves"]


async def test_a_gm_can_replace_export_and_delete_only_their_own_imports(world, mod):
    await saved(world, mod)
    await make_gm(world, world.carol)
    preview = await world.carol.slash(world.channel, "library import", kind="deck", file=ELVES)
    refusals = [preview]
    assert labels(answer_to(preview))[-2:] == ["Rename", "Cancel"]
    for command in ("library export", "library delete"):
        refusals.append(await world.carol.slash(world.channel, command, name="elves"))
    assert all("Only whoever imported **elves**" in whispered(refusal) for refusal in refusals)
    await saved(world, world.carol, name="Mine")
    await world.carol.slash(world.channel, "library delete", name="mine")
    assert await stored(world) == ["elves"]


async def test_another_server_sees_none_of_it(world, mod):
    await saved(world, mod)
    world.guild = world.env.create_guild()
    there, other = world.guild.create_text_channel("there"), world.member("other", manage_guild=True)
    await world.env.settle()
    assert "elves" not in whispered(await other.slash(there, "library list", kind="deck"))
    assert await other.autocomplete(there, "library export", "name", "elv") == []
    for command in ("export", "delete"):
        assert "There is nothing called" in whispered(
            await other.slash(there, f"library {command}", name="elves")
        )


async def test_a_long_deck_is_paged_and_its_text_stays_text(world, mod):
    names = ["@everyone", "<@&1>", "abcd\\", "**x", "[a](http://b)", *(f"{'_' * 90}{n}" for n in range(30))]
    result = await mod.slash(
        world.channel,
        "library import",
        kind="deck",
        file=("a.txt", "\n".join(names).encode()),
        name="*" * 100,
    )
    text = whispered(result)
    for shown in ("@\u200beveryone", "\\<@\u200b&1>", "abcd\\\\", "\\*\\*x", "\\[a\\](http\\://b)"):
        assert f"**{shown}**" in text
    while "More ▶" in labels(answer_to(result)):
        result = await press(mod, result, "More ▶")
    assert "\\_29**" in whispered(result)
    assert world.pings() == []


async def test_an_imported_deck_is_played_under_the_xanth_rules(world, mod):
    await saved(world, mod)
    refused = await mod.slash(world.channel, "game new", game="xanth", deck="elves")
    assert "Elf has no type" in whispered(refused)
    await saved(world, mod, file=("cows.csv", b"Name,Type\nPurple Cow,safe\n"))
    await mod.slash(world.channel, "game new", game="xanth", deck="cows")
    await mod.slash(world.channel, "library delete", name="cows")
    for label in ("Add computer", "Start"):
        await mod.click(world.table(), label=label)
    while labels(world.table())[0] != "Draw":
        await mod.click(world.table(), label=labels(world.table())[0])
    await mod.click(world.table(), label="Draw")
    assert any("Purple Cow" in text_of(message) for message in world.channel.history())
