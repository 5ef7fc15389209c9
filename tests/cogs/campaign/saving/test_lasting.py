"""A campaign keeps what it was given while days pass and the bot restarts."""

import dataclasses

import pytest
from msgspec.structs import replace

from db.backend import Statement
from db.indexes import drift
from decks import built_in
from decks.content import Card, Deck
from decks.loot import ItemSet, LevelTable
from engine.errors import StoreError
from engine.hosting.session import Quote
from engine.hosting.timing.hours import HOUR
from tests.support.hosting import replays
from tests.support.world import answer_to, said

FORTUNES = ("Fortunes.csv", b"Name,Count\nLucky Break,6\nOld Friend,2\n")


async def import_fortunes(club):
    preview = answer_to(await club.slash(club.gm, "library import", kind="deck", file=FORTUNES)).message
    await club.gm.click(preview, label="Save")


async def two_days_later(world):
    await world.skip(49 * HOUR)
    await world.restart()


@pytest.mark.parametrize("index", ["kept", "emptied"])
async def test_decks_outlast_the_daily_clear_out(club, world, index):
    await import_fortunes(club)
    await club.run(club.gm, "deck add", deck="Tarot")
    await club.run(club.gm, "draw", deck="Fortunes")
    assert await world.bot.database.value("SELECT count(*) FROM uses") == 3
    if index == "emptied":
        await world.bot.database.write([(Statement("DELETE FROM uses"), ())])
    await two_days_later(world)
    assert await world.bot.database.value("SELECT count(*) FROM contents") == 3
    assert [deck.left for deck in (await club.view()).decks.values()] == [52, 78, 7]
    assert "draws" in await club.run(club.bob, "draw")


async def test_content_that_nothing_uses_is_cleared_out(world):
    await world.as_the_bot(world.host.contents.keep(["left over"]))
    await two_days_later(world)
    assert await world.bot.database.value("SELECT count(*) FROM contents") == 0


SMITH = ("Smith.csv", b"Item,Price,Stock\nNail,1 cp,9\nAxe,5 gp,\n")


async def sql(world, text, *parameters):
    await world.bot.database.write([(Statement(text), parameters)])


async def lose_content(world):
    """As the first release did, two days after a table was given anything."""
    await sql(world, "DELETE FROM contents WHERE brought IS NOT NULL")
    await world.restart()


async def healthy(world):
    sessions = await world.host.store.all_sessions(finished=True)
    for session in sessions:
        record = (await world.host.get(session)).session
        assert await replays(world.host, session, record.moves if record.lost else 0)
    assert not [each async for each in drift(world.bot.database)]
    return True


async def test_lost_content_is_found_again_by_its_hash(club, world):
    await import_fortunes(club)
    await club.run(club.gm, "deck add", deck="Tarot")
    await club.run(club.gm, "deck deal", count=2, deck="Fortunes")
    before = (await world.snapshot()).session.revision, await club.view(club.bob)
    await lose_content(world)
    assert ((await world.snapshot()).session.revision, await club.view(club.bob)) == before
    assert await healthy(world)


async def test_a_table_goes_on_without_what_cannot_be_found(club, world):
    await import_fortunes(club)
    await club.gm.click(await club.panel(club.gm, "library import", kind="shop", file=SMITH), label="Save")
    await club.run(club.gm, "deck add", deck="Tarot")
    await club.run(club.gm, "deck deal", count=2, deck="Tarot")
    await club.run(club.gm, "deck deal", count=2, deck="Fortunes")
    await club.run(club.gm, "gm shop open", shop="Smith")
    await club.run(club.gm, "gm grant", to="Brom", money="30 gp", item="Rope")
    await club.bob.click(await club.panel(club.bob, "shop", item="Nail"), label="Buy 1 for 1 cp")
    await club.ask(club.gm, "library delete", name="Fortunes")
    await club.ask(club.gm, "library delete", name="Smith")
    purses = await club.purses()
    await lose_content(world)
    assert "a deck of 8 cards, of which **bob** held 2 and **carol** held 2; the price list" in club.last()
    assert await club.purses() == purses
    assert "2 cards" in await club.ask(club.bob, "hand")
    assert "Nail" in await club.ask(club.bob, "character show")
    assert "content that has been lost" in await club.ask(club.bob, "game log")
    assert "no recent move" in await club.ask(club.gm, "game undo")
    await club.run(club.gm, "gm shop open", shop="Smith")
    assert "8 left" in await club.ask(club.bob, "shop")
    [file] = (await club.panel(club.gm, "gm export")).attachments
    await club.restore(club.gm, ("campaign.json", await file.read()))
    await two_days_later(world)
    assert club.seen_by(club.gm).count("Gone:") == 1
    assert await healthy(world)
    await club.gm.click(await club.panel(club.gm, "game end"), label="End the game")
    assert "no record to verify" in await club.ask(club.gm, "game export")


