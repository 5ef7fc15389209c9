"""Money and items passing between characters."""

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Amount, Money, Name, Some, several
from campaign.inventory.inventory import Inventory
from engine.contract import Event
from engine.errors import Refusal


class Paid(Event, frozen=True, tag="paid"):
    in_recap = True
    payer: Name
    payee: Name
    money: Money

    def tell(self, content: TableContent) -> str:
        return f"💰 {self.payer} pays {self.payee} {self.money.bold}."


class Handed(Event, frozen=True, tag="handed"):
    in_recap = True
    giver: Name
    taker: Name | None
    item: Name
    number: int

    def tell(self, content: TableContent) -> str:
        what = several(self.number, self.item)
        return f"🎒 {self.giver} {f'gives {self.taker}' if self.taker else 'uses up or drops'} {what}."


def _parties(at: OrderContext, giver: int, taker: int) -> tuple[Inventory, Inventory]:
    if giver == taker:
        raise Refusal("That takes two characters. Name somebody else.")
    at.own(giver)
    return Inventory(at, giver), Inventory(at, taker)


class Pay(TableOrder, frozen=True, tag="pay"):
    newcomers = "own"
    payer: int
    payee: int
    amount: Amount

    def carry_out(self, at: OrderContext) -> None:
        payer, payee = _parties(at, self.payer, self.payee)
        if not self.amount:
            raise Refusal("Pay more than nothing.")
        payer.give(payee, self.amount, {})
        at.tell(Paid(payer.name, payee.name, at.money(self.amount)))


class GiveItem(TableOrder, frozen=True, tag="give-item"):
    newcomers = "own"
    words = "given"

    giver: int
    taker: int
    item: Name
    number: Some = 1

    def carry_out(self, at: OrderContext) -> None:
        giver, taker = _parties(at, self.giver, self.taker)
        giver.give(taker, 0, {self.item: self.number})
        at.tell(Handed(giver.name, taker.name, self.item, self.number))


class DropItem(TableOrder, frozen=True, tag="drop-item"):
    newcomers = "own"
    words = "known"

    character: int
    item: Name
    number: Some = 1

    def carry_out(self, at: OrderContext) -> None:
        character = at.own(self.character)
        Inventory(at, self.character).add_item(self.item, -self.number)
        at.tell(Handed(character.name, None, self.item, self.number))
