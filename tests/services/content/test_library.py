import asyncio

import pytest

from db.stores.library import Libraries
from decks.content import DEEPEST, Card, Deck, RollTable, Row
from engine.errors import Refusal
from engine.prose import plain
from services.content import library as service
from services.content.entries import OPERATOR
from services.content.library import Library


@pytest.fixture
def library(database):
    return Library(Libraries(database), OPERATOR)


def deck(name, text=""):
    return Deck(name, (Card("Elf", text=text),))


def table(name, text="Dust"):
    return RollTable(name, "1d1", (Row(1, 1, text),))


async def test_the_built_in_decks(library):
    assert [(entry.name, entry.summary) for entry in await library.entries(None, Deck)] == [
        ("52 cards", "52 cards"),
        ("54 cards", "54 cards"),
        ("Tarot", "78 cards"),
        ("Xanth", "148 cards"),
    ]


async def test_every_built_in_table_finds_those_that_it_rolls_on(library):
    reached = {name: (await library.linked(None, name))[1] for name in await library.names(None, RollTable)}
    assert set(reached["Road encounters"]) == {
        "road encounters",
        "trinkets",
        "strangers",
        "treasure",
        "weather",
    }


async def test_a_server_hides_a_built_in_deck_for_itself_alone(library):
    await library.save(1, deck("TAROT"))
    assert (await library.find(1, Deck, " tarot ")).size == 1
    assert (await library.find(2, Deck, "tarot")).size == 78
    await library.delete(1, Deck, "Tarot")
    with pytest.raises(Refusal, match="built in"):
        await library.delete(1, Deck, "Tarot")


async def test_a_misspelt_name_gets_the_nearest(library):
    with pytest.raises(Refusal) as refusal:
        await library.find(1, Deck, "tarrot")
    assert plain(str(refusal.value)) == "There is no deck called tarrot. Did you mean Tarot?"


async def test_the_quota_holds_when_saves_race_and_allows_a_replacement(library, monkeypatch):
    monkeypatch.setattr(service, "MOST_ENTRIES", 2)
    monkeypatch.setattr(service, "MOST_BYTES", 500)
    results = await asyncio.gather(*(library.save(1, deck(name)) for name in "abc"), return_exceptions=True)
    assert results[:2] == [None, None]
    assert "quota is 2 entries" in str(results[2])
    await library.save(1, deck("A", "new"))
    with pytest.raises(Refusal, match="quota of"):
        await library.save(1, deck("a", "x" * 500))
    assert (await library.find(1, Deck, "a")).cards[0].text == "new"


async def test_a_loop_is_refused_with_its_path(library):
    await library.save(1, table("A", "[[B]]"))
    with pytest.raises(Refusal, match="no such table"):
        await library.linked(1, "A")
    with pytest.raises(Refusal, match="for ever: b → A → B"):
        await library.save(1, table("b", "[[a]]"))


async def test_nesting_has_a_limit(library):
    for depth in range(1, DEEPEST + 1):
        await library.save(1, table(f"T{depth}", f"[[T{depth - 1}]] and [[t{depth - 1}]]"))
    with pytest.raises(Refusal, match="nested 8 deep at most"):
        await library.save(1, table("Top", f"[[T1]] [[T{DEEPEST}]]"))


async def test_forgetting_a_server_leaves_the_others(library, database):
    for guild in (1, 2):
        await library.save(guild, deck("Mine"))
    await Libraries(database).forget_guild(1)
    assert [await library.get(guild, Deck, "Mine") for guild in (1, 2)] == [None, deck("Mine")]
