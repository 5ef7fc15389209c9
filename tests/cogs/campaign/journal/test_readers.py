"""A note or a portrait never gains readers, or changes owner, through its name."""

import pytest

from engine.hosting.timing.hours import DAY
from tests.cogs.campaign.journal.steps import erase, exported, found, png, post
from tests.cogs.player.test_privacy import everything
from tests.support.world import labels, said, whispered


async def note(club, member, title, **options):
    return await club.ask(member, "journal note", title=title, **options)


async def test_two_handouts_with_one_title_are_two(club, world):
    await note(club, club.gm, "A letter", kind="handout", to="Brom", text="Kill her")
    await note(club, club.gm, "A letter", kind="handout", to="Cora", text="Trust him")
    await world.stay_down(9 * DAY)
    for member, own, other in ((club.bob, "Kill her", "Trust him"), (club.carol, "Trust him", "Kill her")):
        text = await note(club, member, "A letter")
        assert (own in text, other in text) == (True, False)


async def test_a_note_for_me_is_for_nobody_else(club, world):
    await note(club, club.bob, "Plan", to="me", text="Betray them")
    form = await club.slash(club.gm, "journal note", title="Plan", to="everybody")
    await club.gm.submit_modal(form, {"title": "Plan", "text": "March north"})
    await world.stay_down(DAY)
    for member in (club.gm, club.carol):
        assert "Betray" not in await note(club, member, "Plan")
        assert "Nothing" in await found(club, member, "betray")
    assert b"Betray" not in (await exported(club, club.gm))[1]
    assert "Betray" in await found(club, club.bob, "them")


async def test_a_title_alone_asks_before_it_shows_a_note_and_a_gm_cannot_show_a_players(club):
    await note(club, club.bob, "Debt", to="GMs", text="I owe")
    assert "Only its author" in said(
        await club.gm.click(await club.panel(club.gm, "journal note", title="Debt"), label="Readers")
    )
    asked = await club.panel(club.bob, "journal note", title="Debt", to="everybody")
    assert "Nothing" in await found(club, club.carol, "owe")
    await club.tap(club.bob, asked, "Make it for everybody")
    assert "I owe" in await found(club, club.carol, "owe")


async def test_a_handout_that_is_taken_back_leaves_the_channel(club, world):
    await note(club, club.gm, "Map", kind="handout", text="Dig here")
    assert "Dig here" in club.seen_by(club.carol)
    await world.stay_down(30 * DAY)
    await note(club, club.gm, "Map", to="GMs")
    assert "Dig here" not in club.seen_by(club.carol)
    assert "Dig here" in await note(club, club.gm, "Map")


async def test_a_character_does_not_get_the_portrait_of_an_npc_with_its_name(club):
    await club.ask(club.gm, "journal portrait", picture=png(), of="The Abbot")
    await club.run(club.bob, "character new", name="The Abbot")
    assert not (await post(club, club.bob, "Peace")).attachments
    assert "no portrait to remove" in await club.ask(club.bob, "journal portrait")
    await club.run(club.bob, "character retire", name="The Abbot")
    await erase(club, club.bob)
    assert (await post(club, club.gm, "Peace", **{"as": "The Abbot"})).attachments


async def test_a_note_that_was_removed_does_not_return_with_an_older_file(club):
    await note(club, club.bob, "Rant", text="Rude words")
    file = await exported(club, club.gm)
    await club.tap(
        club.bob, await club.panel(club.bob, "journal note", title="Rant"), "Remove", "Remove the note"
    )
    abroad = await club.elsewhere()
    for each in (club, abroad):
        await each.restore(each.gm, file)
        assert "Nothing" in await found(each, each.gm, "rude")


async def test_undoing_a_restore_keeps_what_a_player_has_added_since(club):
    await note(club, club.bob, "Diary", text="Day one")
    await note(club, club.carol, "List", text="Eggs")
    abroad = await club.elsewhere()
    await abroad.restore(abroad.gm, await exported(club, club.gm))
    await note(abroad, abroad.bob, "Diary", text="Day two")
    await abroad.undo(abroad.gm)
    assert "Day two" in await note(abroad, abroad.bob, "Diary")
    assert "Nothing" in await found(abroad, abroad.gm, "eggs")


