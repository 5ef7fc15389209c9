"""A shop in play."""

from typing import Annotated

from msgspec import Meta, Struct

from campaign.core.values import Amount, Count, Name


class Ware(Struct, frozen=True, omit_defaults=True):
    name: Name
    price: Amount
    stock: Count | None = None
    text: str = ""
    magic: tuple[str, ...] | None = None
    """For a magic item, the copies that are in stock."""
    removed: bool = False
    """It only keeps its place, by which buttons name the wares after it."""


class Stall(Struct, omit_defaults=True):
    """A shop in play. It keeps its stock and its till while it is closed."""

    name: Name
    source: str = ""
    """The key of the shop that it was stocked from, if any."""
    changed: dict[int, Ware] = {}
    """By number, the wares that differ from the source, and those that come after its last."""
    till: Amount = 0
    buyback: Annotated[int, Meta(ge=0, le=100)] = 50
    """The percentage of its price that it pays for an item."""
    open: bool = True
