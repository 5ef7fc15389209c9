"""Putting into the stash, taking from it, and sharing it out. None of this makes or unmakes money."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Amount, Name, Some
from campaign.core.view import TableView
from campaign.inventory.inventory import Goods, Inventory
from decks.money import COINS, UNIT
from engine.contract import Event
from engine.errors import Refusal, Stale
from engine.prose import listing


class Stashed(Event, frozen=True, tag="stashed"):
    in_recap = True
    name: Name
    goods: Goods
    taken: bool = False

    def tell(self, content: TableContent) -> str:
        what = self.goods.listed(content)
        return f"🧰 {self.name} {f'takes {what} from' if self.taken else f'puts {what} in'} the stash."


class SharedOut(Event, frozen=True, tag="shared-out"):
    in_recap = True
    names: tuple[Name, ...]
    each: Goods
    left: Goods

    def tell(self, content: TableContent) -> str:
        verb = "each get" if len(self.names) > 1 else "gets"
        left = f" The stash keeps {self.left.listed(content)}." if self.left else ""
        return f"🧰 {listing(self.names)} {verb} {self.each.listed(content)}.{left}"


class MoveStash(TableOrder, frozen=True, tag="stash-move"):
    """From a character to the stash, or the other way if `take`. A magic item can only be taken."""

    words = "given"
    character: int
    amount: Amount = 0
    item: Name | None = None
    number: Some = 1
    magic: str | None = None
    take: bool = False

    def carry_out(self, at: OrderContext) -> None:
        character, own, stash = at.own(self.character), Inventory(at, self.character), Inventory(at, None)
        giver, taker = (stash, own) if self.take else (own, stash)
        goods = giver.give(taker, self.amount, {self.item: self.number} if self.item else {})
        if self.magic and not (self.take and self.magic in stash.magic):
            raise Stale("That is no longer in the stash.")
        if not (goods := replace(goods, magic=(self.magic,) if self.magic else ())):
            raise Refusal("Name some money, an item, or both.")
        at.tell(Stashed(character.name, goods, self.take))
        if self.magic:
            stash.remove_magic([self.magic])
            own.add_magic(self.magic)

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "" if self.take else "own"


class SplitStash(TableOrder, frozen=True, tag="stash-split"):
    """Equal shares of the money and of each kind of item. What does not divide stays."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1)]

    def carry_out(self, at: OrderContext) -> None:
        if not at.me.gm and at.me.character not in self.characters:
            raise Refusal("Only the GM, or a player who has a share, can share out the stash.")
        stash, source = at.campaign.stash, Inventory(at, None)
        party = [Inventory(at, number) for number in dict.fromkeys(self.characters)]
        # Coins break down to copper, but whole credits should not turn into fractions of one.
        step = UNIT if at.campaign.currency != COINS and not stash.purse % UNIT else 1
        share = stash.purse // (step * len(party)) * step
        items = {item: held // len(party) for item, held in stash.items.items() if held >= len(party)}
        if not (share or items):
            raise Refusal("Nothing in the stash divides evenly. Take what is left one thing at a time.")
        shares = [source.give(member, share, items) for member in party]
        left = Goods(at.money(stash.purse) if stash.purse else None, dict(stash.items), tuple(stash.magic))
        at.tell(SharedOut(tuple(member.name for member in party), shares[0], left))

    def serves(self, seen: TableView) -> list[int]:
        return seen.seats_of(self.characters)
