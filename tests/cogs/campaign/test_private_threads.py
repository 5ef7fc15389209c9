"""What happens in a private thread reaches only those who are in it."""

import discord
import pytest

from engine.hosting.timing.hours import DAY
from tests.cogs.campaign.journal.steps import exported, found, png, recap
from tests.support.world import labels, menus, text_of


@pytest.fixture
async def den(post, world):
    """alice and bob are in it."""
    return await world.thread(name="den", private=True)


async def test_whoever_is_taken_out_gets_no_dm_no_ping_and_no_line_in_games(post, world, den):
    await post.slash(post.bob, "notify", dm=True)
    await post.run(post.gm, "gm call", dice="1d20", players="Brom", reason="Zqreason", where=den)
    assert "to roll" in await post.ask(post.bob, "games")
    await world.take_out(den, post.bob)
    await post.run(post.gm, "gm narrate", text="Zqlater", where=den)
    await world.restart()
    assert [ring for ring in await post.later(5 * 24) if ring[1] == "bob"] == []
    assert "Zqlater" not in "".join(map(text_of, post.bob.user.dm_channel.history()))
    assert "to roll" not in await post.ask(post.bob, "games") + await post.ask(post.bob, "game status")


async def test_a_refusal_names_no_monster_of_another_channel(post, den):
    for name in ("Zqwight", "Zqghoul"):
        await post.run(post.gm, "init add", name=name, where=den)
    for member in (post.carol, post.bob):
        assert "Zqw" not in await post.ask(member, "say", text="Hi", **{"as": "Zq"})


