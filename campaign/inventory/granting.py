"""The GM's grants, which alone make or unmake money."""

from itertools import product
from typing import Annotated

from msgspec import Meta, Struct, field

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Amount, Money, Name, RollSpec, Some
from campaign.core.view import TableView
from campaign.inventory.inventory import MOST_MAGIC, Goods, Inventory, draw_magic, return_magic
from engine.contract import Event
from engine.dice.facts import RollResult
from engine.errors import Refusal
from engine.prose import listing


class Coins(Struct, frozen=True):
    """`2d6x10 sp` is dice, each point of which is worth 1 sp."""

    dice: RollSpec
    worth: Amount


class Granted(Event, frozen=True, tag="granted"):
    in_recap = True
    names: tuple[Name, ...]
    """None of them if it is the stash."""
    goods: Goods
    rolls: tuple[RollResult, ...] = ()
    taken: bool = False

    def tell(self, content: TableContent) -> str:
        what, to = (
            self.goods.listed(content),
            "each of " * (len(self.names) > 1) + (listing(self.names) or "the stash"),
        )
        line = f"takes {what} from {to}" if self.taken else f"grants {what} to {to}"
        return "\n".join([*(f"🎲 {roll}" for roll in self.rolls), f"🎁 The GM {line}."])


class Grant(TableOrder, frozen=True, tag="grant"):
    """The same to each character, or from each if `take`. Money is rolled for each."""

    gm_only = True
    characters: Annotated[tuple[int | None, ...], Meta(min_length=1)]
    """None is the stash."""
    money: Money | None = None
    coins: Annotated[tuple[Coins, ...], Meta(max_length=10)] = ()
    """Added to `money`, in its currency."""
    items: dict[Name, Some] = field(default_factory=dict)
    magic: Annotated[tuple[str, ...], Meta(max_length=MOST_MAGIC)] = ()
    """Their names, once for each copy."""
    take: bool = False

    def carry_out(self, at: OrderContext) -> None:
        if not (self.money or self.items or self.magic):
            raise Refusal("Name some money, an item, or both.")
        if self.money:
            at.use_currency(self.money.currency)
        takers = [Inventory(at, number) for number in dict.fromkeys(self.characters)]
        for group in [[each] for each in takers] if self.coins else [takers]:
            self._serve(at, group)

    def serves(self, seen: TableView) -> list[int]:
        return [] if self.take else seen.seats_of(self.characters)

    def _serve(self, at: OrderContext, takers: list[Inventory]) -> None:
        rolls, magic = tuple(at.roll(each.dice) for each in self.coins), list[str]()
        amount = sum(max(0, roll.total) * each.worth for roll, each in zip(rolls, self.coins, strict=True))
        amount += self.money.amount if self.money else 0
        for taker in takers:
            taker.add_money(-amount if self.take else at.mint(amount))
            for item, many in self.items.items():
                taker.add_item(item, -many if self.take else many)
            magic += (self._stash_magic(at, taker, name) for name in self.magic if taker.character is None)
        characters = [each for each in takers if each.character is not None]
        if goods := Goods(self.money and at.money(amount), self.items, tuple(magic)):
            at.tell(Granted(tuple(each.name for each in characters), goods, rolls, self.take))
        for character, name in product(characters, self.magic):
            if self.take:
                raise Refusal("Take a character's magic item with /loot remove.")
            character.grant_magic(name)

    def _stash_magic(self, at: OrderContext, stash: Inventory, name: str) -> str:
        if not self.take:
            stash.add_magic(item := draw_magic(at, name))
            return item
        if (held := next((each for each in stash.magic if at.content.item(each).name == name), None)) is None:
            raise Refusal("That is not in the stash.")
        stash.remove_magic([held])
        return_magic(at, [held])
        return held
