"""CSV with any usual separator, and the plain lines that are left when there is none."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from decks.content import MOST_ROWS
from formats.files.marks import unmarked
from formats.files.part import Part, grid_parts
from formats.grid import from_list, skipped
from formats.headings import SEARCHED, find_headings, known
from formats.sheet import LONGEST_LINE, Fault, Layout, Line, Section, Sheet, clean, too_many_rows

FORMULA = re.compile(r"(?:^|(?<=[;\n]))(?='*[=+\-@＝＋－＠])")
"""Where a spreadsheet could start a formula. One that splits at semicolons starts a cell after each."""

NAMED = "# Name: "
"""Starts a first row that holds a name which the file's own cannot."""

_SEPARATORS = "\t;,|"
_DEFUSED = re.compile(r"(?:^|(?<=[;\n]))'(?='*[=+\-@＝＋－＠])")
_NUMERIC = re.compile(r"[0-9]+(?: ?[-–] ?[0-9]+|\.0)?")


def parts(text: str, suffix: str, layout: Layout) -> list[Part]:
    if declared := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text, re.IGNORECASE):
        text, separator = text[declared.end() :], declared[1]
    else:
        separator = _separator(text, suffix, layout)
    if separator in ("", '"'):
        lines = plain_lines(text)
        sections = layout.split(lines) or [Section("", lines)]
        return [Part(each.label, partial(_list, each, suffix, layout), each.likely) for each in sections]
    lines = list(islice(rows_of(text, separator), MOST_ROWS + SEARCHED + 1))
    if len(lines) > MOST_ROWS + SEARCHED:
        raise too_many_rows()
    return grid_parts(_name(text, separator), lines, layout) if lines else []


def _name(text: str, separator: str) -> str:
    cells = next(csv.reader([text.lstrip().partition("\n")[0][:1000]], delimiter=separator), [])
    return _cell(cells[0]).removeprefix(NAMED) if cells and cells[0].startswith(NAMED) else ""


def _list(section: Section, suffix: str, layout: Layout) -> Sheet:
    lines = section.lines
    if suffix == ".md":
        lines = [line._replace(cells=(" ".join(unmarked(line.cells[0]).split()) or "…",)) for line in lines]
    sheet = from_list(lines, layout)
    sheet.notes += skipped(section.left_out, "of titles or headings")
    return sheet


def plain_lines(text: str) -> list[Line]:
    # A row from a book can run over several lines.
    if len(re.findall(r"[^\n]+", text)) > 5 * MOST_ROWS:
        raise too_many_rows()
    lines = []
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > LONGEST_LINE:
            raise Fault(f"line {number}", f"it is over the limit of {LONGEST_LINE:,} characters for a line.")
        if line and (words := clean(line)):
            lines.append(Line(number, (" ".join(words.split()),)))
    return lines


def rows_of(text: str, separator: str, *, careful: bool = True) -> Iterator[Line]:
    """The rows that are not blank, each with the line on which it starts."""
    ended = False

    def source() -> Iterator[str]:
        nonlocal ended
        yield from io.StringIO(text)
        ended = True

    # Strict reading would also refuse a space after a closing quote, so an open quote is found by hand.
    reader, number = csv.reader(source(), delimiter=separator, skipinitialspace=True), 1
    unclosed = 'a quotation mark (") opens here and is never closed. Close it, or remove it.'
    try:
        for cells in reader:
            if ended and careful:
                raise Fault(f"line {number}", unclosed)
            if any(cells) and any(cells := [_cell(cell) if cell else "" for cell in cells]):
                comment = cells[0].startswith("# ") and not any(cells[1:])
                if not comment:
                    yield Line(number, cells)
            number = reader.line_num + 1
    except csv.Error as error:
        raise Fault(f"line {number}", f"a cell is far too long, or {unclosed}") from error


def _cell(text: str) -> str:
    """Without the tricks that make a spreadsheet take a cell as text."""
    text = clean(text)
    if literal := re.fullmatch(r'="([^"]*)"', text):
        return literal[1]
    return _DEFUSED.sub("", text) if "'" in text else text


def _separator(text: str, suffix: str, layout: Layout) -> str:
    """The one under which most headings are known, or else one that splits the lines evenly, or none."""
    samples: dict[str, list[Line]] = {}
    for separator in filter(text.__contains__, _SEPARATORS):
        with suppress(Fault):
            samples[separator] = list(islice(rows_of(text[: 2**16], separator, careful=False), 2 * SEARCHED))
    scores = {
        separator: len(known(lines[top].cells, layout))
        for separator, lines in samples.items()
        if (top := find_headings(lines, layout)) is not None
    }
    spreadsheet = suffix in (".csv", ".tsv")
    if scores:
        best = max(scores, key=scores.__getitem__)
        if scores[best] > 1 or spreadsheet or _mostly_split(samples[best]):
            return best
    for separator, lines in samples.items():
        if _mostly_split(lines) and (spreadsheet or separator == "\t" or _has_numbers(lines)):
            return separator
    if not spreadsheet:
        return ""
    # One column, perhaps with quotes or with empty cells after it.
    padded = (each for each, lines in samples.items() if lines and all(len(n.cells) > 1 for n in lines))
    return next(padded, "\x1f")


def _mostly_split(lines: list[Line]) -> bool:
    return sum(sum(map(bool, line.cells)) > 1 for line in lines) > 0.7 * len(lines)


def _has_numbers(lines: list[Line]) -> bool:
    """Commas in a pasted list are more often part of the words, unless they set off a column of numbers."""
    if len({len(line.cells) for line in lines}) > 1:
        return False
    columns = zip(*(line.cells for line in lines), strict=True)
    return any(all(map(_NUMERIC.fullmatch, column)) for column in columns)
