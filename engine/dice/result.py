"""A command that has been rolled, and the ways to tell it."""

from collections.abc import Callable

from msgspec import Struct

from engine.dice.arithmetic import TESTS
from engine.dice.display import Display, notes
from engine.dice.roller import Outcome
from engine.dice.systems.model import Verdict
from engine.dice.systems.rules import Check
from engine.dice.systems.throwing import Held, kept_faces
from engine.dice.tree import Chain, Command, Node, Wrapper, unwrapped
from engine.dice.words import reading
from engine.prose import shorten, strong


class Roll(Struct, frozen=True):
    command: Command
    outcomes: list[list[Outcome]]
    """Each repeat of each part."""

    @property
    def totals(self) -> list[int]:
        return [outcome.total for repeats in self.outcomes for outcome in repeats]

    @property
    def total(self) -> int:
        """The sum of its totals, if it has several."""
        return sum(self.totals)

    @property
    def verdict(self) -> Verdict | None:
        """What its system makes of it, if it is one roll of a system."""
        return self.outcomes[0][0].verdict if len(self.totals) == 1 else None

    @property
    def held(self) -> Held | None:
        """What `push` needs, if it is one roll that can be pushed."""
        check, verdict = self.command.parts[0].root, self.verdict
        if not (verdict and isinstance(check, Check) and check.rules.may_push(verdict.values)):
            return None
        pools = {name: kept_faces(pool, self.outcomes[0][0].pools) for name, pool in check.pools.items()}
        return None if check.values["pushed"] else pools

    @property
    def text(self) -> str:
        """Prose with every die: a line for each total."""
        return self._lines(None)

    @property
    def reading(self) -> str:
        return reading(self.command)

    def fitted(self, fits: Callable[[str], bool]) -> str:
        """As much of the text as `fits`. Dice are left out before any total is."""
        largest = max(
            (len(dice) for each in self.outcomes for outcome in each for dice in outcome.pools.values()),
            default=0,
        )
        for most in (1000, 300, 100, 50, 30, 20, 12, 6, 3, 0):
            if (most == 1000 or most < max(largest, 7)) and fits(text := self._lines(most)):
                return text
        for room in (60, 20):
            lines = []
            for part, repeats in zip(self.command.parts, self.outcomes, strict=True):
                name = shorten(part.comment or Display().show(part.root), room)
                lines.append(f"{name} = {', '.join(map(_brief, repeats))}")
            if fits(text := "\n".join(lines)):
                return text
        return ", ".join(map(str, self.totals))

    def _lines(self, most: int | None) -> str:
        lines = []
        for number, part in enumerate(self.command.parts):
            repeats = self.outcomes[number]
            if part.repeats == 1:
                line = _line(part.root, repeats[0], most)
                lines.append(f"{part.comment}: {line}" if part.comment else line)
                continue
            lines.append(
                f"{part.comment}, {part.repeats} times:" if part.comment else f"{part.repeats} times:"
            )
            lines += [_line(part.root, outcome, most) for outcome in repeats]
            if not isinstance(part.root, Check):
                lines.append(f"In all: {strong(sum(outcome.total for outcome in repeats))}")
        return "\n".join(lines)


def is_test(root: Node) -> bool:
    """True if its total is a yes or a no."""
    test = unwrapped(root) if isinstance(root, Wrapper) else root
    return isinstance(test, Chain) and test.rest[0][0] in TESTS


def _brief(outcome: Outcome) -> str:
    name = outcome.verdict.outcome if outcome.verdict else None
    return f"{strong(outcome.total)} ({name})" if name else strong(outcome.total)


def _line(root: Node, outcome: Outcome, most: int | None) -> str:
    line = Display(outcome, most).show(root)
    if not isinstance(root, Check) or root.has_total:
        line += f" = {strong(outcome.total)}"
    if verdict := outcome.verdict:
        said = root.notes(verdict) if isinstance(root, Check) else ()
        return " · ".join((line, *([strong(verdict.outcome)] if verdict.outcome else ()), *said))
    if is_test(root):
        line += " · Success" if outcome.total else " · Failure"
    return line + notes(outcome)
