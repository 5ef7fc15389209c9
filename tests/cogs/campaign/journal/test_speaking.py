import re
from io import BytesIO

import pytest
from PIL import Image

from cogs.messages.markup import markdown
from engine.hosting.timing.hours import DAY
from services.sessions.emphasis import emphasised, tidied
from services.sessions.journal_log import story_since
from tests.cogs.campaign.evenings import BROM, Evening
from tests.cogs.campaign.journal.steps import boxes, found, png, post, recap
from tests.support.world import answer_to, said, text_of, whispered, widgets


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("**Run!** she *hisses*, _now_", "**Run!** she *hisses*, *now*"),
        ("**a *b* c** ***d***", "**a** ***b*** **c** ***d***"),
        ("**a***b*", "**a**\u200b*b*"),
        (
            "2 * 3 * 4, snake_case_name, \\*x\\*, *open",
            "2 \\* 3 \\* 4, snake\\_case\\_name, \\*x\\*, \\*open",
        ),
        ("one\r\n\r\n\r\n\r\n  two\x00\nthree", "one\n\ntwo\nthree"),
        ("# a\n> b\n- c\n-# d\n1. e", "\\# a\n\\> b\n\\- c\n\\-# d\n1\\. e"),
        ("[x](https://a.b) `c` ||d|| ~~e~~", "\\[x\\](https\\://a.b) \\`c\\` \\|\\|d\\|\\| \\~\\~e\\~\\~"),
        ("*@everyone <@1>* &amp;", "*@\u200beveryone \\<@\u200b1>* &amp;"),
        ("\ufdd0w0\ufdd1\ufdd2", "w0"),
    ],
)
def test_only_bold_italics_and_paragraphs_become_markup(typed, shown):
    assert markdown(emphasised(tidied(typed))) == shown


async def test_a_post_has_its_characters_name_portrait_and_dice_which_no_edit_changes(world):
    club = await Evening(world).begin("dnd5e")
    bob, carol = club.bob, club.carol
    await club.bring(bob, BROM)
    await club.slash(bob, "macro save", name="lucky", dice="1d1+41")
    assert "cannot read that as a picture" in await club.ask(
        bob, "journal portrait", picture=("a.png", b"no")
    )
    await club.slash(bob, "journal portrait", picture=png())

    typed = "I *heave* [[athletics]].\n\nThen **pray [[lucky]]** `🎲 20` @everyone"
    message = (await bob.submit_modal(await club.slash(bob, "say"), {"text": typed})).response.message
    [embed] = message.embeds
    assert (embed.author.name, embed.footer.text) == ("Brom", "bob")
    assert Image.open(BytesIO(await message.attachments[0].read())).size == (160, 107)
    total = re.search(r"Athletics: 1d20 \S+ \+ 6 = \*\*(\d+)", rolls := embed.fields[0].value)[1]
    assert embed.description == (
        f"I *heave* `🎲 {total}`.\n\nThen **pray** `🎲 42` \\`🎲 20\\` @\u200beveryone"
    )
    assert world.pings() == []

    await world.skip(40 * DAY)
    await world.restart()
    assert "Only its author" in whispered(await club.gm.click(message, label="Correct"))
    assert "Only its author or a GM" in whispered(await carol.click(message, label="Remove"))
    for cheat in ("[[lucky]]", "[[lucky]] [[athletics]]", "[[athletics+9]] [[lucky]]", f"{typed} [[1d20]]"):
        form = await bob.click(message, label="Correct")
        assert boxes(form) == {"text": typed}
        refused = await bob.submit_modal(form, {"text": cheat})
        assert "cannot add, change or remove a roll" in whispered(refused)
    form = await bob.click(answer_to(refused).message, label="Try again")
    assert boxes(form) == {"text": cheat}
    await bob.submit_modal(form, {"text": "I shove [[athletics]] [[lucky]]"})
    [embed] = world.message(world.channel, message.id).embeds
    assert (embed.description, embed.footer.text) == (f"I shove `🎲 {total}` `🎲 42`", "bob · edited")
    assert embed.fields[0].value == rolls
    assert ("Nothing" in await found(club, bob, "heave"), "I shove" in await found(club, bob, "shove")) == (
        True,
        True,
    )

    warning = answer_to(await bob.click(message, label="Remove")).message
    other = await post(club, club.gm, "Plain words")
    forged = widgets(warning)[0].custom_id.replace(str(message.id), str(other.id))
    assert "do not know that button" in said(*await world.clicks(warning, [(bob, forged)]))
    await bob.click(warning, label="Remove the post")
    [embed] = world.message(world.channel, message.id).embeds
    assert (embed.description, embed.fields[0].value) == ("*(removed)*", rolls)
    await club.tap(club.gm, other, "Remove", "Remove the post")
    assert other.id not in [each.id for each in world.channel.history()]
    for story in (await recap(club, bob), await club.ask(bob, "game log")):
        assert ("shove" in story, "Plain" in story, f"= **{total}**" in story) == (False, False, True)


