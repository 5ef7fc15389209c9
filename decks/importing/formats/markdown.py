"""Markdown tables, each under the heading that stands above it."""

import html
import re

from decks.content import MOST_ROWS
from decks.importing.formats.delimited import plain_lines
from decks.importing.formats.part import Part, grid_part
from decks.importing.sheet import MOST_COLUMNS, Layout, Line, clean, too_many_columns, too_many_rows

MOST_TABLES = 100

_RULE = re.compile(r"^(?=[^|\n]*+\|)(?=[^-–—\n]*+[-–—])[-–—:|+> \t]++$", re.MULTILINE)
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]{1,1000})(?<=\S)\1(?!\w)")
_MARKS = re.compile(r"[\[*_`<&\\]")
_LINK = re.compile(r"!?\[([^\[\]]*)\]\(([^()\s]*)\)")


def parts(text: str, layout: Layout) -> list[Part]:
    if "|" not in text or not (_RULE.search(text) or text.lstrip().startswith("|")):
        return []
    tables: list[tuple[str, list[Line]]] = []
    ruled: set[int] = set()
    title, rows = "", list[Line]()
    for number, (line,) in plain_lines(text):
        if _RULE.match(line):
            if len(rows) > 1 and rows[-1].number == number - 1 and rows[0].number in ruled:
                tables.append(("", rows := [rows.pop()]))
            ruled.update(row.number for row in rows[-1:])
        elif "|" not in line:
            title, rows = (unmarked(line.strip("# ")) if line.startswith("#") else title), []
        elif line.count("|") > 2 * MOST_COLUMNS:
            raise too_many_columns(f"line {number}")
        elif any(cells := _cells(line)):
            if not rows:
                tables.append((title, rows))
            rows.append(Line(number, cells))
            if len(rows) > MOST_ROWS + 1:
                raise too_many_rows()
    return [
        grid_part(title, rows, layout, headed=rows[0].number in ruled) for title, rows in tables[:MOST_TABLES]
    ]


def _cells(line: str) -> list[str]:
    inner = re.sub(r"^[> ]*\||(?<!\\)\|$", "", line)
    return [unmarked(cell) for cell in re.split(r"(?<!\\)\|", inner)]


def unmarked(cell: str) -> str:
    """A cell as it would be shown. A picture leaves its link."""
    if not _MARKS.search(cell):
        return cell.strip()
    cell = _LINK.sub(lambda link: link[2] if link[0].startswith("!") else link[1], cell)
    cell = re.sub(r"<br ?/?>", "\n", _EMPHASIS.sub(r"\2", cell))
    cell = re.sub(r"&#?\w{1,8};", lambda entity: html.unescape(entity[0]), cell)
    return clean(re.sub(r"\\([\\|*_`\[\]#<>.-])", r"\1", cell))
