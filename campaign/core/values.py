"""The values that every feature of the open table uses."""

from typing import Annotated

from msgspec import Meta, Struct

from decks import money
from decks.money import COINS, Currency
from engine.dice import System
from engine.errors import Stale
from engine.prose import plain, strong

LARGEST = 10**9
"""For a counter, a score or a number of items."""

Name = Annotated[str, Meta(min_length=1, max_length=300)]
"""Prose: `quoted` for what a user typed, and `strong` for a name from a deck or a shop."""

Amount = Annotated[int, Meta(ge=0, le=money.MOST)]

Count = Annotated[int, Meta(ge=0, le=LARGEST)]

Number = Annotated[int, Meta(ge=-LARGEST, le=LARGEST)]

HOME = -1
"""The room that is the table's own channel. The session says which channel any other is."""

HP = strong("HP")
"""The counter that damage and healing change."""


class Money(Struct, frozen=True):
    amount: Amount
    currency: Currency = COINS

    def __str__(self) -> str:
        return self.currency.show(self.amount)

    @property
    def bold(self) -> str:
        """A quoted name is bold already, and marks do not nest."""
        return strong(self) if plain(self.currency.name) == self.currency.name else str(self)


class SystemRoll(Struct, frozen=True, omit_defaults=True):
    """It holds the whole system, so that it replays the same after the system is edited."""

    system: System
    arguments: dict[str, int] = {}
    modifier: str = ""


class Dice(Struct, frozen=True, omit_defaults=True):
    """A roll, with its macros written out."""

    expression: str
    check: SystemRoll | None = None
    """If it is a game's own roll. The expression then only describes it."""


class Counter(Struct, frozen=True, omit_defaults=True):
    value: Number
    most: Number | None = None

    def __str__(self) -> str:
        return str(self.value) if self.most is None else f"{self.value}/{self.most}"

    def plus(self, change: int) -> "Counter":
        """A counter that has a maximum stays between 0 and that."""
        low, high = (-LARGEST, LARGEST) if self.most is None else (0, self.most)
        return Counter(max(low, min(high, self.value + change)), self.most)

    def filled(self) -> "Counter":
        return self if self.most is None else Counter(self.most, self.most)


DeathSaves = Annotated[int, Meta(ge=0, le=3)]


class Bearer(Struct, kw_only=True, omit_defaults=True):
    """What play leaves on a character or a monster."""

    temporary: Count = 0
    """HP that is lost first."""
    conditions: list[Name] = []
    focus: str = ""
    """The action that it is concentrating on."""
    upheld: list[tuple[int, Name]] = []
    """The conditions that end with its concentration, each with the id of whoever has it."""
    death_saves: tuple[DeathSaves, DeathSaves] = (0, 0)
    """Successes and failures."""
    spent: list[tuple[Name, int]] = []
    """Actions that must recharge, each with the least roll of a d6 that does it."""
    acts: Count = 0
    """How often it has acted. A button carries this, so that a double click counts once."""

    def act(self, after: int | None) -> None:
        if after not in (None, self.acts):
            raise Stale(
                "That has been done already. To do it again, start from /hand or the fight's buttons."
            )
        self.acts += 1
