"""Who runs a campaign, who may end it, and what is left afterwards."""

import pytest

from engine.hosting.timing.hours import DAY
from tests.cogs.campaign.journal.steps import erase, exported, found, recap
from tests.cogs.campaign.saving.test_lasting import healthy
from tests.cogs.player.test_privacy import everything
from tests.support.world import answer_to, labels, menus, said, text_of


async def ended(club, member, where=None):
    """The card of the member's ended campaign."""
    listed = await club.panel(member, "games", where=where)
    return await club.choose(member, listed, menus(listed)[0].options[0].label)


async def test_authority_is_the_present_gms_and_not_the_openers(club, world):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    assert "first GM" in await club.ask(club.carol, "gm co-gm", player=club.gm, remove=True)
    assert "Bar" not in labels(await club.panel(club.carol, "gm door", player=club.gm))
    await club.run(club.gm, "gm co-gm", player=club.gm, remove=True)
    assert "present GMs" in await club.ask(club.gm, "game end")
    await erase(club, club.gm)
    await world.skip(100 * DAY)
    assert "present GMs" in await club.ask(club.bob, "game end")


async def test_when_the_last_gm_is_erased_the_table_is_told_and_keeps_everything(club, world):
    await club.run(club.gm, "gm grant", to="party", money="9 crowns", item="Lamp")
    await club.run(club.gm, "clock", name="Flood", segments=4)
    await club.run(club.gm, "init add", name="Goblin Warrior", hp="7")
    await club.slash(club.gm, "journal note", title="Map", kind="handout", text="North")
    await erase(club, club.gm)
    assert "A moderator can name one with /gm co-gm" in club.seen_by(club.bob)
    await world.stay_down(2 * DAY)
    await club.run(world.member("mod", manage_guild=True), "gm co-gm", player=club.carol)
    shown = "".join([await club.ask(club.bob, each) for each in ("character show", "clock", "journal note")])
    shown += await club.ask(club.carol, "init show")
    assert [word for word in ("Lamp", "crowns", "Flood", "Goblin Warrior", "Map") if word not in shown] == []


async def test_a_gift_outlasts_its_giver_even_after_a_restore(club):
    await club.run(club.gm, "gm co-gm", player=club.bob)
    await club.run(club.bob, "gm grant", to="Brom", item="Locket")
    await club.run(club.bob, "character give", to="Cora", item="Locket")
    for giver in (club.bob, club.carol):
        await club.run(giver, "character counter", name="Arrows", value="3")
    abroad = await club.elsewhere()
    [file] = (await club.panel(club.gm, "gm export")).attachments
    await abroad.restore(abroad.gm, (file.filename, await file.read()))
    await erase(club, club.bob)
    for each in (club, abroad):
        sheet = await each.ask(each.carol, "character show")
        assert ("Locket" in sheet, "Arrows" in sheet, "erased" in sheet) == (True, True, False)


async def test_an_ended_campaign_is_read_exported_and_taken_up_again(club, world):
    await club.run(club.gm, "deck deal", count=2)
    await club.run(club.bob, "say", text="Farewell")
    hand, session = (await club.view(club.bob)).me.hand, (await world.snapshot()).session
    await club.end()
    assert session.seed not in club.seen_by(club.bob)
    await club.run(club.carol, "game new", game="xanth")
    await world.stay_down(40 * DAY)

    card = await ended(club, club.bob)
    assert labels(card) == ["Recap", "Notes", "Search"]
    assert "Farewell" in text_of(await club.tap(club.bob, card, "Recap"))
    assert not menus(await club.panel(world.member("dave"), "games"))
    card = await ended(club, club.gm)
    assert b"Farewell" in await (await club.tap(club.gm, card, "Export")).attachments[0].read()
    await club.run(club.carol, "game new", game="xanth")
    assert "another game" in said(await club.gm.click(card, label="Take it up here"))

    club.channel = world.guild.create_text_channel("hall")
    await club.tap(club.gm, await ended(club, club.gm), "Take it up here")
    assert (await club.view(club.bob)).me.hand == hand
    assert "Farewell" in await found(club, club.carol, "farewell")
    assert "no recent move" in await club.undo(club.gm)
    await club.run(club.bob, "draw")
    assert await healthy(world)


async def test_in_its_own_channel_a_gm_exports_it_and_resumes_it(club, world):
    await club.run(club.bob, "say", text="Farewell")
    await club.end()
    assert "Farewell" in await recap(club, club.carol)
    assert answer_to(await club.slash(club.gm, "gm export")).attachments
    assert "its GMs" in await club.ask(club.bob, "game resume")
    assert "goes on" in await club.ask(club.gm, "game resume")
    await club.run(club.gm, "gm grant", to="Brom", money="1")
    await club.end()
    assert await healthy(world)


