import gzip
import json
import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord
import pytest

from campaign.journal.since import start_of
from db.database import Database
from db.migrate import migrations, tables
from engine.errors import Refusal
from engine.hosting.journal import Passage, Reader
from engine.hosting.notices import Narrated
from engine.hosting.timing.hours import DAY
from engine.prose import plain, strong
from tests.cogs.campaign.club import Club
from tests.cogs.campaign.journal.steps import boxes, erase, exported, found, png, post, recap
from tests.support.hosting import new_host, replays
from tests.support.world import answer_to, labels, said, text_of, whispered

NOW = datetime(2027, 3, 20, 3, tzinfo=UTC).timestamp()
CHAPTERS = [
    Passage(kind="chapter", title=strong(title), at=at) for at, title in enumerate(["The Mill", "Ash"])
]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        (None, "chapter 2, Ash"),
        ("mill", "chapter 1, The Mill"),
        ("1. The Mill", "chapter 1, The Mill"),
        ("Chapter 2", "chapter 2, Ash"),
        ("start", "the beginning"),
        ("today", "19 March 2027 (America/Lima)"),
        ("Monday", "15 March 2027"),
        ("2 weeks ago", "5 March 2027"),
        ("2027-03-14", "14 March 2027"),
        ("Dec 24th", "24 December 2026"),
        ("29 February", "29 February 2024"),
        ("14/3", "14 March 2027"),
        ("1/2/27", "could be 2 January 2027 or 1 February 2027"),
        ("2027-02-30", "not a day of the calendar"),
        ("0001-01-01", "not a day of the calendar"),
        ("2031-01-01", "has not come yet"),
        ("3", "no chapter 3"),
        ("soon", "no chapter or date called soon"),
    ],
)
def test_where_a_recap_begins_is_read_or_refused_by_name(typed, read):
    try:
        told = start_of(typed, CHAPTERS, NOW, ZoneInfo("America/Lima")).said
    except Refusal as refusal:
        told = str(refusal)
    assert read in plain(told)


async def test_a_recap_tells_a_chapter_with_fights_in_short_and_nothing_that_was_undone(
    club, world, monkeypatch
):
    gm, bob = club.gm, club.bob
    await post(club, bob, "Before it all")
    await world.skip(3 * DAY)
    assert "Only the GM" in await club.ask(bob, "journal chapter", title="Mine")
    chapter = await club.panel(gm, "journal chapter", title="The Mil")
    await gm.submit_modal(await gm.click(chapter, label="Rename"), {"title": "The Mill"})
    assert "**The Mill**" in world.message(world.channel, chapter.id).content
    await gm.submit_modal(await club.slash(gm, "gm narrate"), {"text": "Rain.\n\nThe wheel *stops*."})
    await club.slash(gm, "init start", order="Brom 18, Goblin 12")
    await club.slash(gm, "init add", name="Wolf", hp="7", roll="3")
    await club.slash(gm, "init add", name="Lurker", hp="7", roll="2", hidden=True)
    await club.slash(gm, "init next")
    await club.slash(gm, "init damage", targets="Wolf", amount="9")
    await club.slash(gm, "init end")
    await club.slash(gm, "gm grant", to="Brom", item="Crown")
    assert "Crown" in await found(club, bob, "crown")
    await club.slash(gm, "gm grant", to="Brom", item="Sceptre")
    await post(club, bob, "Mine!")
    await club.undo(gm, 2)
    await club.slash(gm, "gm grant", to="Cora", money="5 gp")
    await world.stay_down(DAY)

    began = datetime.fromtimestamp(world.now - DAY, UTC)
    assert await recap(club, bob) == (
        f"# The story since chapter 1, The Mill\n\n## The Mill\n\n### {began.day} {began:%B %Y}\n\n"
        "🎩 **alice**:\n\n> Rain.\n>\n> The wheel *stops*.\n\n"
        "⚔️ A fight begins: **Brom**, **Goblin** and **Wolf**.\n\n"
        "🕊️ The fight is over after 1 round. Went down: **Wolf**.\n\n"
        "💬 **Brom**: Mine!\n\n🎁 The GM grants **5 gp** to **Cora**.\n"
    )
    assert "Lurker" in await recap(club, gm)
    assert all(["Nothing" in await found(club, bob, word) for word in ("crown", "sceptre", "lurker")])
    assert "Before it all" not in await recap(club, bob, since="2 days")
    assert "Before it all" in await recap(club, bob, since="5 days")

    monkeypatch.setattr("campaign.journal.recap.MOST_PASSAGES", 5)
    message, parts = await club.panel(bob, "journal recap", since="start"), []
    while parts.append((await message.attachments[0].read()).decode()) or labels(message):
        message = answer_to(await bob.click(message, label="Earlier")).message
    assert len(parts) > 1
    assert ["".join(parts).count(words) for words in ("Before it all", "Rain.", "Mine!", "5 gp")] == [1] * 4

    await club.gm.click(await club.panel(gm, "game end"), label="End the game")
    assert "Mine!" in await recap(club, bob)
    story = answer_to(await club.slash(gm, "game export")).attachments[0]
    assert "Brom: Mine!" in (await story.read()).decode()


