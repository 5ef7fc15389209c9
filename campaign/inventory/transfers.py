"""Money and items passing between characters, and the GM's grants, which alone make or unmake money."""

from typing import Annotated

from msgspec import Meta

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder, several
from campaign.core.values import LARGEST, Amount, Money, Name
from campaign.creatures.state import Character
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import listing

Some = Annotated[int, Meta(ge=1, le=LARGEST)]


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


class Granted(Event, frozen=True, tag="granted"):
    in_recap = True
    names: tuple[Name, ...]
    money: Money | None
    item: Name | None
    number: int
    taken: bool

    def tell(self, content: TableContent) -> str:
        things = [self.money.bold] if self.money else []
        what = listing([*things, several(self.number, self.item)] if self.item else things)
        to = f"{'each of ' if len(self.names) > 1 else ''}{listing(self.names)}"
        return f"🎁 The GM takes {what} from {to}." if self.taken else f"🎁 The GM grants {what} to {to}."


def _parties(at: OrderContext, giver: int, taker: int) -> tuple[Character, Character]:
    if giver == taker:
        raise Refusal("That takes two characters. Name somebody else.")
    return at.own(giver), at.character(taker)


class Pay(TableOrder, frozen=True, tag="pay"):
    payer: int
    payee: int
    amount: Amount

    def carry_out(self, at: OrderContext) -> None:
        payer, payee = _parties(at, self.payer, self.payee)
        if not self.amount:
            raise Refusal("Pay more than nothing.")
        at.charge(payer, self.amount)
        payee.purse += self.amount
        at.tell(Paid(payer.name, payee.name, at.money(self.amount)))


class GiveItem(TableOrder, frozen=True, tag="give-item"):
    words = "given"

    giver: int
    taker: int
    item: Name
    number: Some = 1

    def carry_out(self, at: OrderContext) -> None:
        giver, taker = _parties(at, self.giver, self.taker)
        at.stow(giver, self.item, -self.number)
        at.stow(taker, self.item, self.number)
        at.tell(Handed(giver.name, taker.name, self.item, self.number))


class DropItem(TableOrder, frozen=True, tag="drop-item"):
    words = "known"

    character: int
    item: Name
    number: Some = 1

    def carry_out(self, at: OrderContext) -> None:
        character = at.own(self.character)
        at.stow(character, self.item, -self.number)
        at.tell(Handed(character.name, None, self.item, self.number))


class Grant(TableOrder, frozen=True, tag="grant"):
    """The same to each character, or from each if `take`."""

    gm_only = True
    characters: Annotated[tuple[int, ...], Meta(min_length=1)]
    money: Money | None = None
    item: Name | None = None
    number: Some = 1
    take: bool = False

    def carry_out(self, at: OrderContext) -> None:
        if self.money is None and self.item is None:
            raise Refusal("Name some money, an item, or both.")
        characters = [at.character(number) for number in dict.fromkeys(self.characters)]
        if self.money:
            at.use_currency(self.money.currency)
        for character in characters:
            if self.money and self.take:
                at.charge(character, self.money.amount)
            elif self.money:
                character.purse += at.mint(self.money.amount)
            if self.item:
                at.stow(character, self.item, -self.number if self.take else self.number)
        names, money = tuple(each.name for each in characters), self.money and at.money(self.money.amount)
        at.tell(Granted(names, money, self.item, self.number, self.take))
