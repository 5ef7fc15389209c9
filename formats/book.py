"""A roll table as plain lines: pasted from a book, numbered by hand, or a bare list."""

import re
from collections.abc import Sequence
from itertools import pairwise

from formats.grid import skipped
from formats.kind import BULLET, unbulleted
from formats.ranges import DICE, RANGE
from formats.sheet import Line, Record, Sheet

ROW = re.compile(rf"\(?(?P<roll>{RANGE})(?:[.:)]? (?:[-–—:|=] )?|[.:)](?=[^\W\d])|[.:)]?$)(?P<text>.*)", re.I)
_WEIGHTED = re.compile(r"(?P<weight>[0-9]+) ?[x×] (?P<result>.+)")
_RAISED = re.compile(r"(?P<result>.*[^0-9])\^(?P<weight>[0-9.]{1,12})")
"""A weight as Perchance writes it."""


def from_list(lines: Sequence[Line]) -> Sheet:
    rows = [ROW.fullmatch(unbulleted(line.cells[0])) for line in lines]
    numbered = [row for row in rows if row]
    first = next((at for at, row in enumerate(rows) if row), len(lines))
    heading = next((line for line in reversed(lines[:first]) if DICE.search(line.cells[0])), None)
    if not _is_numbered(numbered, len(lines), heading):
        return _unnumbered(lines)
    sheet = Sheet([])
    if heading:
        _take_heading(sheet, heading)
    above = [line for line in lines[:first] if line is not heading]
    sheet.title = above[0].cells[0] if above else sheet.title
    sheet.notes += skipped(above, "above the first row")
    entries: list[tuple[Line, str, list[str]]] = []
    for line, row in zip(lines[first:], rows[first:], strict=True):
        if row:
            entries.append((line, row["roll"], [row["text"]]))
        elif not heading or line.cells != heading.cells:
            entries[-1][2].append(line.cells[0])
    for line, roll, texts in entries:
        # A word broken at the end of a line keeps its hyphen, which may be its own.
        text = re.sub(r"(?<=[^\W\d]-)\n", "", "\n".join(filter(None, texts))).replace("\n", " ")
        sheet.records.append(Record(line.place, {"roll": roll, "result": text}))
    return sheet


def _is_numbered(rows: Sequence[re.Match[str]], lines: int, heading: Line | None) -> bool:
    """Results such as '2 wolves' and '5 bandits' start with numbers too, but are few or do not follow on."""
    bare_dice = heading is not None and starts_with_die(heading)
    if len(rows) < 2:
        return bool(rows) and bare_dice
    totals = [[int(digits) for digits in re.findall("[0-9]+", row["roll"])] for row in rows]
    if all(row[0].startswith("1. ") for row in rows):
        return False
    following = sum(abs(below[0] - above[-1]) == 1 for above, below in pairwise(totals))
    ranged = sum(len(each) > 1 for each in totals)
    marked = all(re.match(r"[0-9]+[.:)]", row[0]) for row in rows)
    if not (heading or ranged or marked or 2 * len(rows) >= lines):
        return False
    return bare_dice or 2 * following >= len(rows) - 1 or (2 * ranged >= len(rows) and totals[0][0] <= 1)


def starts_with_die(line: Line) -> bool:
    """'d6 Weather' is a heading, where '1d6 wolves' may be a result."""
    text = line.cells[0]
    return bool(re.match("[dD][0-9%]", text) or DICE.fullmatch(text))


def title_of(heading: str) -> str:
    words = re.sub(r"\(\s*(?:roll)?\s*\)", "", DICE.sub("", heading, 1), flags=re.IGNORECASE)
    return words.strip(" :-–—|.…")


def _take_heading(sheet: Sheet, line: Line) -> None:
    sheet.headings["roll"], sheet.title = line.cells[0], title_of(line.cells[0])


def _unnumbered(lines: Sequence[Line]) -> Sheet:
    sheet = Sheet([])
    bullets = [bool(BULLET.match(line.cells[0])) for line in lines]
    bulleted = sum(bullets) > 1
    above = lines[: bullets.index(True)] if bulleted else []
    if not bulleted and len(lines) > 1 and (starts_with_die(lines[0]) or lines[0].cells[0].endswith(":")):
        above = lines[:1]
    for line in above[:1]:
        _take_heading(sheet, line)
    sheet.notes += skipped(above, "above the first row")
    entries: list[tuple[Line, list[str]]] = []
    for line, bullet in zip(lines[len(above) :], bullets[len(above) :], strict=True):
        if bulleted and not bullet:
            entries[-1][1].append(line.cells[0])
        else:
            entries.append((line, [unbulleted(line.cells[0]).removeprefix("1. ")]))
    for line, texts in entries:
        weighted = _WEIGHTED.fullmatch(text := " ".join(texts)) or _RAISED.fullmatch(text)
        sheet.records.append(Record(line.place, weighted.groupdict() if weighted else {"result": text}))
    return sheet