async def test_an_erased_player_holds_up_nobody(club, world):
    await club.run(club.gm, "gm grant", to="party", money="10 gp")
    await club.run(club.gm, "deck deal", count=2)
    await club.run(club.carol, "duel", player=club.bob, stake="10")
    await club.press(club.bob, "Accept")
    await club.slash(club.gm, "game pause")
    await erase(club, club.bob)
    await club.slash(club.gm, "game resume")
    await club.run(club.gm, "gm grant", to="party", money="1 gp")
    view = await club.view()
    assert (await club.purses(), view.duels, [deck.left for deck in view.decks.values()]) == (
        [1000, 1100],
        {},
        [50],
    )
    assert await healthy(world)


@pytest.mark.parametrize("how", ["ended", "restored"])
async def test_an_erased_player_is_not_dealt_back_in(club, world, how):
    await club.run(club.gm, "deck deal", count=2)
    await club.run(club.gm, "init start", order="Brom 9, Cora 3")
    file = await exported(club, club.gm)
    if how == "ended":
        await club.end()
    await erase(club, club.bob)
    await (club.slash(club.gm, "game resume") if how == "ended" else club.restore(club.gm, file))
    view = await club.view()
    [fight], [deck] = view.fights.values(), view.decks.values()
    assert (deck.left, len(fight.fighters)) == (50, 1)
    assert await healthy(world)


async def test_a_former_gms_notes_for_the_table_outlast_them(club):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    for title, to in (("Plot", "GMs"), ("Town", "everybody"), ("Mine", "me")):
        await club.slash(club.carol, "journal note", title=title, to=to, text=f"Zq{title}")
    sheet = ("Brom.txt", b"Name: Brom\nHP: 9\nAC: 10\nGM notes: ZqSheet")
    await club.carol.click(await club.panel(club.carol, "character import", file=sheet), label="Save")
    await club.run(club.gm, "gm co-gm", player=club.carol, remove=True)
    abroad = await club.elsewhere()
    await abroad.restore(abroad.gm, await exported(club, club.gm))
    await erase(club, club.carol)
    assert "Plot" in await found(abroad, abroad.gm, "zqplot")
    stored = await everything(club.world)
    assert [f"Zq{title}" in stored for title in ("Plot", "Town", "Sheet", "Mine")] == [
        True,
        True,
        True,
        False,
    ]


async def test_the_gm_can_name_each_of_two_erased_characters(club):
    await club.run(club.gm, "gm grant", to="Cora", money="500 gp")
    for member in (club.bob, club.carol):
        await erase(club, member)
    await club.run(club.gm, "gm grant", to="(erased) 2", money="400 gp", take=True)
    assert await club.purses() == [0, 10000]


async def test_an_erasure_calls_nobody_in_vain_and_is_not_what_the_gm_undoes(club, world):
    await club.run(club.gm, "gm call", dice="1d20")
    await club.run(club.carol, "duel", player=club.bob)
    await club.run(club.gm, "gm grant", to="Cora", money="5000 gp")
    pings = world.pings()
    await erase(club, club.bob)
    assert (world.pings(), "**Former player** calls off" in club.seen_by(club.gm)) == (pings, True)
    assert "undone:\n🎁 The GM grants **5000 gp** to **Cora**.\nNo undo changes" in await club.undo(club.gm)
    assert await club.purses() == [0, 0]


async def test_an_erasure_leaves_the_date_of_an_ended_campaign(club, world):
    await club.end()
    assert "The campaign has ended" in club.seen_by(club.bob)
    before = menus(await club.panel(club.bob, "games"))[0].options[0].label
    await world.stay_down(3 * DAY)
    await erase(club, club.carol)
    assert menus(await club.panel(club.bob, "games"))[0].options[0].label == before


async def test_a_pick_that_an_export_may_have_shown_is_made_again(club):
    await club.run(club.bob, "duel", player=club.gm, contest="picks")
    await club.press(club.gm, "Accept")
    await club.press(club.bob, "Scissors")
    await club.end()
    await club.slash(club.gm, "game resume")
    assert "picks in duels must be made again" in club.seen_by(club.bob)
    await club.press(club.gm, "Rock")
    await club.press(club.bob, "Paper")
    assert "**bob** wins" in club.seen_by(club.bob)