async def test_a_gm_is_not_shown_the_move_that_she_undoes_in_a_thread_that_she_cannot_read(post, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.run(post.gm, "init add", name="Zqwight", where=den)
    asked = await post.panel(post.carol, "game undo")
    assert "1 move in a channel that you cannot see" in text_of(asked)
    assert (await post.view(post.gm)).fights
    await post.tap(post.carol, asked, "Undo 1 move")
    assert not (await post.view(post.gm)).fights
    assert "Zq" not in post.seen_by(post.carol)


async def test_a_deleted_thread_keeps_its_readers_through_a_restart_and_a_restore(post, world, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.run(post.bob, "say", text="Zqplot", where=den)
    world.env.backend.delete_channel(den.id)
    await world.stay_down(3 * DAY)
    assert b"Zqplot" not in (await exported(post, post.carol))[1]
    abroad = await post.elsewhere()
    await abroad.restore(abroad.gm, await exported(post, post.gm))
    for club in (post, abroad):
        stories = [await recap(club, member, since="start") for member in (club.gm, club.bob, club.carol)]
        assert ["Zqplot" in story for story in stories] == [True, True, False]


async def test_a_channel_that_is_hidden_from_the_bot_stays_in_the_journal_and_the_export(post, world):
    inn = world.guild.create_text_channel("inn")
    await post.ask(post.gm, "gm link", channel=inn)
    await post.run(post.bob, "say", text="Zqtale", where=inn)
    shut = discord.PermissionOverwrite(view_channel=False)
    await world.as_the_bot(
        world.bot.get_channel(inn.id).set_permissions(world.bot.get_guild(world.guild.id).me, overwrite=shut)
    )
    await world.restart()
    assert "Zqtale" in await recap(post, post.carol, since="start")
    assert b"Zqtale" in (await exported(post, post.gm))[1]


async def test_a_fight_in_a_deleted_thread_is_brought_home(post, world, den):
    await post.fight(where=den)
    world.env.backend.delete_channel(den.id)
    assert await post.later(5 * 24) == []
    panel = await post.tap(post.gm, await post.panel(post.gm, "hand"), "Start a fight")
    [menu] = (each for each in menus(panel) if each.placeholder == "Bring a fight here")
    await post.gm.select(panel, [menu.options[0].value], custom_id=menu.custom_id)
    assert "End turn" in labels(world.table())
    await post.run(post.bob, "init next")
    assert "**Ogre** 1 is up" in post.last()


async def test_the_record_of_an_ended_table_is_not_for_a_gm_who_cannot_read_all_of_it(post, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.run(post.gm, "init add", name="Zqwight", where=den)
    await post.end()
    for member, endings in ((post.gm, ["txt", "json"]), (post.carol, ["txt"])):
        files = (await post.panel(member, "game export")).attachments
        assert [file.filename.rpartition(".")[2] for file in files] == endings
    assert b"Zq" not in await files[0].read()


async def test_a_deadline_neither_rolls_for_nor_reminds_somebody_who_has_been_taken_out(post, world, den):
    await post.run(post.gm, "gm pace", deadline="1 day", then="action")
    await post.run(post.gm, "gm call", dice="1d20", players="Brom", where=den)
    await world.take_out(den, post.bob)
    await post.later(25)
    told = post.seen_by(post.gm, den)
    assert ("not around" in told, "🎲" in told, "⏰" in told) == (True, False, False)


async def test_nobody_rests_their_way_out_of_a_fight_in_another_channel(post, den):
    await post.fight("Brom 20, Ogre 1 15, Ogre 2 5", where=den)
    for member in (post.bob, post.gm):
        assert "in a fight in another channel" in await post.ask(member, "rest")
    await post.run(post.carol, "rest")
    post.world.env.backend.delete_channel(den.id)
    await post.run(post.bob, "rest")


async def test_a_silent_member_keeps_a_threads_story_in_another_server(post, den):
    await post.admit()
    await post.run(post.gm, "gm narrate", text="Zqcellar", where=den)
    abroad = await post.elsewhere()
    await abroad.restore(abroad.gm, await exported(post, post.gm))
    stories = [await recap(abroad, member, since="start") for member in (abroad.bob, abroad.carol)]
    assert ["Zqcellar" in story for story in stories] == [True, False]


async def test_a_gm_is_warned_that_her_restore_would_end_a_fight_that_she_cannot_see(post, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.run(post.gm, "init add", name="Zqwight", where=den)
    for member, warned in ((post.gm, False), (post.carol, True)):
        asked = await post.ask(member, "gm restore", file=await exported(post, member))
        assert ("cannot see" in asked, "Zq" in asked) == (warned, False)


@pytest.mark.parametrize("then", ["deleted", "restored"])
async def test_what_a_deadline_adds_is_never_for_somebody_who_was_taken_out(post, world, den, then):
    world.env.backend.add_thread_member(den.id, post.carol.id)
    await post.run(post.gm, "gm pace", deadline="1 day", then="action")
    await post.run(post.carol, "say", text="Aye", where=den)
    await post.run(post.gm, "gm call", dice="1d20", players="Brom", where=den)
    await world.take_out(den, post.carol)
    await post.later(25)
    if then == "deleted":
        world.env.backend.delete_channel(den.id)
    else:
        file, post = await exported(post, post.gm), await post.elsewhere()
        await post.restore(post.gm, file)
    assert ["🎲" in await found(post, each, "brom rolls") for each in (post.gm, post.carol)] == [True, False]


async def test_a_player_who_only_read_a_deleted_thread_keeps_its_story(post, world, den):
    await post.admit()
    await post.run(post.gm, "gm narrate", text="Zqcellar", where=den)
    world.env.backend.delete_channel(den.id)
    assert ["Zqcellar" in await recap(post, each) for each in (post.bob, post.carol)] == [True, False]


async def test_a_handout_is_refused_where_its_reader_cannot_see_it(post, den):
    letter = {"title": "Letter", "kind": "handout", "text": "Come", "where": den}
    await post.slash(post.gm, "journal note", to="Cora", **letter)
    assert ("cannot see this channel" in post.seen_by(post.gm, den), post.told) == (True, [])
    await post.slash(post.gm, "journal note", **letter)
    assert ("Say who it is for" in post.seen_by(post.gm, den), post.told) == (True, [])


async def test_an_undo_is_told_where_its_move_was_made(post, den):
    await post.run(post.gm, "gm grant", to="Brom", money="5", where=den)
    await post.undo(post.gm)
    assert ["takes back 1 move" in post.seen_by(post.bob, each) for each in (den, None)] == [True, False]


async def test_nobody_is_challenged_where_they_cannot_see(post, den):
    assert "cannot see this channel" in await post.ask(post.bob, "duel", player=post.carol, where=den)


async def test_removing_a_player_tells_a_gm_nothing_of_a_thread_that_she_cannot_see(post, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.fight("Brom 20, Ogre 1 15, Ogre 2 5", where=den)
    await post.tap(post.carol, await post.panel(post.carol, "gm door", player=post.bob), "Remove")
    await post.slash(post.carol, "game log")
    assert "Ogre" not in post.seen_by(post.carol)
    assert "▶️ 15" in text_of(post.latest("End turn", den))


async def test_a_chapter_is_not_begun_there(post, den):
    assert "Begin it in the table's own" in await post.ask(post.gm, "journal chapter", title="Zq", where=den)
    assert "no chapters" in await post.ask(post.carol, "journal chapter")


async def test_an_npc_that_got_its_portrait_there_is_not_offered_to_a_gm_outside(post, world, den):
    await post.run(post.gm, "gm co-gm", player=post.carol)
    await post.ask(post.gm, "journal portrait", picture=png(), of="Zqabbot", where=den)
    for member, offered in ((post.gm, True), (post.carol, False)):
        assert ("Zqabbot" in str(await member.autocomplete(post.channel, "say", "as", "Zq"))) == offered
