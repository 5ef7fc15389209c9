"""Taking a ware off a shop's list, and selling a shop what it does not list."""

from msgspec.structs import replace

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Amount, Name, Some
from campaign.inventory.inventory import Inventory, return_magic
from campaign.shops.keeping import holding, stall_of
from campaign.shops.purchases import Traded
from engine.contract import Event
from engine.errors import Refusal


class Unlisted(Event, frozen=True, tag="unlisted"):
    name: Name
    item: Name

    def tell(self, content: TableContent) -> str:
        return f"🛒 {self.name} no longer deals in {self.item}."


class RemoveWare(TableOrder, frozen=True, tag="remove-ware"):
    gm_only = True
    stall: int
    ware: int

    def carry_out(self, at: OrderContext) -> None:
        stall = stall_of(at, self.stall)
        wares = at.content.wares(stall)
        if not 0 <= self.ware < len(wares) or wares[self.ware].removed:
            raise Refusal(f"{stall.name} does not deal in that.")
        ware = wares[self.ware]
        if ware.magic:
            return_magic(at, ware.magic)
        stall.changed[self.ware] = replace(ware if ware.magic is None else holding(ware, ()), removed=True)
        at.tell(Unlisted(stall.name, ware.name, only=None if stall.open else at.campaign.gms))


class SellUnlisted(TableOrder, frozen=True, tag="sell-unlisted"):
    """At the GM's price, out of the till. The shop does not list it, and a magic item goes to its deck."""

    gm_only = True
    words = "known"
    character: int | None
    """None is the stash."""
    stall: int
    item: Name
    """A name, or the id of a magic item."""
    price: Amount
    number: Some = 1

    def carry_out(self, at: OrderContext) -> None:
        seller, stall = Inventory(at, self.character), stall_of(at, self.stall)
        magic = seller.magic
        name, number = (at.content.named([self.item]), 1) if self.item in magic else (self.item, self.number)
        takings = self.price * number
        if stall.till < takings:
            raise Refusal(
                f"{stall.name} has only {at.money(stall.till)} in its till. Fill it with /gm shop open."
            )
        at.tell(Traded(seller.name if self.character else "", name, number, at.money(takings), sold=True))
        if self.item in magic:
            seller.remove_magic([self.item])
            return_magic(at, [self.item])
        else:
            seller.add_item(self.item, -number)
        stall.till -= takings
        seller.add_money(takings)
