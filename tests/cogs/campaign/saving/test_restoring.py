"""Restoring and undoing ask before they take anything, and lose nothing on the way."""

import json
import random

import pytest

from engine.hosting.timing.hours import DAY
from tests.cogs.campaign.journal.steps import exported, found
from tests.cogs.campaign.people.test_erasure import erase
from tests.cogs.campaign.saving.test_lasting import healthy
from tests.support.world import labels, said, text_of


async def test_a_restore_asks_first_and_free_rolls_do_not_put_its_undo_out_of_reach(club, world):
    file = await exported(club, club.gm)
    await club.run(club.gm, "gm grant", to="party", money="7 gp")
    asked = await club.panel(club.gm, "gm restore", file=file)
    assert "**Brom** and **Cora**" in text_of(asked)
    assert await club.purses() == [700, 700]
    await world.restart()
    await club.tap(club.gm, asked, "Replace the table")
    assert await club.purses() == [0, 0]
    for _ in range(130):
        await club.slash(club.bob, "roll", dice="1d4")
    await world.stay_down(3 * DAY)
    await club.undo(club.gm)
    assert await club.purses() == [700, 700]


async def test_a_cancelled_restore_cannot_be_confirmed(club):
    asked = await club.panel(club.gm, "gm restore", file=await exported(club, club.gm))
    sure = asked.components[0].children[0].custom_id
    await club.tap(club.gm, asked, "Cancel")
    [late] = await club.world.clicks(asked, [(club.gm, sure)])
    assert "no longer waiting" in said(late)


async def test_an_undo_after_two_missed_deadlines_takes_back_one_move(post):
    await post.run(post.gm, "gm pace", deadline="1 day")
    for _ in range(2):
        await post.run(post.gm, "gm grant", to="Cora", money="5 gp")
        await post.run(post.gm, "gm call", dice="1d20", players="Brom")
        await post.later(25)
    assert "This has been undone" in await post.ask(post.gm, "game undo")
    assert await post.purses() == [0, 1000]


async def test_an_undo_of_several_moves_shows_them_and_lapses_if_play_goes_on(club):
    for money in ("1 gp", "2 gp"):
        await club.run(club.gm, "gm grant", to="Brom", money=money)
    asked = await club.panel(club.gm, "game undo", moves=2)
    assert ("**1 gp**" in text_of(asked), labels(asked)) == (True, ["Undo 2 moves"])
    await club.run(club.bob, "character pay", to="Cora", amount="1")
    assert "moved on" in said(await club.gm.click(asked, label="Undo 2 moves"))
    assert await club.purses() == [200, 100]


async def test_in_another_server_nothing_is_posted_in_the_old_one_and_the_door_holds(post, world):
    thread, vandal = await world.thread(), world.member("vandal")
    await post.run(post.gm, "gm pace", deadline="1 day")
    await post.fight(where=thread)
    await post.tap(post.gm, await post.panel(post.gm, "gm door", player=vandal), "Bar")
    await post.tap(post.gm, await post.panel(post.gm, "gm door"), "Close to newcomers")
    file = await exported(post, post.gm)
    await post.end()
    abroad = await post.elsewhere()
    await abroad.restore(abroad.gm, file)
    marks = [(place, world.newest_id(place)) for place in (world.channel, thread)]
    await world.restart()
    await world.skip(8 * DAY)
    assert [world.public_after(*mark) for mark in marks] == [[], []]
    guild = abroad.channel.guild
    assert "barred" in await abroad.ask(guild.add_member(vandal.user), "draw")
    assert "closed" in await abroad.ask(guild.add_member(world.env.create_user("erin")), "draw")
    assert "Ogre" in text_of(
        await abroad.tap(abroad.gm, await abroad.panel(abroad.gm, "hand"), "Start a fight")
    )


