"""Orders for roll tables."""

from collections.abc import Iterable

from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.roll_tables.orders import ResetTable, RollOnTable
from decks.content import RollTable


def roll(
    table: OrderBuilder,
    rolled: RollTable,
    linked: Iterable[RollTable],
    times: int,
    unique: bool,
    secret: bool,
    bonus: int = 0,
) -> TableOrder:
    """`linked` has every roll table that its rows can lead to."""
    keys = table.keys(*linked)
    return RollOnTable(table.key(rolled), keys, times, unique, secret, bonus)


def reset(table: OrderBuilder, rolled: RollTable) -> TableOrder:
    return ResetTable(table.key(rolled))
