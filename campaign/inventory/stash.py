"""Putting into the stash, taking from it, and sharing it out. None of this makes or unmakes money."""

from typing import Annotated

from msgspec import Meta

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder, several
from campaign.core.values import Amount, Name
from campaign.inventory.inventory import holder
from campaign.inventory.transfers import Some
from campaign.loot.vault import Vault
from decks.money import COINS, UNIT
from engine.contract import Event
from engine.errors import Refusal, Stale
from engine.prose import listing


class Stashed(Event, frozen=True, tag="stashed"):
    in_recap = True
    name: Name
    things: tuple[str, ...]
    taken: bool = False

    def tell(self, content: TableContent) -> str:
        what = listing(self.things)
        return f"🧰 {self.name} {f'takes {what} from' if self.taken else f'puts {what} in'} the stash."


class SharedOut(Event, frozen=True, tag="shared-out"):
    in_recap = True
    names: tuple[Name, ...]
    each: tuple[str, ...]
    left: tuple[str, ...] = ()

    def tell(self, content: TableContent) -> str:
        verb = "each get" if len(self.names) > 1 else "gets"
        left = f" The stash keeps {listing(self.left)}." if self.left else ""
        return f"🧰 {listing(self.names)} {verb} {listing(self.each)}.{left}"


def _some(things: list[str]) -> tuple[str, ...]:
    return (*things[:15], f"{len(things) - 15} more") if len(things) > 16 else tuple(things)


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
        character, things = at.own(self.character), list[str]()
        ends = holder(at, self.character), holder(at, None)
        giver, taker = reversed(ends) if self.take else ends
        if self.amount:
            giver.add_money(-self.amount)
            taker.add_money(self.amount)
            things.append(at.money(self.amount).bold)
        if self.item:
            giver.add_item(self.item, -self.number)
            taker.add_item(self.item, self.number)
            things.append(several(self.number, self.item))
        if self.magic:
            if not self.take or self.magic not in at.campaign.stash.magic:
                raise Stale("That is no longer in the stash.")
            at.campaign.stash.magic.remove(self.magic)
            things.append(at.content.named([self.magic]))
        if not things:
            raise Refusal("Name some money, an item, or both.")
        at.tell(Stashed(character.name, tuple(things), self.take))
        if self.magic:
            Vault(at).receive_outright(self.character, self.magic)


class SplitStash(TableOrder, frozen=True, tag="stash-split"):
    """Equal shares of the money and of each kind of item. What does not divide stays."""

    characters: Annotated[tuple[int, ...], Meta(min_length=1)]

    def carry_out(self, at: OrderContext) -> None:
        if not at.me.gm and at.me.character not in self.characters:
            raise Refusal("Only the GM, or a player who has a share, can share out the stash.")
        stash, source = at.campaign.stash, holder(at, None)
        party = [holder(at, number) for number in dict.fromkeys(self.characters)]
        # Coins break down to copper, but whole credits should not turn into fractions of one.
        step = UNIT if at.campaign.currency != COINS and not stash.purse % UNIT else 1
        share = stash.purse // (step * len(party)) * step
        items = {item: held // len(party) for item, held in stash.items.items() if held >= len(party)}
        if not (share or items):
            raise Refusal("Nothing in the stash divides evenly. Take what is left one thing at a time.")
        for member in party:
            source.add_money(-share)
            member.add_money(share)
            for item, number in items.items():
                source.add_item(item, -number)
                member.add_item(item, number)
        each = [at.money(share).bold] * bool(share) + [several(n, item) for item, n in items.items()]
        left = [str(at.money(stash.purse))] * bool(stash.purse)
        left += (several(number, item) for item, number in stash.items.items())
        left += (at.content.named([item]) for item in stash.magic)
        at.tell(SharedOut(tuple(member.name for member in party), _some(each), _some(left)))