async def test_a_restored_campaign_finds_its_decks_by_their_keys(club, world):
    await import_fortunes(club)
    await club.run(club.gm, "deck add", deck="Tarot")
    await club.run(club.gm, "deck deal", count=2, deck="Fortunes")
    [file] = (await club.panel(club.gm, "gm export")).attachments
    club.channel = world.guild.create_text_channel("new")
    await club.run(club.gm, "game new", game="open")
    await club.restore(club.gm, ("campaign.json", await file.read()))
    await lose_content(world)
    assert "Nothing that is in play was lost" in club.last()
    assert [deck.left for deck in (await club.view()).decks.values()] == [52, 78, 4]
    assert await healthy(world)


async def test_a_table_goes_on_without_its_loot_set(club, world):
    [items], [levels, *_] = built_in.of_kind(ItemSet), built_in.of_kind(LevelTable)
    await club.shelve(replace(items, name="Ours"))
    await club.shelve(replace(levels, name="Steps"))
    await club.run(club.gm, "loot setup", items="Ours", levels="Steps")
    await club.run(club.gm, "loot grant", to="Brom", item="Common")
    [item] = (await club.view()).characters[1].owned
    await sql(world, "DELETE FROM library")
    await lose_content(world)
    assert f"**Brom** had number {int(item.partition('.')[2]) + 1})" in club.last()
    assert "Brom" in await club.ask(club.bob, "character show")
    await club.run(club.gm, "loot grant", to="Brom", item="Common")
    assert await healthy(world)


DAMAGE = {
    "state": ("UPDATE states SET state = ?", b"[]"),
    "record": ("UPDATE sessions SET record = ?", b'{"id":'),
    "content": ("UPDATE contents SET content = ?", b"[]"),
}


@pytest.mark.parametrize("part", DAMAGE)
async def test_a_session_that_will_not_load_blocks_nothing(club, world, part):
    await sql(world, *DAMAGE[part])
    await world.restart()
    for member, command in (
        (club.gm, "game status"),
        (club.bob, "character show"),
        (club.bob, "roll"),
        (club.bob, "draw"),
    ):
        assert "/game end" in await club.ask(member, command)
    assert "/game end" in await club.ask(club.gm, "game new", game="xanth")
    assert "rolls" in await club.run(club.bob, "roll", dice="1d20")
    assert "damaged" in await club.ask(club.bob, "games")
    assert "Your data" in await club.ask(club.bob, "privacy")
    assert "Lisbon" in await club.ask(club.bob, "notify", zone="Lisbon")
    [erased] = await world.clicks(club.latest("Join"), [(club.carol, "tk:erase_sure")])
    assert ("except from 1 damaged game" if part == "record" else "has been erased.") in said(erased)
    assert "Only" in await club.ask(world.member("dave"), "game end")
    assert "Only" in await club.ask(club.bob, "game end")
    ender = world.member("mod", manage_messages=True) if part == "record" else club.gm
    assert "ended" in said(await ender.click(await club.panel(ender, "game end"), label="End the game"))
    await two_days_later(world)
    assert "You are in no" in await club.ask(club.bob, "games")
    assert "Xanth" in await club.run(club.gm, "game new", game="xanth")


async def erase(club, member):
    warning = answer_to(await member.click(await club.panel(member, "privacy"), label="Erase…"))
    await member.click(warning.message, label="Erase my data")


