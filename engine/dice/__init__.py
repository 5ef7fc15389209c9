"""Dice in the notations that players already know. docs/dice.md has the grammar.

`commands` reads text into the nodes of `tree`, `roller` rolls them, `display` and `words` tell the
result, and `odds` works out what to expect.
"""

from collections.abc import Mapping
from functools import lru_cache
from types import MappingProxyType

from msgspec.structs import replace

from engine.chance import Chance
from engine.dice import limits
from engine.dice.reading.commands import read
from engine.dice.reading.cursor import Ambiguous, Meaning, fold
from engine.dice.reading.phrases import doubled
from engine.dice.result import Roll
from engine.dice.roller import Roller
from engine.dice.spans import command_span
from engine.dice.systems.model import System, Verdict
from engine.dice.systems.rules import Check
from engine.dice.systems.spelling import NO_SYSTEMS, Systems, spelled
from engine.dice.systems.throwing import Held, pushed
from engine.dice.tree import Command, Part
from engine.dice.vetting import checked
from engine.errors import Refusal

__all__ = [
    "Ambiguous", "Command", "Meaning", "Roll", "System", "Systems", "Verdict", "bounds", "check",
    "critical", "parse", "push", "roll", "roll_command", "roll_stored", "roll_system",
    "stored", "stored_bounds", "system_command",
]  # fmt: skip

NO_MACROS: Mapping[str, str] = MappingProxyType({})


def parse(expression: str) -> Command:
    """`check` with no macros, systems or cache."""
    return read(expression, NO_MACROS)


_remembered = lru_cache(maxsize=256)(parse)


def check(expression: str, macros: Mapping[str, str] = NO_MACROS, systems: Systems = NO_SYSTEMS) -> Command:
    """Read what somebody typed without rolling it, or raise a `Refusal` that says what is wrong."""
    if systems or (macros and any(name.lower() in fold(expression).lower() for name in macros)):
        return read(expression, macros, systems)
    return _remembered(expression)


@lru_cache(maxsize=256)
def stored(expression: str) -> Command:
    """Read an expression that a saved game holds. This reading never changes, so that the game replays."""
    return read(expression, NO_MACROS, literal=True)


def roll(
    expression: str, chance: Chance, macros: Mapping[str, str] = NO_MACROS, systems: Systems = NO_SYSTEMS
) -> Roll:
    """The same chance always gives the same result. A roll that passed `check` can still be refused,
    if what falls divides by zero or passes a limit."""
    return roll_command(check(expression, macros, systems), chance)


def roll_stored(expression: str, chance: Chance) -> Roll:
    return roll_command(stored(expression), chance)


def roll_command(command: Command, chance: Chance) -> Roll:
    return Roll(command, Roller(chance).roll(command))


def system_command(
    system: System, arguments: Mapping[str, int], modifier: int | str = 0, *, secret_target: bool = False
) -> Command:
    """One roll of a system. `modifier` is a number or stored dice, such as "5+1d4"."""
    bonus = stored(str(modifier)).parts[0].root if modifier else None
    root = replace(spelled(system).rules.bind(arguments, bonus), secret_target=secret_target)
    return checked(Command((Part(root),)))


def roll_system(
    system: System,
    chance: Chance,
    arguments: Mapping[str, int],
    modifier: int | str = 0,
    *,
    secret_target: bool = False,
) -> Roll:
    """The result's `verdict` has the outcome, and says whether it is a success, a critical or a fumble."""
    return roll_command(system_command(system, arguments, modifier, secret_target=secret_target), chance)


def critical(command: Command) -> Command:
    """Damage on a critical hit: twice the dice, and the same numbers."""
    if any(isinstance(part.root, Check) for part in command.parts):
        raise Refusal("Only plain dice can be doubled.")
    return checked(replace(command, parts=tuple(replace(p, root=doubled(p.root)) for p in command.parts)))


def push(command: Command, held: Held, chance: Chance) -> Roll:
    """Throw again the dice that the system does not keep. `held` is the first roll's."""
    part = command.parts[0]
    if not isinstance(part.root, Check):
        raise Refusal("That roll cannot be pushed.")
    root, fallen = pushed(part.root, held, chance.die)
    again = replace(command, parts=(replace(part, root=root, comment=f"{part.comment}, pushed"),))
    return Roll(again, [[Roller(chance).once(root, fallen)]])


def bounds(expression: str, macros: Mapping[str, str] = NO_MACROS) -> tuple[int, int | None]:
    """No total falls outside these. With no top, it is None. With no bottom, that is -10^15."""
    return _bounds(check(expression, macros))


def stored_bounds(expression: str) -> tuple[int, int | None]:
    """`bounds` for what `roll_stored` rolls."""
    return _bounds(stored(expression))


def _bounds(command: Command) -> tuple[int, int | None]:
    low, high, _ = command_span(command)
    return int(max(low, -limits.LARGEST)), None if isinstance(high, float) else int(high)
