"""Turns the rows of a grid, or the lines of a list, into records."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import pairwise
from math import isclose

from decks.content import MOST_ROWS
from engine.prose import count, listing
from formats.headings import assign, column_of, find_headings, plain
from formats.sheet import (
    MOST_COLUMNS,
    Fault,
    Layout,
    Line,
    Record,
    Sheet,
    Unheaded,
    quote,
    too_many_columns,
    too_many_rows,
    whole_number,
)


def from_grid(
    lines: Sequence[Line],
    layout: Layout,
    title: str = "",
    *,
    headed: bool = False,
    blank_headings: bool = False,
) -> Sheet:
    """`lines` are not blank. `headed` says that the first is headings, even if none of them is known."""
    used = sorted({at for line in lines for at, cell in enumerate(line.cells) if cell})
    if len(used) > MOST_COLUMNS:
        raise too_many_columns()
    lines = [Line(n, [cells[at] if at < len(cells) else "" for at in used], unit) for n, cells, unit in lines]
    if headed:
        lines = [lines[0]._replace(cells=_filled_in(lines[0].cells)), *lines[1:]]
    top = 0 if headed else find_headings(lines, layout)
    if top is None:
        sheet = (
            _one_column(lines, layout) if len(used) == 1 else _without_headings(lines, layout, blank_headings)
        )
    else:
        sheet = _under(lines[top], lines[top + 1 :], layout)
        above = lines[:top]
        if above and not title:
            title, *more = filter(None, above[0].cells)
            above = above if more else above[1:]
        sheet.notes += skipped(above, "above the headings")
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
    headings = [line.cells[0] for line in remarks if line.cells[0].startswith("#")]
    sheet.title = headings[0].strip("# ") if headings else sheet.title
    apart = (
        len(lines) > 2 and lines[1].number > lines[0].number + 1 and lines[2].number == lines[1].number + 1
    )
    if apart and sheet.records and sheet.records[0].place == lines[0].place:
        sheet.notes.append(f"I kept {quote(lines[0].cells[0])} as a row. If it is a title, start it with #.")
    blocks = sum(below.number > above.number + 1 for above, below in pairwise(lines[1:])) + 1
    if lines and any(line.cells[0].startswith("#") and lines[0].number < line.number for line in remarks):
        sheet.notes.append("I joined the lists under its headings. Read it as a table to keep them apart.")
    elif (
        1 < blocks <= len(lines) // 3
        and len(sheet.records) == len(lines)
        and not re.search("[0-9]", lines[0].cells[0])
    ):
        sheet.notes.append(
            f"I read {blocks} blocks of lines as one list. Start any heading among them with #."
        )
    sheet.notes += skipped(remarks, "of headings or comments")
    return sheet


def _heading_of_list(lines: Sequence[Line], layout: Layout) -> int | None:
    for at, line in enumerate(lines[:5]):
        match = column_of(line.cells[0], layout)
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


def _filled_in(headings: Sequence[str]) -> list[str]:
    """Only a heading that is repeated, over the halves of a table, may stay the same as another."""
    period = next((at for at in range(2, len(headings)) if headings[at] == headings[0] != ""), len(headings))
    return [heading or Unheaded.at(at % period) for at, heading in enumerate(headings)]


def _could_be_headings(line: Line) -> bool:
    wordy = all(
        0 < len(cell) <= 40 and whole_number(cell) is None and not cell[0].isdigit() for cell in line.cells
    )
    return wordy and len(set(line.cells)) == len(line.cells)


def _without_headings(lines: Sequence[Line], layout: Layout, blank_headings: bool) -> Sheet:
    columns = layout.guess(list(zip(*(line.cells for line in lines), strict=True)))
    if columns is None and blank_headings:
        return _under(Line(0, _filled_in([""] * len(lines[0].cells))), lines, layout)
    if columns is None and len(lines) > 1 and _could_be_headings(lines[0]):
        sheet = _under(lines[0], lines[1:], layout)
        sheet.notes.append(f"I took {lines[0].place} to be the headings, though I know none of them.")
        return sheet
    if columns is None:
        first = next((line for line in lines if sum(map(bool, line.cells)) > 1), lines[0])
        found = listing(map(quote, [cell for cell in first.cells if cell][:4]))
        raise Fault(first.place, f"I know none of {found} as a heading. Head the columns {layout.example}.")
    records = []
    for line in lines:
        others: dict[str, str] = {
            Unheaded.at(at): cell for at, cell in enumerate(line.cells) if cell and at >= len(columns)
        }
        records.append(Record(line.place, dict(zip(columns, line.cells, strict=False)), others))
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
    sheet = Sheet([], headings={column: headings[at] for column, at in columns.items()}, order=headings)
    kept = []
    for line in lines:
        if stray := next(filter(None, line.cells[last + 1 :]), ""):
            advice = "Give its column one, or put quotes round text that holds the separator."
            sheet.faults.append(Fault(line.place, f"{quote(stray)} is under no heading. {advice}"))
            continue
        kept.append(line)
        values = {column: line.cells[at] for column, at in columns.items()}
        others = {headings[at]: line.cells[at] for at in spare if line.cells[at]}
        sheet.records.append(Record(line.place, values, others))
    lines = kept
    if _has_footer(lines):
        sheet.notes += skipped(lines[-1:], "below the rows")
        del sheet.records[-1], lines[-1]
    if _is_total(lines):
        sheet.notes.append(f"Left out the total on {sheet.records.pop().place}.")
    if not all(headings[:last]):
        sheet.notes.append("Left out a column that has no heading.")
    return sheet


def _has_footer(lines: Sequence[Line]) -> bool:
    """One cell after a blank row, where every other row has several."""
    filled = [sum(map(bool, line.cells)) for line in lines]
    if len(lines) < 3 or filled[-1] > 1 or min(filled[:-1]) < 2:
        return False
    return lines[-1].number - lines[-2].number > 1 + sum(cell.count("\n") for cell in lines[-2].cells)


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
            parts = (
                line._replace(cells=line.cells[start : start + width]) for start in starts for line in lines
            )
            return headings[:width], [part for part in parts if any(part.cells)]
    return headings, lines
