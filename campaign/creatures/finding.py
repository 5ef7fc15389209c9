"""The creatures that an order names."""

from collections.abc import Iterable

from campaign.core.orders import OrderContext
from campaign.creatures.creature import Creature, find
from engine.errors import Refusal


def each_of(at: OrderContext, room: int, numbers: Iterable[int]) -> list[Creature]:
    """As long as the seat can see them all."""
    found = [find(at.campaign, room, number) for number in numbers]
    if not all(each and (at.me.gm or not each.hidden) for each in found):
        raise Refusal("One of those is no longer here. /init show lists who is.")
    return [each for each in found if each]


def seen(at: OrderContext, room: int, numbers: Iterable[int]) -> list[Creature]:
    """Each once."""
    return list({each.id: each for each in each_of(at, room, numbers)}.values())


def own(at: OrderContext, room: int, numbers: Iterable[int]) -> list[Creature]:
    """Those that the seat may change: its own, or any for a GM."""
    found = seen(at, room, numbers)
    if other := next((each for each in found if each.seat != at.seat and not at.me.gm), None):
        raise Refusal(f"Only the GM can do that to {other.name}.")
    return found
