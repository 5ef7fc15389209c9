"""The decks, tables, shops and magic items that are in every server's library."""

from functools import cache
from typing import TypeVar

from msgspec import Struct

from decks import reader
from decks.content import Card, Content, Deck, Item, RollTable, Row, Shop
from decks.loot import Category, ItemSet, LevelTable, Limit
from decks.money import COINS

C = TypeVar("C", bound=Content)

STANDARD = "52 cards"
"""The name of the ordinary deck of playing cards."""

_PIPS = ("Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten")
_TRUMPS = (
    "The Fool", "The Magician", "The High Priestess", "The Empress", "The Emperor", "The Hierophant",
    "The Lovers", "The Chariot", "Strength", "The Hermit", "Wheel of Fortune", "Justice", "The Hanged Man",
    "Death", "Temperance", "The Devil", "The Tower", "The Star", "The Moon", "The Sun", "Judgement",
    "The World",
)  # fmt: skip


def _suited(suits: tuple[str, ...], ranks: tuple[str, ...], lowest: int) -> tuple[Card, ...]:
    return tuple(
        Card(f"{name} of {suit}", fields={"suit": suit, "rank": str(rank)})
        for suit in suits
        for rank, name in enumerate(ranks, lowest)
    )


def _playing_cards() -> tuple[Deck, Deck]:
    ranks = (*map(str, range(2, 11)), "Jack", "Queen", "King", "Ace")
    cards = _suited(("Spades", "Hearts", "Diamonds", "Clubs"), ranks, 2)
    jokers = tuple(Card(f"{colour} Joker", fields={"rank": "15"}) for colour in ("Red", "Black"))
    return Deck(STANDARD, cards), Deck("54 cards", cards + jokers)


def _tarot() -> Deck:
    major = tuple(Card(name, fields={"trump": str(number)}) for number, name in enumerate(_TRUMPS))
    ranks = ("Ace", *_PIPS, "Page", "Knight", "Queen", "King")
    return Deck("Tarot", major + _suited(("Wands", "Cups", "Swords", "Pentacles"), ranks, 1))


class _GameCards(Struct, frozen=True):
    cards: tuple[dict[str, str | int], ...]


def _xanth() -> Deck:
    cards = []
    for card in reader.built_in("xanth", _GameCards).cards:
        fields = {heading: str(value) for heading, value in card.items()}
        cards.append(Card(fields.pop("name"), text=fields.pop("text", ""), fields=fields))
    return Deck("Xanth", tuple(cards))


class _Table(Struct, frozen=True):
    dice: str
    rows: dict[int | str, str]


class _Stock(Struct, frozen=True):
    tables: dict[str, _Table]
    shops: dict[str, dict[str, tuple[str, int | None]]]


class Loot(Struct, frozen=True):
    sets: tuple[ItemSet, ...]
    tables: tuple[LevelTable, ...]
    profiles: dict[str, dict[str, dict[Category, Limit]]]
    """By race, then by class."""


def loot() -> Loot:
    return reader.built_in("loot", Loot)


def _row(totals: int | str, text: str) -> Row:
    low, _, high = str(totals).partition("-")
    return Row(int(low), int(high or low), text)


@cache
def _everything() -> tuple[Content, ...]:
    stock = reader.built_in("library", _Stock)
    tables = (
        RollTable(name, table.dice, tuple(_row(*row) for row in table.rows.items()))
        for name, table in stock.tables.items()
    )
    shops = (
        Shop(name, tuple(Item(item, COINS.parse(price), left) for item, (price, left) in items.items()))
        for name, items in stock.shops.items()
    )
    return (*_playing_cards(), _tarot(), _xanth(), *tables, *shops, *loot().sets, *loot().tables)


def of_kind(kind: type[C]) -> list[C]:
    return [*(content for content in _everything() if isinstance(content, kind)), *kind.shipped()]
