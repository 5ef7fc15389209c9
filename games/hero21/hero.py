"""The hero, and the two things that a hero does: travel and buy."""

from msgspec import Struct
from msgspec.structs import replace

from games.hero21.land import CASTLE, Land, Square
from games.hero21.sheet import POTION, Monster, Sheet, letter


class Hero(Struct, frozen=True):
    potions: int | None
    """How many the castle has left, or None if there is no limit."""
    square: Square = CASTLE
    turn: int = 0
    gold: int = 0
    gear: tuple[str, ...] = ()


class Trip(Struct, frozen=True):
    """A move's whole cost, worked out before it is made."""

    to: Square
    steps: int
    monster: Monster | None
    fight: int
    turn: int
    """Where the turn token ends, which may be past the end of the track."""

    @property
    def gold(self) -> int:
        return self.monster.gold if self.monster else 0


def monster_at(sheet: Sheet, land: Land, square: Square, turn: int) -> Monster | None:
    """What meets a hero who stops on `square` on `turn`. The castle is in no table, so it is safe."""
    if square == land.lair:
        return sheet.sorcerer
    return sheet.encounters.get((land.key(square), letter(turn)))


def plan(sheet: Sheet, land: Land, hero: Hero, to: Square) -> Trip:
    """A move costs a turn a square. The letter is read on arriving, and then the fight is paid for."""
    steps = hero.square.steps_to(to)
    monster = monster_at(sheet, land, to, hero.turn + steps)
    fight = monster.turns_against(sheet.power_with(hero.gear)) if monster else 0
    return Trip(to, steps, monster, fight, hero.turn + steps + fight)


def travel(hero: Hero, trip: Trip, *, paid: bool = True) -> Hero:
    return replace(hero, square=trip.to, turn=trip.turn, gold=hero.gold + (trip.gold if paid else 0))


def trips(sheet: Sheet, land: Land, hero: Hero) -> list[Trip]:
    """Every move, nearest first: to any square that there are turns enough to walk to, or at the Sorcerer."""
    left = sheet.turns - hero.turn
    squares = (to for to in land.squares() if 0 < hero.square.steps_to(to) <= left or to == land.lair)
    return sorted((plan(sheet, land, hero, to) for to in squares), key=lambda trip: trip.steps)


def way_home(sheet: Sheet, trip: Trip) -> bool:
    """True if the castle can still be reached after the trip."""
    return trip.turn + trip.to.steps_to(CASTLE) <= sheet.turns


def can_win_now(sheet: Sheet, land: Land, hero: Hero) -> bool:
    return plan(sheet, land, hero, land.lair).turn <= sheet.turns


def stock(sheet: Sheet, hero: Hero) -> dict[str, int]:
    """The price of each ware that the castle still has. Gear is sold once."""
    prices: dict[str, int] = {item.id: item.price for item in sheet.gear if item.id not in hero.gear}
    if hero.potions != 0:
        prices[POTION] = sheet.potion.price
    return prices


def wares(sheet: Sheet, hero: Hero) -> list[str]:
    """What the hero can buy here and now. On the star, a potion would do nothing."""
    if hero.square != CASTLE:
        return []
    affordable = (ware for ware, price in stock(sheet, hero).items() if price <= hero.gold)
    return [ware for ware in affordable if ware != POTION or hero.turn]


def is_stuck(sheet: Sheet, hero: Hero) -> bool:
    """On the last turn, only a potion makes another move possible."""
    return hero.turn == sheet.turns and POTION not in wares(sheet, hero)


def buy(sheet: Sheet, hero: Hero, ware: str) -> Hero:
    """Shopping takes no turn. A potion is drunk at once, and never takes the token past the star."""
    gold = hero.gold - stock(sheet, hero)[ware]
    if ware != POTION:
        return replace(hero, gold=gold, gear=tuple(sorted((*hero.gear, ware))))
    left = None if hero.potions is None else hero.potions - 1
    return replace(hero, gold=gold, turn=max(0, hero.turn - sheet.potion.turns), potions=left)
