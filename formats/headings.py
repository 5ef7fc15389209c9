"""Finds a grid's headings, however they are spelt."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from formats.sheet import MOST_COLUMNS, Fault, Layout, Line, quote, whole_number

SEARCHED = 30
"""How many rows may stand above the headings."""


@lru_cache(1024)
def plain(heading: str) -> str:
    """'Card_Name', 'cardName' and 'CARD NAME (required):' are all 'cardname'."""
    outside = re.sub(r"\(.*?\)|\[.*?\]", "", heading[:80]).strip() or heading[:80]
    return re.sub(r"[^\w#%+]|_", "", unicodedata.normalize("NFKD", outside.casefold()))


def column_of(heading: str, layout: Layout) -> tuple[str, int] | None:
    """The column that a heading names, and how far down that column's spellings it comes."""
    pattern, spellings = layout.spellings
    found = pattern.fullmatch(plain(heading))
    return spellings[found.lastgroup] if found and found.lastgroup else None


def assign(headings: Sequence[str], layout: Layout, place: str) -> dict[str, int]:
    """The position of each column that the headings name."""
    best: dict[str, tuple[int, int]] = {}
    for at, heading in enumerate(headings):
        if match := column_of(heading, layout):
            column, rank = match
            if column in best and best[column][0] == rank:
                both = f"{quote(headings[best[column][1]])} and {quote(heading)}"
                raise Fault(place, f"{both} could each be the {column}. Rename or delete one.")
            best[column] = min(best.get(column, (rank, at)), (rank, at))
    return {column: at for column, (_, at) in best.items()}


def known(cells: Sequence[str], layout: Layout) -> set[str]:
    filled = [cell for cell in cells if cell][:MOST_COLUMNS]
    return {match[0] for cell in filled if (match := column_of(cell, layout))}


def find_headings(lines: Sequence[Line], layout: Layout) -> int | None:
    """Which of the lines holds the headings. One known word is not enough among rows of data."""
    best, most, passed = None, 0.0, False
    for at, line in enumerate(lines[:SEARCHED]):
        filled = [cell for cell in line.cells if cell]
        columns = known(filled, layout)
        if len(filled) < 2:
            continue
        apart = not passed or line.number > lines[at - 1].number + 1
        likely = apart and not any(whole_number(cell) is not None for cell in filled)
        score = len(columns) + len(filled) / 1000
        if (len(columns) > 1 or (columns and likely)) and score > most:
            best, most = at, score
        passed = True
    return best
