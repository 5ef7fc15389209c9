"""Orders for decks and cards."""

from collections.abc import Iterable, Sequence

from campaign.cards import dealing, hands
from campaign.cards.events import Spot
from campaign.cards.words import deck_title
from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.content import owner_of, pack_of
from campaign.core.orders import TableOrder
from decks.content import Deck, key_of
from engine.errors import Refusal
from engine.hosting.session import Person
from services.content.library import Library
from services.matching import matching

EVERYTHING = "Everything on the table"


def in_order(cards: Sequence[str]) -> list[str]:
    """As their decks list them, which sorts playing cards by suit and rank."""
    return sorted(cards, key=lambda card: (card.rpartition(".")[0], int(card.rpartition(".")[2])))


def held(table: TableReader) -> list[str]:
    return in_order(table.view.me.hand) + table.view.me.face_down


def movable(table: TableReader) -> list[str]:
    return [*held(table), *reversed(table.view.face_up)]


def lying(table: TableReader) -> list[str]:
    discards = (card for deck in table.view.decks.values() for card in reversed(deck.discards))
    return [*reversed(table.view.face_up), *discards]


def visible(table: TableReader) -> list[str]:
    return held(table) + lying(table)


def everything(table: TableReader) -> list[str]:
    return [EVERYTHING] if table.view.face_up else []


def deck_names(table: TableReader) -> Iterable[str]:
    return reversed(decks(table).values())


def player_names(table: TableReader) -> list[str]:
    return ["everyone", *table.players().values()]


def card_among(table: TableReader, typed: str, cards: list[str], missing: str = "You hold no card") -> str:
    """Autocomplete gives an id, since two cards can share a name."""
    if typed in cards:
        return typed
    return naming.pick(typed, {card: table.content.card(card).name for card in cards}, missing)


async def deck_meant(library: Library, table: TableReader, typed: str | None) -> Deck | str | None:
    """A GM may name a deck in the library, which is then laid out. Otherwise this is what was typed."""
    if not (typed and table.view.me.gm):
        return typed
    guild = table.session.place.guild
    if not matching(decks(table).values(), typed):
        typed = await library.completed(guild, Deck, typed)
        if not await library.names(guild, Deck, typed):
            await library.require_usable(guild, Deck, typed)
    return typed if naming.same(typed, decks(table)) else await library.get(guild, Deck, typed) or typed


def draw(table: OrderBuilder, deck: Deck | str | None, number: int, to_hand: bool | None) -> TableOrder:
    """Unless told otherwise, cards from an Equipment Pack go to the hand, and others to the table."""
    found = table.key(deck) if isinstance(deck, Deck) else _own_deck(table, deck)
    return dealing.Draw(found, number, owner_of(found) is not None if to_hand is None else to_hand)


def deal(table: OrderBuilder, deck: Deck | str | None, players: str | None, number: int) -> TableOrder:
    return dealing.Deal(
        table.key(deck) if isinstance(deck, Deck) else _deck(table, deck), table.seats(players), number
    )


def add_deck(table: OrderBuilder, deck: Deck) -> TableOrder:
    return dealing.AddDeck(table.key(deck))


def remove_deck(table: OrderBuilder, deck: str) -> TableOrder:
    table.require_gm()
    return dealing.RemoveDeck(_deck(table, deck))


def shuffle(table: OrderBuilder, deck: str | None, gather: dealing.Gathering) -> TableOrder:
    table.require_gm()
    return dealing.Shuffle(_deck(table, deck), gather)


def peek(table: OrderBuilder, deck: str | None, number: int) -> TableOrder:
    return dealing.Peek(_own_deck(table, deck), number)


def put(table: OrderBuilder, card: str, spot: Spot) -> TableOrder:
    if spot in ("table", "face down"):
        return hands.Put(card_among(table, card, held(table)), spot)
    if spot == "discards" and key_of(card) == key_of(EVERYTHING):
        return hands.ClearTable()
    return hands.Put(card_among(table, card, movable(table), "Your hand and the table have no card"), spot)


def put_held(table: OrderBuilder, card: str, spot: Spot) -> TableOrder:
    """For a button, whose second click must not move the card again where it now lies face up."""
    if card not in held(table):
        raise Refusal("You no longer hold that card.")
    return hands.Put(card, spot)


def give(table: OrderBuilder, card: str, to: Person) -> TableOrder:
    return hands.GiveCard(card_among(table, card, table.view.me.hand), table.player(to.id, to.name))


def take(table: OrderBuilder, player: Person | None, card: str | None) -> TableOrder:
    if player and not card:
        return hands.TakeCard(table.player(player.id, player.name))
    if card and not player:
        return hands.PickUp(card_among(table, card, lying(table), "The table and the discards have no card"))
    raise Refusal("Name either a player to take from at random, or a card that lies face up.")


def decks(table: TableReader) -> dict[str, str]:
    return {deck: table.text(deck_title(table.content, table.view, deck)) for deck in table.view.decks}


def _deck(table: TableReader, typed: str | None) -> str:
    """The one that is named, or else the last to be laid out."""
    shared = [deck for deck in table.view.decks if owner_of(deck) is None]
    if not (table.view.decks if typed else shared):
        raise Refusal("No deck is on the table. The GM can lay one out with /deck add.")
    return naming.pick(typed, decks(table), "This table has no deck") if typed else shared[-1]


def _own_deck(table: TableReader, typed: str | None) -> str:
    """A character in a game goes to their Equipment Pack first."""
    return (
        pack_of(table.character())
        if typed is None and table.sheet and table.sheet.game
        else _deck(table, typed)
    )