async def test_a_refused_post_is_given_back_and_nothing_is_saved(club, world):
    before = (await world.snapshot()).session.revision
    for text, options, why in [
        ("Go [[1d]]", {}, "I cannot roll `[[1d]]`"),
        ("Go [[1d20", {}, "has no `]]`"),
        ("[[1d4]]" * 9, {}, "can hold 8 rolls"),
        ("\u200b", {}, "needs from 1"),
        ("~" * 3000, {}, "too long for one message"),
        ("Hi", {"as": "Cora"}, "not yours to speak for"),
        ("Hi", {"as": "The King"}, "Only the GM speaks as an NPC"),
        ("Hi", {"to": club.bob}, "Whisper to somebody else"),
    ]:
        refused = await club.slash(club.bob, "say", text=text, **options)
        assert why in whispered(refused)
    assert boxes(await club.bob.click(answer_to(refused).message, label="Try again"))["text"] == "Hi"
    assert (await world.snapshot()).session.revision == before
    longest = await post(club, club.bob, "[[100d100 # " + "_" * 90 + "]] " * 1 + "[[50d6]]" * 7 + "💥" * 1900)
    assert len(longest.embeds[0].fields) == 2


async def test_a_gm_speaks_as_anybody_and_whispers_to_one(club, world):
    gm, bob, carol = club.gm, club.bob, club.carol
    await club.slash(gm, "init add", name="Goblin", hp="7")
    await club.slash(gm, "init add", name="Lurker", hp="7", hidden=True)
    await club.slash(gm, "journal portrait", of="Old Marta", picture=png())
    offered = [each["name"] for each in await gm.autocomplete(world.channel, "say", "as", "")]
    assert sorted(offered) == ["Brom", "Cora", "Goblin", "Old Marta"]
    assert [each["name"] for each in await bob.autocomplete(world.channel, "say", "as", "")] == ["Brom"]
    assert (await post(club, gm, "Yaa", **{"as": "goblin"})).embeds[0].author.name == "Goblin"
    assert (await post(club, gm, "Soup?", **{"as": "old marta"})).attachments
    assert "Did you mean **Old Marta**" in await club.ask(gm, "say", text="Hm", **{"as": "Old Marat"})

    start = (await world.snapshot()).session.revision
    await club.slash(gm, "gm ask", players="Brom")
    pinged = len(world.pings())
    sealed = await post(club, gm, "It is poisoned", to=bob, **{"as": "Old Marta"})
    assert world.pings()[pinged:] == [bob.id]
    assert not re.search("poison|Marta", text_of(sealed))
    assert "It is poisoned" in whispered(await bob.click(sealed, label="Read"))
    assert "not for your eyes" in whispered(await carol.click(sealed, label="Read"))
    await post(club, bob, "I palm the spoon", to=gm)
    await club.slash(bob, "roll", dice="1d1 # sly", to="gm")
    await club.slash(bob, "roll", dice="1d1 # mine", to="me")
    assert bob.id in (await world.snapshot()).session.awaited
    await post(club, bob, "No soup, thanks")
    assert bob.id not in (await world.snapshot()).session.awaited

    secrets = ("poisoned", "spoon", "sly", "mine", "thanks")
    for member, known in ((gm, "11101"), (bob, "11111"), (carol, "00001")):
        snapshot = await world.snapshot()
        seat = snapshot.session.seat_of(member.id)
        lines = await story_since(
            world.host, snapshot, seat, world.channel.id, range(start + 1, snapshot.session.revision + 1), 20
        )
        searched = "".join(
            [await found(club, member, word) for word in secrets if known[secrets.index(word)] == "1"]
        )
        for story in (
            await recap(club, member),
            await club.ask(member, "game log"),
            " ".join(lines),
            searched,
        ):
            assert "".join(str(int(word in story)) for word in secrets) == known
        for word, may in zip(secrets, known, strict=True):
            assert ("Nothing" in await found(club, member, word)) == (may == "0")
    assert (
        await story_since(
            world.host, snapshot, seat, world.channel.id, range(start + 1, snapshot.session.revision + 1), 2
        )
        == lines[-2:]
    )


