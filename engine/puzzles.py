"""What a one-seat rule set may offer beyond `Rules`. Shared code finds it by these methods."""

from typing import Any, Protocol, runtime_checkable

from msgspec import Struct


class Solution(Struct, frozen=True):
    par: int | None
    """The fewest moves that win, or None if the map cannot be won."""
    route: tuple[Struct, ...]
    """One record for each move of a best route."""
    lines: tuple[str, ...]
    """The same as prose."""


class Score(Struct, frozen=True):
    won: bool
    moves: int
    """Among winners, fewer is better."""
    par: int


@runtime_checkable
class Solvable(Protocol):
    def solve(self, text: str, potions: int | None) -> Solution:
        """Solve the text of a map file, or raise `Refusal` with the line at fault. None is no limit."""


@runtime_checkable
class DailyPuzzle(Protocol):
    @classmethod
    def daily_options(cls) -> tuple[str, ...]:
        """The options under which one seed deals everybody the same puzzle, with nothing asked first."""

    @classmethod
    def score(cls, view: Any, /) -> Score:
        """How the player stands. A game that was left unfinished is not won."""

    @classmethod
    def boast(cls, score: Score, /) -> tuple[str, ...]:
        """The result as prose for others to read. It is made from the score, so it can spoil nothing."""
