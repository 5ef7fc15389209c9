"""Taking a ware off a shop's list, and selling a shop what it does not list."""

from msgspec.structs import replace

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Amount, Name
from campaign.inventory.inventory import holder
from campaign.inventory.transfers import Some
from campaign.loot.vault import Vault
from campaign.shops.keeping import holding, stall_of, wares_of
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
        wares = wares_of(at.content, stall)
        if not 0 <= self.ware < len(wares) or wares[self.ware].removed:
            raise Refusal(f"{stall.name} does not deal in that.")
        ware = wares[self.ware]
        if ware.magic:
            Vault(at).put_back(ware.magic)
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
        seller, stall = holder(at, self.character), stall_of(at, self.stall)
        magic = at.campaign.stash.magic if self.character is None else at.character(self.character).owned
        name, number = (at.content.named([self.item]), 1) if self.item in magic else (self.item, self.number)
        takings = self.price * number
        if stall.till < takings:
            raise Refusal(
                f"{stall.name} has only {at.money(stall.till)} in its till. Fill it with /gm shop open."
            )
        who = "The party" if self.character is None else seller.name
        at.tell(Traded(who, name, number, at.money(takings), sold=True))
        if self.item in magic:
            self._return_magic(at)
        else:
            seller.add_item(self.item, -number)
        stall.till -= takings
        seller.add_money(takings)

    def _return_magic(self, at: OrderContext) -> None:
        vault = Vault(at)
        if self.character is None:
            at.campaign.stash.magic.remove(self.item)
        else:
            vault.release(self.character, self.item)
            vault.refit(self.character)
        vault.put_back([self.item])
