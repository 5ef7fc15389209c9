"""A character or the stash, as something that holds money and items."""

from dataclasses import dataclass

from campaign.core.orders import MOST_KINDS, OrderContext
from campaign.core.values import LARGEST, Name
from campaign.creatures.state import Character
from campaign.inventory.state import Stash
from engine.errors import Refusal

STASH = "the stash"
MOST_MAGIC = 100


@dataclass(frozen=True)
class Holder:
    at: OrderContext
    held: Character | Stash

    @property
    def name(self) -> Name:
        return self.held.name if isinstance(self.held, Character) else STASH

    def add_money(self, amount: int) -> None:
        if self.held.purse + amount < 0:
            has, needs = self.at.money(self.held.purse), self.at.money(-amount)
            raise Refusal(f"{self.name.replace(STASH, 'The stash')} has {has}, and that takes {needs}.")
        self.held.purse += amount

    def add_item(self, item: Name, number: int) -> None:
        if isinstance(self.held, Character):
            self.at.stow(self.held, item, number)
            return
        items = self.held.items
        has = items.get(item, 0)
        if has + number < 0:
            raise Refusal(f"The stash has {f'only {has} ×' if has else 'no'} {item}.")
        if has + number > LARGEST or (not has and len(items) >= MOST_KINDS):
            raise Refusal("The stash has no room for that. Take something out first.")
        items[item] = has + number
        if not items[item]:
            del items[item]


def holder(at: OrderContext, character: int | None) -> Holder:
    """None is the stash."""
    return Holder(at, at.campaign.stash if character is None else at.character(character))