async def test_a_free_roll_enters_the_log_and_never_fails_or_seats_anybody(club, world):
    onlooker = world.member("dave")
    await club.run(onlooker, "roll", dice="1d6 # idle")
    assert (await world.snapshot()).session.seat_of(onlooker.id) is None
    await club.slash(club.gm, "game pause")
    await club.run(club.bob, "roll", dice="1d6 # paused")
    hidden = await club.panel(club.bob, "roll", dice="1d6 # later", to="me")
    assert "later" not in await recap(club, club.carol)
    await club.bob.click(hidden, label="Reveal")
    await club.gm.click(await club.panel(club.gm, "gm door", player=club.bob), label="Bar")
    await club.run(club.bob, "roll", dice="1d6 # idle")
    for command, options in (("say", {"text": "idle"}), ("journal recap", {}), ("journal note", {})):
        assert "barred" in await club.ask(club.bob, command, **options)
    for story in (await recap(club, club.carol), await club.ask(club.carol, "game log")):
        assert [word in story for word in ("idle", "paused", "later")] == [False, True, True]


async def test_a_move_after_a_long_talk_can_be_undone(club, world):
    session = (await world.snapshot()).session
    for _ in range(31 * 4 - 1 - session.revision):
        await world.host.amend(session.id, lambda draft: None)
    await club.run(club.gm, "gm grant", to="Brom", money="5 gp")
    await club.slash(club.gm, "game undo")
    assert await club.purses() == [0, 0]


async def test_a_refereed_games_narration_has_paragraphs_too(world):
    await world.open("xanth", world.alice, world.bob, gm=world.carol)
    form = await world.carol.slash(world.channel, "gm narrate")
    await world.carol.submit_modal(form, {"text": "Fog **rolls** in.\n\n# *Silence*"})
    assert "🎩 **carol**: Fog **rolls** in.\n│ # *Silence*" in world.table().content


async def test_a_post_that_discord_would_not_take_comes_once_after_a_restart(club, world):
    for path in ("/interactions/*/*/callback", "/channels/*/messages"):
        world.env.inject_error("POST", path, status=503, code=0)
    await club.slash(club.bob, "say", text="Still here [[1d1]]")
    assert "Still here" not in club.seen_by(club.carol)
    await world.stay_down(DAY)
    await world.wait(30)
    assert club.seen_by(club.carol).count("Still here `🎲 1`") == 1


async def test_words_come_back_when_whom_they_are_for_is_refused(club, world):
    stranger = world.member("dave")
    for command, options in (("say", {"to": stranger}), ("journal note", {"title": "Plot", "to": "Nobody"})):
        told = await club.ask(club.gm, command, text="A long speech", **options)
        assert "A long speech" in told
        assert "Try again" not in told
    await club.gm.click(await club.panel(club.gm, "gm door"), label="Close to newcomers")
    assert (await club.ask(stranger, "say", text="Hello")).endswith("Hello\nAsk to join")