async def test_notes_and_handouts_are_read_by_those_whom_they_are_for(club, world):
    gm, bob, carol = club.gm, club.bob, club.carol
    await club.ask(gm, "journal note", title="Marta", kind="person", text="Keeps the *inn*")
    await club.ask(gm, "journal note", title="The truth", to="GMs", text="Marta is the witch")
    form = await club.slash(bob, "journal note", title="Debts", kind="quest", to="Cora")
    assert boxes(form)["title"] == "Debts"
    await bob.submit_modal(form, {"title": "Debts", "text": "Marta is owed"})
    await club.ask(gm, "journal note", title="Map", kind="handout", to="bob", picture=png())
    [sealed] = club.told
    assert (sealed.attachments, "Map" in text_of(sealed)) == ([], False)
    await world.skip(60 * DAY)
    await world.restart()

    assert answer_to(await bob.click(sealed, label="Read")).attachments
    assert "not for your eyes" in whispered(await carol.click(sealed, label="Read"))
    titles = ("Marta", "The truth", "Debts", "Map")
    for member, known in ((gm, "1111"), (bob, "1011"), (carol, "1010"), (world.member("dave"), "1000")):
        offered = str(await member.autocomplete(world.channel, "journal note", "title", ""))
        searched = await found(club, member, "marta") + (await found(club, member, "map")).replace(
            "`map`", ""
        )
        for shown in (await club.ask(member, "journal note"), offered, searched):
            assert "".join(str(int(title in shown)) for title in titles) == known
    assert (await club.slash(carol, "journal note", title="The truth")).modal

    assert "Keeps the *inn*\n\nLimps" in await club.ask(gm, "journal note", title="marta", text="Limps")
    await gm.click(
        await club.panel(gm, "journal note", title="Map", to="everybody"), label="Make it for everybody"
    )
    assert world.channel.history(viewer=carol)[-1].attachments
    note = await club.choose(bob, await club.panel(bob, "journal note", kind="quest"), "Debts")
    edited = await bob.submit_modal(
        await bob.click(note, label="Edit"), {"title": "Paid", "text": "All square"}
    )
    assert "All square" in await club.ask(carol, "journal note", title="Paid")
    for label in ("Remove", "Remove the note"):
        edited = await bob.click(answer_to(edited).message, label=label)
    assert "Nothing" in await found(club, gm, "square")


async def test_a_search_takes_words_and_never_syntax(club, world):
    await post(club, club.bob, "Zoë's NEAR the naïve wolves, OR not; 龍の剣 привет")
    for _ in range(9):
        await post(club, club.carol, "Echo")
    for words in ("ZOE wolv", 'near OR "not', "naive*", "-wolves & !zoë:*", "'; --wolves", "剣", "ПРИВЕТ"):
        assert "naïve wolves" in await found(club, club.carol, words)
    for words in ("wolves echo", "wo", "wolves OR echo"):
        assert "Nothing" in await found(club, club.carol, words)
    assert "Give a word" in await found(club, club.carol, '"*^%_')
    first = await club.panel(club.bob, "journal search", words="echo")
    assert text_of(first).count("**Echo**") == 8
    assert said(await club.bob.click(first, label="Older")).count("**Echo**") == 1
    other = Club(world)
    other.channel = world.guild.create_text_channel("other")
    assert "Nothing" in await found(await other.open(), club.bob, "wolves")


async def test_what_was_said_where_a_reader_cannot_see_is_told_to_them_nowhere(club, world):
    gm, bob, carol = club.gm, club.bob, club.carol
    hidden = {carol: discord.PermissionOverwrite(view_channel=False)}
    cellar = world.guild.create_text_channel("cellar", overwrites=hidden)
    await club.slash(gm, "gm link", channel=cellar)
    places = {
        "apple": await world.thread(),
        "birch": await world.thread(name="aside", private=True),
        "cedar": cellar,
        "dahlia": await world.thread(cellar),
        "elder": await world.thread(name="doomed"),
    }
    for word, where in places.items():
        await post(club, bob, word, where=where)
        await club.slash(gm, "gm grant", to="Brom", item=f"{word}wood", where=where)
    assert "cannot see this channel" in await club.ask(
        gm, "say", text="Psst", to=carol, where=places["birch"]
    )
    world.env.backend.delete_channel(places["elder"].id)
    await world.restart()
    # As Discord leaves out an archived thread.
    for word in ("apple", "birch"):
        (guild := world.bot.get_guild(world.guild.id))._remove_thread(guild.get_thread(places[word].id))

    await club.run(gm, "gm co-gm", player=carol)
    assert [
        word for word in places if word in (await exported(club, carol))[1].decode().partition('"journal"')[2]
    ] == [
        "apple",
        "elder",
    ]
    await club.run(gm, "gm co-gm", player=carol, remove=True)
    for member, known in ((bob, [*places]), (carol, ["apple", "elder"])):
        for story in (await recap(club, member), await club.ask(member, "game log")):
            assert [word for word in places if word in story] == known
        assert [word for word in places if "Nothing" not in await found(club, member, word)] == known
    assert "#aside" in await recap(club, bob)


