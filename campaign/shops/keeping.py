"""Shops. Each pays out of a till that the GM fills, so trade moves money and never makes it."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.values import Amount, Money, Name
from campaign.inventory.inventory import draw_magic, return_magic
from campaign.shops.state import Stall, Ware
from decks.money import UNIT
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import strong

MOST_STALLS = 25
MOST_ADDED = 500
"""Wares that the GM adds to one shop by hand."""
USUAL_TILL = 1000 * UNIT


def offer_for(stall: Stall, ware: Ware) -> int:
    """Rounded down for each item, so that selling back is never a profit."""
    return ware.price * stall.buyback // 100


class Opened(Event, frozen=True, tag="opened"):
    stall: int
    name: Name

    def tell(self, content: TableContent) -> str:
        return f"🛒 {self.name} is open."


class Closed(Event, frozen=True, tag="closed"):
    name: Name

    def tell(self, content: TableContent) -> str:
        return f"🛒 {self.name} has closed."


class Stocked(Event, frozen=True, tag="stocked"):
    name: Name
    item: Name
    price: Money
    stock: int | None

    def tell(self, content: TableContent) -> str:
        if self.stock == 0:
            return f"🛒 {self.name} has no more {self.item}."
        left = "" if self.stock is None else f", with {self.stock} in stock"
        return f"🛒 {self.name} sells {self.item} for {self.price}{left}."


def stall_of(at: OrderContext, number: int) -> Stall:
    if number not in at.campaign.stalls:
        raise Refusal("That shop is gone. /shop shows what is open.")
    return at.campaign.stalls[number]


class OpenShop(TableOrder, frozen=True, tag="open-shop"):
    """Open a new shop, or again the one of this name. What is left out stays as it was."""

    gm_only = True
    name: Name
    source: str = ""
    buyback: Annotated[int, Meta(ge=0, le=100)] | None = None
    till: Amount | None = None
    same_currency: bool = False
    """Its prices are in the table's currency. Only a reader of quotes can tell that of a typed name."""

    def carry_out(self, at: OrderContext) -> None:
        stalls = at.campaign.stalls
        number = next((number for number, stall in stalls.items() if stall.name == self.name), None)
        till = self.till
        if number is None:
            if len(stalls) >= MOST_STALLS:
                raise Refusal(
                    f"A table can have {MOST_STALLS} shops. Close one for good with /gm shop close."
                )
            if self.source:
                if self.source not in at.content.shops:
                    raise Refusal("There is no such shop.")
                if not self.same_currency:
                    at.use_currency(at.content.shops[self.source].currency)
            number, till = at.next_id(), USUAL_TILL if till is None else till
            stalls[number] = Stall(self.name, self.source)
        stall = stalls[number]
        stall.open = True
        if self.buyback is not None:
            stall.buyback = self.buyback
        if till is not None:
            stall.till += at.mint(till - stall.till)
        at.tell(Opened(number, stall.name))


class CloseShop(TableOrder, frozen=True, tag="close-shop"):
    gm_only = True
    stall: int
    for_good: bool = False

    def carry_out(self, at: OrderContext) -> None:
        stall = stall_of(at, self.stall)
        if self.for_good:
            if magic := [item for ware in stall.changed.values() for item in ware.magic or ()]:
                return_magic(at, magic)
            del at.campaign.stalls[self.stall]
        elif not stall.open:
            raise Refusal(f"{stall.name} is closed already.")
        stall.open = False
        at.tell(Closed(stall.name))


class StockShop(TableOrder, frozen=True, tag="stock-shop"):
    """Add a ware, or replace the one of its name."""

    gm_only = True
    stall: int
    ware: Ware

    def carry_out(self, at: OrderContext) -> None:
        stall, new = stall_of(at, self.stall), replace(self.ware, magic=None)
        if (magic := _magic_in(stall, new.name)) is not None:
            if (new.stock or 0) > len(magic):
                raise Refusal(f"{new.name} is a magic item. Take more from its deck with /loot stock.")
            return_magic(at, magic[len(magic) if new.stock is None else new.stock :])
            new = holding(new, magic[: new.stock])
        _shelve(at, stall, new)


def _magic_in(stall: Stall, name: Name) -> tuple[str, ...] | None:
    return next((ware.magic for ware in stall.changed.values() if ware.name == name), None)


def holding(ware: Ware, magic: tuple[str, ...]) -> Ware:
    return replace(ware, magic=magic, stock=len(magic))


def _shelve(at: OrderContext, stall: Stall, new: Ware) -> None:
    wares = at.content.wares(stall)
    number = next((number for number, ware in enumerate(wares) if ware.name == new.name), len(wares))
    if number == len(wares) and len(stall.changed) >= MOST_ADDED:
        raise Refusal(f"A shop takes {MOST_ADDED} items by hand. For more, use /library import.")
    stall.changed[number] = new
    only = None if stall.open else at.campaign.gms
    at.tell(Stocked(stall.name, new.name, at.money(new.price), new.stock, only=only))


class StockMagic(TableOrder, frozen=True, tag="loot-stock"):
    """Move magic items from their decks to a shop."""

    gm_only = True
    stall: int
    wanted: str
    """The name of an item, or of a rarity to draw from."""
    price: Amount
    number: Annotated[int, Meta(ge=1, le=25)] = 1

    def carry_out(self, at: OrderContext) -> None:
        stall = stall_of(at, self.stall)
        for _ in range(self.number):
            item = draw_magic(at, self.wanted)
            face = at.content.item(item)
            ware = Ware(strong(face.name), self.price, text=face.blurb)
            _shelve(at, stall, holding(ware, (*(_magic_in(stall, ware.name) or ()), item)))


@hooks.problems
def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    if len(campaign.stalls) > MOST_STALLS:
        yield "it is larger than a table can be"
    for stall in campaign.stalls.values():
        if stall.source and stall.source not in content.shops:
            yield "a deck or a shop is missing"
        listed = len(content.shops[stall.source].items) if stall.source else 0
        added = [number for number in stall.changed if not 0 <= number < listed]
        if added != list(range(listed, listed + len(added))):
            yield "a shop's items are mixed up"