async def test_erasing_takes_only_what_is_that_persons_alone(club, world):
    for player in (club.bob, club.carol):
        await club.run(player, "character counter", name="Arrows", value="20")
        await club.run(player, "character macro", name="stealth", dice="1d20+5")
    await club.run(club.bob, "character counter", name="Grudges", value="3")
    await erase(club, club.bob)
    await two_days_later(world)
    assert "**Arrows** 20" in await club.ask(club.carol, "character show")
    assert "+ 5" in await club.run(club.carol, "roll", dice="stealth")
    words = str(await world.bot.database.read("SELECT words FROM quotes"))
    assert ("Grudges" in words, "Brom" in words) == (False, False)
    await erase(club, club.carol)
    assert "Arrows" not in str(await world.bot.database.read("SELECT words FROM quotes"))


async def test_two_gms_of_one_name_keep_their_own_narration(club, world):
    twin = world.member("alice")
    await club.run(club.gm, "gm co-gm", player=twin)
    await club.slash(club.gm, "gm narrate", text="First words")
    await club.slash(twin, "gm narrate", text="Second words")
    await erase(club, club.gm)
    log = await club.ask(twin, "game log")
    assert ("First words" in log, "Second words" in log) == (False, True)


async def test_a_campaign_does_not_run_out_of_names(club, world):
    def age(draft):
        draft.session.quotes += tuple(Quote(f"Monster {n}", club.gm.id) for n in range(6000))

    await world.amend((await world.snapshot()).session.id, age)
    await two_days_later(world)
    thread = await world.thread()
    await club.run(club.gm, "init add", name="Beholder", where=thread)
    await world.restart()
    assert "Beholder" in await club.ask(club.bob, "init show", where=thread)
    assert len(await world.bot.database.value("SELECT record FROM sessions")) < 2000


async def test_a_large_state_is_stored_small_undone_exactly_and_pruned_at_the_end(club, world):
    await club.shelve(Deck("Huge", tuple(Card(f"Card {n}") for n in range(3000))))
    await club.run(club.gm, "deck add", deck="Huge")
    await club.run(club.gm, "gm grant", to="Brom", money="30 gp")
    before = (await world.snapshot()).saved
    for _ in range(10):
        await club.run(club.bob, "character pay", to="Cora", amount="1")
    assert await world.bot.database.value("SELECT sum(length(state)) FROM states") < len(before)
    await two_days_later(world)
    await club.undo(club.gm, 10)
    assert (await world.snapshot()).saved == before
    await club.gm.click(await club.panel(club.gm, "game end"), label="End the game")
    assert await world.bot.database.value("SELECT count(*) FROM states") == 1
    await world.restart()
    assert await healthy(world)


@pytest.mark.parametrize(
    ("damage", "index"),
    [
        ("DELETE FROM uses", "the table uses"),
        ("DELETE FROM members", "the table members"),
        ("UPDATE sessions SET guild = 7", "the column guild"),
        ("UPDATE sessions SET closed = 1", "the column closed"),
    ],
)
async def test_an_index_that_drifts_is_reported_and_deletes_nothing(club, world, damage, index):
    await sql(world, damage)
    await sql(world, "INSERT INTO guilds (guild, removed) VALUES (7, 1)")
    world.config = dataclasses.replace(world.config, keep_days={"campaigns": 1})
    await world.restart()
    await two_days_later(world)
    assert [found async for _, found in drift(world.bot.database)] == [index]


async def test_a_failure_after_a_change_does_not_say_that_it_did_not_count(club, world, monkeypatch):
    async def fail(*_):
        raise StoreError("it is locked")

    monkeypatch.setattr("cogs.game.undoing._tell", fail)
    assert "That counted" in said(await club.slash(club.gm, "game undo"))
    assert world.take_errors()


async def test_a_quick_deck_suggests_no_characters(world):
    await world.alice.click(
        answer_to(await world.alice.slash(world.channel, "draw")).message, label="Draw from 52 cards"
    )
    assert await world.alice.autocomplete(world.channel, "character new", "class", "") == []
    assert await world.alice.autocomplete(world.channel, "deck peek", "deck", "")
