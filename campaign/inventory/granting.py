"""What the GM hands out all at once: rolled money, several things and magic items."""

from typing import Annotated

from msgspec import Meta, Struct, field

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder, several
from campaign.core.values import Amount, Dice, Money, Name
from campaign.inventory.inventory import MOST_MAGIC, STASH, holder
from campaign.inventory.transfers import Some
from campaign.loot.awards import GrantMagic
from campaign.loot.vault import Vault
from engine.contract import Event
from engine.errors import Refusal
from engine.prose import listing


class Coins(Struct, frozen=True):
    """`2d6x10 sp` is dice, each point of which is worth 1 sp."""

    dice: Dice
    worth: Amount


class Bestowed(Event, frozen=True, tag="bestowed"):
    in_recap = True
    name: Name
    things: tuple[str, ...]
    rolls: tuple[str, ...] = ()
    taken: bool = False

    def tell(self, content: TableContent) -> str:
        what = listing(self.things)
        line = f"takes {what} from {self.name}" if self.taken else f"grants {what} to {self.name}"
        return "\n".join([*(f"🎲 {roll}" for roll in self.rolls), f"🎁 The GM {line}."])


class Bestow(TableOrder, frozen=True, tag="bestow"):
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
        for number in dict.fromkeys(self.characters):
            self._serve(at, number)

    def _serve(self, at: OrderContext, number: int | None) -> None:
        held, things, rolls = holder(at, number), list[str](), list[str]()
        if self.money:
            amount = self.money.amount
            for coins in self.coins:
                total, shown = at.roll(coins.dice)
                amount += max(0, total) * coins.worth
                rolls.append(shown)
            held.add_money(-amount if self.take else at.mint(amount))
            things.append(at.money(amount).bold)
        for item, many in self.items.items():
            held.add_item(item, -many if self.take else many)
            things.append(several(many, item))
        if number is None:
            things += (at.content.named([self._stash_magic(at, name)]) for name in self.magic)
        if things:
            at.tell(Bestowed(held.name, tuple(things), tuple(rolls), self.take))
        if number is None:
            return
        if self.take and self.magic:
            raise Refusal("Take a character's magic item with /loot remove.")
        for name in self.magic:
            GrantMagic(number, name).carry_out(at)

    def _stash_magic(self, at: OrderContext, name: str) -> str:
        vault, magic = Vault(at), at.campaign.stash.magic
        if not self.take:
            if len(magic) >= MOST_MAGIC:
                raise Refusal(f"The stash holds {MOST_MAGIC} magic items, which is the most.")
            magic.append(vault.fetch(name))
            return magic[-1]
        item = next((item for item in magic if at.content.item(item).name == name), None)
        if item is None:
            raise Refusal(f"That is not in {STASH}.")
        magic.remove(item)
        vault.put_back([item])
        return item