async def test_a_table_from_before_the_journal_has_its_history_found(club, world):
    def narrate_as_released(draft):
        draft.add_notice(Narrated(draft.quote("alice", club.gm.id, personal=True), "An *old* tale"))

    await world.amend((await world.snapshot()).session.id, narrate_as_released)
    await club.slash(club.gm, "gm grant", to="Brom", item="Lantern")
    assert await world.bot.database.value("SELECT count(*) FROM journal") == 0
    assert re.search(r"An \\\*old\\\* tale.+Lantern", await recap(club, club.bob), re.DOTALL)
    assert "Lantern" in await found(club, club.bob, "brom lantern")
    await erase(club, club.gm)
    assert "Nothing" in await found(club, club.bob, "tale")


async def fill(club):
    await club.slash(club.gm, "journal chapter", title="Embers")
    await club.slash(club.bob, "character new", name="Quetzal")
    await club.slash(club.bob, "journal portrait", picture=png())
    await post(club, club.bob, "Xylophone [[1d1]]")
    await post(club, club.gm, "Murmur", to=club.carol)
    await club.slash(club.bob, "roll", dice="1d1 # zephyr")
    await club.slash(club.bob, "journal note", title="Yonder", text="Wigwam")
    await club.slash(club.gm, "gm grant", to="Quetzal", item="Rope")


async def test_the_journal_goes_with_a_campaigns_file_and_a_backup(club, world, tmp_path, monkeypatch):
    await fill(club)
    await club.slash(club.bob, "roll", dice="1d1 # private", to="me")
    file, story = await exported(club, club.gm), await recap(club, club.carol)
    assert (b"zephyr" in file[1], b"private" in file[1]) == (True, False)
    await club.restore(club.gm, file)
    assert (await recap(club, club.carol)).count("Xylophone") == 1

    await world.skip(9 * DAY)
    other = Club(world)
    other.channel = world.guild.create_text_channel("other")
    await other.run(club.gm, "game new", game="open")
    await other.run(club.carol, "character new", name="Early")
    await other.restore(club.gm, (file[0], gzip.compress(file[1])))
    assert (await recap(other, club.carol)).startswith(story)
    assert "Murmur" not in await recap(other, club.bob)
    assert "Wigwam" in await found(other, club.carol, "yonder")
    assert (await post(other, club.bob, "Again")).attachments
    await other.slash(club.gm, "game undo")
    assert "Nothing" in await found(other, club.carol, "yonder")
    assert "Again" in await recap(other, club.carol)

    broken = json.loads(file[1])
    for fault in (
        {"author": 99},
        {"at": -1},
        {"topic": "\0"},
        {"text": "x" * 60_000},
        {"title": "\ufdd0q999\ufdd1"},
    ):
        bad = json.dumps(broken | {"journal": [broken["journal"][0] | fault]}).encode()
        assert "nothing was changed" in await other.restore(club.gm, ("bad.json", bad))
    monkeypatch.setattr("campaign.saving.commands.campaign_file.LARGEST_FILE", len(file[1]) - 1)
    assert (await exported(club, club.gm))[0] == "campaign.json.gz"

    session = (await world.snapshot()).session.id
    async with Database(await world.bot.database.back_up(tmp_path / "backup.sqlite3")) as copy:
        host = new_host(copy, lambda: world.now)
        assert await host.store.journal.whole(session) == await world.host.store.journal.whole(session)
        assert len(await host.store.journal.search(session, Reader(None), ["xylo"], 5)) == 1
        assert await replays(host, session)


async def test_a_persons_part_is_exported_and_erased_even_from_the_index_and_old_files(club, world):
    async def stored():
        sqlite = not isinstance(database.location, str)
        names = [*tables(migrations()), "journal_index_data" if sqlite else "journal_index"]
        return "".join([str(await database.read(f"SELECT * FROM {name}")) for name in names]).lower()

    database, traces = world.bot.database, ("uetzal", "ylophone", "ephyr", "onder", "igwam", "webp")
    await fill(club)
    file = await exported(club, club.gm)
    [mine] = answer_to(
        await club.bob.click(await club.panel(club.bob, "privacy"), label="Export")
    ).attachments
    [game] = json.loads(await mine.read())["games"]
    assert [each["kind"] for each in game["journal"]] == ["portrait", "speech", "roll", "note"]
    assert game["journal"][1]["text"] == "Xylophone [[1d1]]"
    assert all([trace in await stored() for trace in traces])

    await erase(club, club.bob)
    assert [trace for trace in traces if trace in await stored()] == []
    await club.restore(club.gm, file)
    assert [trace for trace in traces if trace in await stored()] == []
    assert "grants Rope to (erased)" in await found(club, club.carol, "rope")
    await erase(club, club.gm)
    assert "Embers" in await club.ask(club.carol, "journal chapter")

    await world.bot.get_cog("PrivacyCommands")._erasure.delete_session((await world.snapshot()).session.id)
    assert await database.value("SELECT count(*) FROM journal") == 0
