"""Orders for the party's stash, and for selling what no shop lists."""

from collections.abc import Iterable
from typing import NamedTuple

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from campaign.inventory.commands.transfers import carried, carried_names
from campaign.inventory.stash import MoveStash, SplitStash
from engine import codec
from engine.errors import Refusal, Stale
from engine.prose import sole_quote
from services.people.privacy import ERASED_WORDS

NOBODY = 0
"""Stands for the stash in a button, where a character's id would be."""


class Thing(NamedTuple):
    name: Name
    number: int
    magic: str | None = None


def things_of(table: TableReader, character: int) -> dict[str, Thing]:
    """By a token that a menu can carry, and that means the same thing for as long as it is held."""
    sheet = None if character == NOBODY else table.sheet_of(character)
    items, magic = (sheet.items, sheet.owned) if sheet else (table.view.stash.items, table.view.stash.magic)
    wonders = {item: Thing(table.content.named([item]), 1, item) for item in magic}
    return wonders | {_token(table, name): Thing(name, n) for name, n in items.items()}


def _token(table: TableReader, name: Name) -> str:
    """It goes by the words, as a quote's number would tell how many secret names were typed before it.

    Names that have been erased all read alike, and have only their numbers.
    """
    words = table.text(name)
    return _digest(name if words == ERASED_WORDS or sole_quote(name) is None else words)


def _digest(text: str) -> str:
    return codec.content_hash(text.encode())[:10]


def thing(table: TableReader, character: int, token: str) -> Thing:
    things = things_of(table, character)
    # Menus that were posted by an earlier release go by the number.
    if (found := ({_digest(each.name): each for each in things.values()} | things).get(token)) is None:
        raise Stale("That item has gone, so nothing was changed.")
    return found


def item_names(table: TableReader) -> Iterable[str]:
    return [*carried_names(table), *(table.text(each.name) for each in things_of(table, NOBODY).values())]


def sharers(table: TableReader, *, newcomers: bool = False) -> tuple[int, ...]:
    """The characters that are being played by those who are here. Where all are `newcomers`, they count."""
    session, played = table.session, table.played()
    admitted = [number for seat, number in played.items() if not session.is_newcomer(seat)]
    return tuple(played.values() if newcomers or not admitted else admitted)


def split(table: OrderBuilder, *, newcomers: bool = False) -> TableOrder:
    if newcomers:
        table.require_gm()
    if not (party := sharers(table, newcomers=newcomers)):
        raise Refusal("Nobody here has a character yet. Players make one with /character new.")
    return SplitStash(party)


def take(table: OrderBuilder, token: str, amount: int = 0, number: int = 1) -> TableOrder:
    found = thing(table, NOBODY, token)
    return MoveStash(
        table.character(), amount, None if found.magic else found.name, number, found.magic, True
    )


def move(table: OrderBuilder, money: str | None, item: str | None, count: int, taking: bool) -> TableOrder:
    if table.view.me.gm and table.sheet is None:
        raise Refusal("As the GM, fill or empty it with /gm grant to:stash.")
    amount = table.currency.parse(money) if money else 0
    if item and taking:
        names = {token: table.text(each.name) for token, each in things_of(table, NOBODY).items()}
        return take(table, naming.pick(item, names, "The stash has nothing"), amount, count)
    return MoveStash(table.character(), amount, carried(table, item) if item else None, count, take=taking)
