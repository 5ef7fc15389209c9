"""Dice in the notations that players already know. docs/dice.md has the grammar.

`commands` reads text into the nodes of `tree`, `roller` rolls them, `display` and `words` tell the
result, and `odds` works out what to expect.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from engine.chance import Chance
from engine.dice import limits
from engine.dice.commands import read
from engine.dice.cursor import Ambiguous, Meaning, fold
from engine.dice.result import Roll
from engine.dice.roller import Roller
from engine.dice.spans import command_span
from engine.dice.sums import read_sum
from engine.dice.tree import Command

__all__ = ["Ambiguous", "Command", "Meaning", "Roll", "bounds", "check", "parse", "roll", "roll_command"]

NO_MACROS: Mapping[str, str] = MappingProxyType({})


def parse(expression: str) -> Command:
    """`check` with neither macros nor a cache."""
    return read_sum(expression) or read(expression, NO_MACROS)


_remembered = lru_cache(maxsize=256)(parse)


def check(expression: str, macros: Mapping[str, str] = NO_MACROS) -> Command:
    """Read `expression` without rolling it, or raise a `Refusal` that says what is wrong."""
    if macros and (lowered := fold(expression).lower()) and any(name.lower() in lowered for name in macros):
        return read(expression, macros)
    return _remembered(expression)


def roll(expression: str, chance: Chance, macros: Mapping[str, str] = NO_MACROS) -> Roll:
    """The same chance always gives the same result. A roll that passed `check` can still be refused,
    if what falls divides by zero or passes a limit."""
    return roll_command(check(expression, macros), chance)


def roll_command(command: Command, chance: Chance) -> Roll:
    return Roll(command, Roller(chance).roll(command))


def bounds(expression: str, macros: Mapping[str, str] = NO_MACROS) -> tuple[int, int | None]:
    """No total falls outside these. With no top, it is None. With no bottom, that is -10^15."""
    low, high, _ = command_span(check(expression, macros))
    return int(max(low, -limits.LARGEST)), None if isinstance(high, float) else int(high)
