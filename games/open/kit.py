"""The decks, tables and shops that a table has been given, each under a key made from its hash."""

from collections.abc import Iterable
from functools import cached_property
from typing import Self

from msgspec import Struct

from decks.content import Card, Content, Deck, Shop, Table
from engine import codec
from engine.errors import Refusal
from engine.prose import listing, strong


def key_for(content: Content) -> str:
    return codec.content_hash(codec.encode(content))[:8]


def deck_of(card: str) -> str:
    """A card's id is `<deck>.<number>`. A deck's is its key, then `-2` for a second of that name."""
    return card.partition(".")[0]


def key_of_deck(deck: str) -> str:
    return deck.partition("-")[0]


class Kit(Struct, frozen=True, omit_defaults=True, dict=True):
    decks: dict[str, Deck] = {}
    tables: dict[str, Table] = {}
    shops: dict[str, Shop] = {}

    @classmethod
    def of(cls, contents: Iterable[Content]) -> Self:
        keyed = {key_for(content): content for content in contents}
        return cls(
            {key: deck for key, deck in keyed.items() if isinstance(deck, Deck)},
            {key: table for key, table in keyed.items() if isinstance(table, Table)},
            {key: shop for key, shop in keyed.items() if isinstance(shop, Shop)},
        )

    def joined(self, other: "Kit") -> "Kit":
        """What a key stands for never changes, so this kit wins where both have one. It stays first."""
        return Kit(
            self.decks | other.decks | self.decks, other.tables | self.tables, other.shops | self.shops
        )

    def holds(self, other: "Kit") -> bool:
        return (
            other.decks.keys() <= self.decks.keys()
            and other.tables.keys() <= self.tables.keys()
            and other.shops.keys() <= self.shops.keys()
        )

    def deck(self, deck: str) -> Deck:
        if key_of_deck(deck) not in self.decks:
            raise Refusal("This table has no such deck. The GM can lay one out with /deck add.")
        return self.decks[key_of_deck(deck)]

    def deck_name(self, deck: str) -> str:
        copy = deck.partition("-")[2]
        return f"{self.deck(deck).name} ({copy})" if copy else self.deck(deck).name

    def cards_in(self, deck: str) -> list[str]:
        return [f"{deck}.{number}" for number in range(self.deck(deck).size)]

    def card(self, card: str) -> Card:
        deck, _, number = card.partition(".")
        key = key_of_deck(deck)
        if key not in self._copies:
            self._copies[key] = [each for each in self.decks[key].cards for _ in range(each.count)]
        return self._copies[key][int(number)]

    def named(self, cards: Iterable[str]) -> str:
        """The cards' names as prose."""
        return listing(strong(self.card(card).name) for card in cards)

    @cached_property
    def _copies(self) -> dict[str, list[Card]]:
        return {}
