"""Places where interactions arrive but posts or files are refused."""

import discord
import pytest

from tests.cogs.campaign.club import Club
from tests.support.world import answer_to, labels, said, text_of, whispered

MESSAGES = "/channels/*/messages"


def shut_out(world, code=50001, path=f"{MESSAGES}*"):
    world.env.inject_error("*", path, status=403, code=code, times=None)


def let_in(world):
    world.env.backend.faults.clear()


async def test_a_game_is_not_opened_in_a_private_thread_that_the_bot_is_not_in(world):
    thread = await world.thread(private=True)
    shut_out(world, path=f"/channels/{thread.id}*")
    for command, options in (("game new", {"game": "xanth"}), ("duel", {"player": world.bob})):
        assert "not been added" in whispered(await world.alice.slash(thread, command, **options))
    assert await world.host.store.count_open(world.guild.id) == 0


async def test_start_and_resume_say_how_to_let_the_bot_into_a_private_thread(world):
    thread = await world.thread(private=True)
    await world.alice.slash(thread, "game new", game="xanth")
    shut_out(world)
    await world.bob.click(world.table(thread), label="Join")
    assert "bob" in text_of(world.table(thread))
    started = whispered(await world.alice.click(world.table(thread), label="Start"))
    resumed = await world.alice.slash(thread, "game resume")
    assert not resumed.followups
    for told in (started, whispered(resumed)):
        assert all(part in told for part in ("game is paused", "mention **@", "/game resume"))
    let_in(world)
    assert "back in the game" in whispered(await world.alice.slash(thread, "game resume"))
    assert labels(world.table(thread))[0] == "Roll"


@pytest.mark.parametrize(
    ("where", "code", "advice"),
    [
        ("voice", 50001, "**Connect**"),
        ("thread", 160005, "unlock it"),
        ("text", 50013, "check my permissions"),
    ],
)
async def test_a_click_at_an_open_table_is_told_why_it_was_not_posted(world, where, code, advice):
    club = Club(world)
    if where != "text":
        club.channel = world.guild.create_voice_channel("talk") if where == "voice" else await world.thread()
    await club.open()
    await club.run(club.bob, "duel", player=club.carol)
    shut_out(world, code)
    told = whispered(await club.press(club.gm, "Step away"))
    assert ("That counted" in told, advice in told) == (True, True)


async def test_a_passing_fault_is_told_too_and_the_post_follows(world):
    await world.alice.slash(world.channel, "game new", game="xanth")
    await world.bob.click(world.table(), label="Join")
    world.env.inject_error("POST", MESSAGES, status=503)
    assert "That counted" in whispered(await world.alice.click(world.table(), label="Start"))
    await world.wait(20)
    assert labels(world.table())[0] == "Roll"


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(world, monkeypatch):
    monkeypatch.setattr(world.bot, "get_guild", lambda guild: None)
    monkeypatch.setattr(discord.Interaction, "app_permissions", discord.Permissions(embed_links=True))
    assert "oauth2/authorize" in whispered(await world.alice.slash(world.channel, "game new", game="xanth"))


async def test_linking_a_forum_posts_nothing_in_it_and_serves_its_posts(world):
    club, forum = await Club(world).open(), world.guild.create_forum_channel("quests")
    assert "Linked the posts" in await club.run(club.gm, "gm link", channel=forum)
    assert not [request for request in world.env.http_requests if str(forum.id) in request.path]
    assert "Brom" in await club.ask(club.bob, "character show", where=await world.thread(forum))


async def test_where_uploads_are_limited_the_table_is_in_words_until_they_are_not(world):
    world.env.inject_error("POST", MESSAGES, status=403, code=400001)
    await world.open("xanth", world.alice, world.bob, pace="slow")
    await (await world.awaited()).click(world.table(), label="Roll")
    status = answer_to(await world.carol.slash(world.channel, "game status"))
    for message in (world.table(), status):
        assert not message.attachments
        assert "limited uploads" in text_of(message)
    assert "heading out" in world.table().embeds[0].description
    await world.skip(3601)
    await (await world.awaited()).click(world.table(), label=labels(world.table())[0])
    assert world.table().attachments


async def test_a_file_that_cannot_be_attached_is_said_to_be_missing(world):
    club = await Club(world).open()
    world.env.inject_error("POST", "/webhooks/*", status=403, code=400001)
    assert "could not attach the file" in said(await club.slash(club.gm, "gm export"))


async def test_panels_follow_a_table_that_moves_and_none_is_left_empty(world):
    club, new = await Club(world).open(), world.guild.create_text_channel("new")
    await club.run(club.gm, "init add", name="Goblin")
    await club.run(club.bob, "duel", player=club.carol)
    await club.slash(club.gm, "gm move", channel=new)
    await club.slash(club.gm, "init next", where=new)
    await club.press(club.carol, "Accept", new)
    assert all(message.content for message in new.history())
    assert sum("GM's view" in labels(message) for message in new.history()) == 1


async def test_an_old_panel_with_no_text_is_deleted_in_place_of_being_emptied(world):
    club = await Club(world).open()
    await club.run(club.gm, "init add", name="Goblin")
    old = club.latest("GM's view")
    world.env.inject_error("PATCH", f"{MESSAGES}/*", status=400, code=50006)
    await club.run(club.gm, "init next")
    assert old.id not in [message.id for message in world.channel.history()]
