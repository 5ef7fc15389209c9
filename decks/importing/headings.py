"""Finds a grid's headings, however they are spelt, and turns the rows below them into records."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import isclose

from decks.content import MOST_ROWS
from decks.importing.sheet import (
    MOST_COLUMNS,
    Fault,
    Layout,
    Line,
    Record,
    Sheet,
    quote,
    too_many_columns,
    too_many_rows,
    whole_number,
)
from engine.prose import count, listing

SEARCHED = 30
"""How many rows may stand above the headings."""


@lru_cache(1024)
def plain(heading: str) -> str:
    """'Card_Name', 'cardName' and 'CARD NAME (required):' are all 'cardname'."""
    outside = re.sub(r"\(.*?\)|\[.*?\]", "", heading[:80]).strip() or heading[:80]
    return re.sub(r"[^\w#%+]|_", "", unicodedata.normalize("NFKD", outside.casefold()))


def _match(heading: str, layout: Layout) -> tuple[str, int] | None:
    """The column that a heading names, and how far down that column's spellings it comes."""
    for column, pattern in layout.columns.items():
        for rank, spelling in enumerate(pattern.split()):
            if re.fullmatch(spelling, plain(heading)):
                return column, rank
    return None


def assign(headings: Sequence[str], layout: Layout, place: str) -> dict[str, int]:
    """The position of each column that the headings name."""
    best: dict[str, tuple[int, int]] = {}
    for at, heading in enumerate(headings):
        if match := _match(heading, layout):
            column, rank = match
            if column in best and best[column][0] == rank:
                both = f"{quote(headings[best[column][1]])} and {quote(heading)}"
                raise Fault(place, f"{both} could each be the {column}. Rename or delete one.")
            best[column] = min(best.get(column, (rank, at)), (rank, at))
    return {column: at for column, (_, at) in best.items()}


def known(cells: Sequence[str], layout: Layout) -> set[str]:
    filled = [cell for cell in cells if cell][:MOST_COLUMNS]
    return {match[0] for cell in filled if (match := _match(cell, layout))}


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


def from_grid(lines: Sequence[Line], layout: Layout, title: str = "", *, headed: bool = False) -> Sheet:
    """`lines` are not blank. `headed` says that the first is headings, even if none of them is known."""
    used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise too_many_columns()
    lines = [Line(n, [cells[at] if at < len(cells) else "" for at in used]) for n, cells in lines]
    top = 0 if headed else find_headings(lines, layout)
    if top is None:
        sheet = _one_column(lines, layout) if len(used) == 1 else _without_headings(lines, layout)
    else:
        sheet = _under(lines[top], lines[top + 1 :], layout)
        sheet.notes += skipped(lines[:top], "above the headings")
        title = title or next((next(filter(None, line.cells)) for line in lines[:top]), "")
    sheet.title = title or sheet.title
    return sheet


def skipped(lines: Sequence[Line], why: str) -> list[str]:
    if not lines:
        return []
    first = quote(next(filter(None, lines[0].cells)))
    return [f"Left out {count(len(lines), 'line')} {why}, from line {lines[0].number}: {first}."]


def from_list(lines: Sequence[Line], layout: Layout) -> Sheet:
    """Plain lines. A Markdown heading gives the title, and comments are left out."""
    remarks = [line for line in lines if re.match(r"#+ |//|[-=*_]{3,}$", line.cells[0])]
    numbers = {line.number for line in remarks}
    lines = [line for line in lines if line.number not in numbers]
    if layout.from_list is None or _heading_of_list(lines, layout) is not None:
        sheet = _one_column(lines, layout)
    else:
        sheet = layout.from_list(lines)
    titles = (line.cells[0].strip("# ") for line in remarks if line.cells[0].startswith("#"))
    sheet.title = next(titles, sheet.title)
    sheet.notes += skipped(remarks, "of headings or comments")
    return sheet


def _heading_of_list(lines: Sequence[Line], layout: Layout) -> int | None:
    for at, line in enumerate(lines[:5]):
        match = _match(line.cells[0], layout)
        if match and match[0] == layout.main and (at == 0 or line.number > lines[at - 1].number + 1):
            return at
    return None


def _one_column(lines: Sequence[Line], layout: Layout) -> Sheet:
    top = _heading_of_list(lines, layout)
    if top is not None:
        sheet = _under(lines[top], lines[top + 1 :], layout)
        sheet.notes += skipped(lines[:top], "above the heading")
        return sheet
    if layout.from_list:
        return layout.from_list(lines)
    return Sheet([Record(line.place, {layout.main: line.cells[0]}) for line in lines])


def _without_headings(lines: Sequence[Line], layout: Layout) -> Sheet:
    columns = layout.guess(list(zip(*(line.cells for line in lines), strict=True)))
    if columns is None:
        first = next((line for line in lines if sum(map(bool, line.cells)) > 1), lines[0])
        found = listing(map(quote, [cell for cell in first.cells if cell][:4]))
        raise Fault(first.place, f"I know none of {found} as a heading. Head the columns {layout.example}.")
    records = [Record(line.place, dict(zip(columns, line.cells, strict=True))) for line in lines]
    return Sheet(records, notes=[f"There are no headings, so I took the columns to be {listing(columns)}."])


def _under(top: Line, lines: Sequence[Line], layout: Layout) -> Sheet:
    headings, lines = _unfolded(top.cells, [line for line in lines if line.cells != top.cells])
    if len(lines) > MOST_ROWS + 1:
        raise too_many_rows()
    columns = assign(headings, layout, top.place)
    spare = [at for at, heading in enumerate(headings) if heading and at not in columns.values()]
    if len({headings[at].casefold() for at in spare}) < len(spare):
        raise Fault(top.place, "two columns have the same heading. Rename or delete one.")
    last = max(at for at, heading in enumerate(headings) if heading)
    sheet = Sheet([], headings={column: headings[at] for column, at in columns.items()})
    for line in lines:
        if stray := next(filter(None, line.cells[last + 1 :]), ""):
            raise Fault(
                line.place,
                f"{quote(stray)} is under no heading. Give its column one, or put quotes round"
                " text that holds the separator.",
            )
        values = {column: line.cells[at] for column, at in columns.items()}
        others = {headings[at]: line.cells[at] for at in spare if line.cells[at]}
        sheet.records.append(Record(line.place, values, others))
    if _is_total(lines):
        sheet.notes.append(f"Left out the total on {sheet.records.pop().place}.")
    if not all(headings[:last]):
        sheet.notes.append("Left out a column that has no heading.")
    return sheet


def _is_total(lines: Sequence[Line]) -> bool:
    """The last row says so, and one of its numbers is the sum of those above it."""
    if len(lines) < 3 or not {"total", "totals", "sum", "grandtotal"} & set(map(plain, lines[-1].cells)):
        return False
    for *above, last in zip(*(line.cells for line in lines), strict=True):
        with suppress(ValueError):
            numbers = [float(cell.strip("%").replace(",", ".") or 0) for cell in above]
            if isclose(sum(numbers), float(last.strip("%").replace(",", "."))):
                return True
    return False


def _unfolded(headings: Sequence[str], lines: list[Line]) -> tuple[Sequence[str], list[Line]]:
    """Books print a long table in halves, side by side, with the headings over each."""
    for width in range(2, len(headings) // 2 + 1):
        if list(headings) == [*headings[:width]] * (len(headings) // width):
            starts = range(0, len(headings), width)
            parts = (Line(n, cells[start : start + width]) for start in starts for n, cells in lines)
            return headings[:width], [part for part in parts if any(part.cells)]
    return headings, lines
