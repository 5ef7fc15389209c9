"""What happens on a quest. Tags are stored and never change."""

from collections.abc import Iterator
from string import ascii_lowercase

from engine.contract import Event
from engine.prose import code, count, listing, strong, who
from games.hero21.hero import Trip
from games.hero21.land import CASTLE, Land
from games.hero21.route import Stop, route_lines
from games.hero21.sheet import POTION, Mode, Sheet
from games.hero21.state import Ending

HERO = who(0)


def terms_of(mode: Mode) -> str:
    potions = "no limit on potions" if mode.potions is None else count(mode.potions, "potion")
    return f"{mode.size}×{mode.size}, {potions}"


def map_lines(sheet: Sheet, land: Land) -> Iterator[str]:
    for number, row in zip(range(len(land.rows), 0, -1), land.rows, strict=True):
        yield code(f"{number:02} {' '.join(row)}")
    yield code(f"·· {' '.join(ascii_lowercase[: len(land.rows[0])])}")
    keys = [f"{terrain.key} {terrain.name}" for terrain in sheet.terrains]
    yield f"Key: {listing([*keys, 'H castle', 'S Sorcerer'])}."


def against_par(moves: int, par: int) -> str:
    return f"{count(moves, 'move')}, " + ("which is par" if moves == par else f"{moves - par} over par")


class Dealt(Event, frozen=True, tag="dealt"):
    mode: str
    land: Land
    par: int

    def tell_briefly(self, sheet: Sheet) -> str:
        mode = sheet.mode(self.mode)
        return (
            f"🗺️ {strong(mode.name)}: {terms_of(mode)}. Beat the Sorcerer by turn {sheet.turns}. "
            f"Par is {strong(count(self.par, 'move'))}."
        )

    def tell(self, sheet: Sheet) -> str:
        return "\n".join((self.tell_briefly(sheet), *map_lines(sheet, self.land)))


class Moved(Event, frozen=True, tag="moved"):
    trip: Trip
    gold: int

    def tell(self, sheet: Sheet) -> str:
        trip = self.trip
        if trip.to == CASTLE:
            return f"🏰 {HERO} is back at the castle on turn {trip.turn}, with {self.gold} gold."
        walk = f"{HERO} walks {count(trip.steps, 'step')} to {strong(trip.to.name)}"
        if trip.monster is None:
            return f"🥾 {walk} and meets nothing. Turn {trip.turn}."
        foe = f"the {strong(trip.monster.name)}"
        if trip.turn > sheet.turns:
            return f"⚔️ {walk}, but could not beat {foe} before turn {trip.turn}."
        speed = f"in {count(trip.fight, 'turn')}" if trip.fight else "at a stroke"
        purse = f", {self.gold} gold (+{trip.gold})" if trip.gold else ""
        return f"⚔️ {walk} and beats {foe} {speed}. Turn {trip.turn}{purse}."


class Bought(Event, frozen=True, tag="bought"):
    ware: str
    turn: int
    power: int
    gold: int

    def tell(self, sheet: Sheet) -> str:
        if self.ware == POTION:
            return f"🧪 {HERO} drinks a potion. Back to turn {self.turn}, with {self.gold} gold left."
        name = strong(sheet.ware_name(self.ware))
        return f"🛒 {HERO} buys the {name}. Power {self.power}, with {self.gold} gold left."


class Ended(Event, frozen=True, tag="ended"):
    ending: Ending
    moves: int
    best: tuple[Stop, ...]

    def tell(self, sheet: Sheet) -> str:
        par = len(self.best)
        verdict = {
            "won": f"🏆 The Sorcerer falls! {HERO} wins in {against_par(self.moves, par)}.",
            "too late": f"💀 Turn {sheet.turns} has passed, and the Sorcerer wins.",
            "no move": f"💀 It is turn {sheet.turns} and no move is left, so the Sorcerer wins.",
            "gave up": f"🏳️ {HERO} gives up, and the Sorcerer wins.",
        }[self.ending]
        return "\n".join((verdict, f"A best route, in {count(par, 'move')}:", *route_lines(self.best)))