async def test_a_large_campaign_is_split_and_comes_back_whole(club, monkeypatch):
    luck = random.Random(1)
    for number in range(12):
        await club.run(club.bob, "say", text=f"post{number}x {luck.randbytes(1400).hex()}")
    monkeypatch.setattr("campaign.saving.commands.campaign_file.LARGEST_FILE", 12_000)
    result = await club.slash(club.gm, "gm export")
    files = [file for each in (result.response, *result.followups) for file in each.attachments]
    assert len(files) > 1
    assert all(file.size <= 12_000 for file in files)
    abroad = await club.elsewhere()
    for file in (*reversed(files), files[-1]):
        await abroad.restore(abroad.gm, (file.filename, await file.read()))
    for number in range(12):
        assert (await found(abroad, abroad.carol, f"post{number}x")).count("💬") == 1


async def test_a_file_that_claims_another_table_as_its_origin_learns_nothing_of_it(club, world):
    await club.slash(club.gm, "init add", name="Zqlurker", hidden=True)
    file = json.loads((await exported(club, club.gm))[1])
    file["quotes"], file["journal"] = {number: ["Blank", None] for number in file["quotes"]}, []
    club.channel = world.guild.create_text_channel("hall")
    await club.run(club.bob, "game new", game="open")
    await club.restore(club.bob, ("campaign.json", json.dumps(file).encode()))
    _, again = await exported(club, club.bob)
    assert (b"Blank" in again, b"Zq" in again) == (True, False)


async def test_the_wrong_campaigns_file_bars_nobody_whom_this_table_has_admitted(club):
    abroad = await club.elsewhere()
    await abroad.run(abroad.carol, "character new", name="Cleo")
    await abroad.tap(abroad.gm, await abroad.panel(abroad.gm, "gm door", player=abroad.carol), "Bar")
    await club.run(club.gm, "deck deal", count=2)
    await club.restore(club.gm, await exported(abroad, abroad.gm))
    await club.undo(club.gm)
    assert "2 cards" in await club.ask(club.carol, "hand")


async def test_undoing_a_demoted_gms_doings_leaves_her_demoted(club, world):
    await club.run(club.gm, "gm co-gm", player=club.carol)
    for _ in range(2):
        await club.run(club.carol, "gm grant", to="Cora", money="50 gp")
    await club.run(club.gm, "gm co-gm", player=club.carol, remove=True)
    assert "No undo changes this:\n🎩 **carol** is no longer a GM" in await club.undo(club.gm, 2)
    await club.undo(club.gm)
    assert (await club.purses(), (await world.snapshot()).session.gms) == ([0, 0], (club.gm.id,))
    assert await healthy(world)


async def test_a_new_gms_undo_counts_the_secret_moves_that_it_would_take(club):
    await club.slash(club.gm, "clock", name="Doom", segments=4, secret=True)
    await club.run(club.gm, "gm co-gm", player=club.carol)
    assert "1 move that you were not shown" in await club.ask(club.carol, "game undo", moves=2)


async def test_a_files_words_are_not_in_its_restorers_own_export(club):
    await club.slash(club.gm, "clock", name="Zqdoom", segments=4, secret=True)
    await club.run(club.gm, "gm co-gm", player=club.carol)
    await club.restore(club.carol, await exported(club, club.gm))
    [file] = (await club.tap(club.carol, await club.panel(club.carol, "privacy"), "Export")).attachments
    assert json.loads(await file.read())["games"][0]["typed"] == ["Cora"]


async def test_a_gm_who_hands_the_campaign_over_is_not_waited_for(club, world):
    file, heir = await exported(club, club.gm), world.member("pete")
    club.channel = world.guild.create_text_channel("hall")
    await club.run(heir, "game new", game="open")
    await club.restore(heir, file)
    assert "asks **bob** and **carol** to" in await club.run(heir, "gm ask")


@pytest.mark.parametrize("own_file", [True, False])
async def test_an_erased_player_stays_out_through_a_restore_and_its_undoing(club, world, own_file):
    await club.run(club.gm, "deck deal", count=2)
    await club.run(club.gm, "gm grant", to="party", money="10")
    source = club if own_file else await club.elsewhere()
    file = await exported(source, source.gm)
    await erase(club, club.bob)
    await club.restore(club.gm, file)
    for _ in range(2):
        await club.undo(club.gm)
    view = await club.view(club.gm)
    assert [(each.here, each.holds) for each in view.players.values()][1:3] == [(False, 0), (True, 2)]
    assert [deck.left for deck in view.decks.values()] == [50]
    assert len((await world.snapshot()).session.seats) == 3
