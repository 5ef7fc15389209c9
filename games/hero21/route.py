"""A route as a player reads it."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.prose import count, listing, strong
from games.hero21.hero import Hero, buy, plan, travel
from games.hero21.land import CASTLE, Land, Square
from games.hero21.sheet import POTION, Sheet
from games.hero21.solver import Action


class Stop(Struct, frozen=True):
    """One move, with what is bought after it. `turn` and `gold` are as the hero leaves."""

    square: str
    x: int
    y: int
    monster: str | None
    buy: tuple[str, ...]
    turn: int
    gold: int


def stops_of(sheet: Sheet, land: Land, hero: Hero, route: Sequence[Action]) -> tuple[Stop, ...]:
    """`route` must begin with a move, as it does for a hero who has no gold yet."""
    stops: list[Stop] = []
    for action in route:
        if isinstance(action, str):
            hero = buy(sheet, hero, action)
            stops[-1] = replace(stops[-1], buy=(*stops[-1].buy, action), turn=hero.turn, gold=hero.gold)
        else:
            trip = plan(sheet, land, hero, action)
            hero, met = travel(hero, trip), trip.monster.name if trip.monster else None
            stops.append(Stop(action.name, action.x, action.y, met, (), hero.turn, hero.gold))
    return tuple(stops)


def route_lines(stops: Sequence[Stop]) -> Iterator[str]:
    for number, stop in enumerate(stops, 1):
        bought = [f"the {ware}" for ware in stop.buy if ware != POTION]
        if potions := stop.buy.count(POTION):
            bought.append(count(potions, "potion"))
        deed = stop.monster or ("castle" if Square(stop.x, stop.y) == CASTLE else "no monster")
        shopping = f", buy {listing(bought)}" if bought else ""
        yield f"{number}. {strong(stop.square)}: {deed}{shopping} (turn {stop.turn}, {stop.gold} gold)"
