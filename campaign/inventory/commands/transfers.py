"""Orders that move money and items."""

from collections.abc import Iterable, Iterator
from itertools import chain

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from campaign.inventory import transfers
from campaign.loot.commands import ledger_of
from engine.errors import Refusal


def known_items(table: TableReader) -> Iterator[Name]:
    """So that 'rope' from the GM stacks with the Rope from a shop."""
    yield from dict.fromkeys(chain.from_iterable(each.items for each in table.view.characters.values()))
    yield from table.view.stash.items
    for stall in table.view.stalls.values():
        yield from (
            ware.name for ware in table.content.wares(stall) if not ware.removed and ware.magic is None
        )


def carried(table: TableReader, typed: str) -> Name:
    items = table.view.characters[table.character()].items
    magic = {item: table.content.item(item).name for item in table.view.characters[table.character()].owned}
    if naming.same(typed, magic) and not naming.same(typed, table.labelled(items)):
        raise Refusal("That is a magic item. Use /loot trade, /loot use or /loot remove.")
    return naming.pick(typed, table.labelled(items), "You carry nothing")


def item_names(table: TableReader) -> Iterable[str]:
    return map(table.text, known_items(table))


def carried_names(table: TableReader) -> Iterable[str]:
    return map(table.text, table.sheet.items if table.sheet else ())


def recipient_names(table: TableReader) -> list[str]:
    return ["party", *table.characters().values()]


def grantee_names(table: TableReader) -> list[str]:
    return [*recipient_names(table), "stash"]


def grantable_names(table: TableReader) -> list[str]:
    return [*item_names(table), *(item.name for item in ledger_of(table).item_set.items)]


def pay(table: OrderBuilder, to: str, amount: str) -> TableOrder:
    return transfers.Pay(table.character(), table.character(to), table.currency.parse(amount))


def give(table: OrderBuilder, to: str, item: str, count: int) -> TableOrder:
    return transfers.GiveItem(table.character(), table.character(to), carried(table, item), count)


def drop(table: OrderBuilder, item: str, count: int) -> TableOrder:
    return transfers.DropItem(table.character(), carried(table, item), count)