async def test_a_new_note_with_a_secret_ones_title_must_say_who_it_is_for(club):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    await note(club, club.gm, "Clue", kind="handout", to="GMs", text="Butler")
    for member, options in ((club.carol, {}), (club.gm, {"kind": "handout"}), (club.gm, {"kind": "quest"})):
        assert "Say who it is for" in await note(club, member, "Clue", text="Motive", **options)
    assert "Nothing" in await found(club, club.bob, "motive")


async def test_an_older_file_does_not_give_a_note_back_its_readers(club):
    await note(club, club.bob, "Diary", text="Dear me")
    file = await exported(club, club.gm)
    await note(club, club.bob, "Diary", to="me")
    abroad = await club.elsewhere()
    await abroad.restore(abroad.gm, file)
    seen = ["Dear me" in await found(abroad, each, "dear") for each in (abroad.gm, abroad.bob, abroad.carol)]
    assert seen == [False, True, False]


async def test_the_first_gms_plot_survives_a_co_gm_and_is_left_to_her(club):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    await note(club, club.gm, "Plot", to="GMs", text="Butler")
    await note(club, club.gm, "Aside", to="me", text="Bored")
    shown = await club.panel(club.carol, "journal note", title="Plot")
    assert "first GM" in said(await club.carol.click(shown, label="Remove"))
    await erase(club, club.gm)
    assert "Plot" in await found(club, club.carol, "butler")
    await erase(club, club.carol)
    assert "Bored" not in await everything(club.world)


@pytest.mark.parametrize(("restorer", "gets_the_new"), [("carol", True), ("stranger", False)])
async def test_an_older_file_does_not_bring_back_words_that_were_edited_out(club, restorer, gets_the_new):
    shown = await club.panel(club.bob, "journal note", title="Contact", text="Ring 5550100")
    file = await exported(club, club.gm)
    await club.bob.submit_modal(
        await club.bob.click(shown, label="Edit"), {"title": "Contact", "text": "Ask here"}
    )
    member = club.carol if restorer == "carol" else club.world.member(restorer)
    club.channel = club.world.guild.create_text_channel("hall")
    await club.run(member, "game new", game="open")
    await club.restore(member, file)
    assert "Nothing" in await found(club, member, "ring")
    assert ("Ask here" if gets_the_new else "Ring") in await note(club, club.bob, "Contact")
    assert ("and not you" in club.seen_by(member)) != gets_the_new


@pytest.mark.parametrize("moved", [False, True])
async def test_what_a_gm_wrote_for_the_table_is_not_hers_to_take_once_she_steps_down(club, world, moved):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    await club.slash(club.carol, "journal note", title="Plot", to="GMs", text="The abbot did it")
    await club.slash(club.carol, "journal note", title="Diary", to="me", text="Tired")
    old = await club.panel(club.carol, "journal note", title="Plot")
    await world.skip(60)
    await club.run(club.gm, "gm co-gm", player=club.carol, remove=True)
    await world.stay_down(2 * DAY)
    await club.slash(club.carol, "journal note", title="Ask", to="GMs", text="May I?")
    for label in ("Edit", "Remove", "Readers"):
        assert "GM" in whispered(await club.carol.click(old, label=label))
    if moved:
        file, club = await exported(club, club.gm), await club.elsewhere()
        await club.restore(club.gm, file)
    assert labels(await club.panel(club.carol, "journal note", title="Plot")) == []
    for title in ("Ask", *["Diary"] * (not moved)):
        assert "Remove" in labels(await club.panel(club.carol, "journal note", title=title))
    await club.tap(
        club.gm, await club.panel(club.gm, "journal note", title="Plot"), "Remove", "Remove the note"
    )
    assert "abbot did" not in await found(club, club.gm, "abbot")
