"""A file can hold several sheets, tables or decks. Only the one that is wanted is read."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from decks.importing.grid import from_grid
from decks.importing.headings import find_headings
from decks.importing.sheet import Layout, Line, Sheet


class Part(NamedTuple):
    label: str
    read: Callable[[], Sheet]
    likely: bool = True
    """False if it has no headings that are known, like a cover sheet."""


def grid_part(label: str, lines: Sequence[Line], layout: Layout, *, headed: bool = False) -> Part:
    likely = find_headings(lines, layout) is not None
    return Part(label, lambda: from_grid(lines, layout, label, headed=headed), likely)
