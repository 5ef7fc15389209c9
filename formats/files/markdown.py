"""Markdown tables, each named by its caption or by the heading that stands above it."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial

from decks.content import MOST_ROWS
from formats.files.delimited import plain_lines
from formats.files.marks import unmarked
from formats.files.part import MOST_PARTS, Part, told_apart
from formats.grid import from_grid
from formats.headings import find_headings
from formats.ranges import DICE, RANGE
from formats.sheet import MOST_COLUMNS, Layout, Line, Sheet, too_many_columns, too_many_rows

_RULE = re.compile(r"^(?=[^|\n]*+\|)(?=[^-–—\n]*+[-–—])[-–—:|+> \t]++$", re.MULTILINE)
_BLOCK_LINK = re.compile(r"\[\[([^\[\]^]*)\^([\w-]+)(?:\^([^\[\]^]*))?\]\]")
_WIDEST = 10 * MOST_COLUMNS
"""A table that is too wide to read whole may still be rolled on by its columns."""
_LONGEST_CAPTION = 80

Link = tuple[str, ...]
"""Obsidian's roll on a table: its note, its block and perhaps a column."""


@dataclass
class MarkdownTable:
    above: str
    """The heading of the section that holds its own."""
    heading: str
    caption: str
    rows: list[Line] = field(default_factory=list)
    ruled: bool = False
    blank_headings: bool = False
    block: str = ""
    """The id by which Obsidian links to it."""
    under: str = ""

    @property
    def names(self) -> list[str]:
        own, topic = self.caption or self.heading, self.rows[0].cells[-1] if self.ruled else ""
        pairs = ((self.heading if self.caption else self.above, own), (own, topic))
        block = self.block.replace("-", " ")
        return [own or block, *(": ".join(pair) for pair in pairs if all(pair)), block, "" if own else topic]


def has_table(text: str) -> bool:
    return "|" in text and bool(_RULE.search(text) or text.lstrip().startswith("|"))


def tables_in(text: str) -> list[MarkdownTable]:
    return [table for table in _tables(text) if table.rows] if has_table(text) else []


def parts(tables: list[MarkdownTable], layout: Layout) -> list[Part]:
    links = dict.fromkeys(
        link
        for table in tables
        for row in table.rows
        for cell in row.cells
        for link in _BLOCK_LINK.findall(cell)
    )
    tables = [*tables, *_columns(tables, links)]
    alone = [[table.heading or table.caption] for table in tables]
    labels = told_apart([table.names for table in tables] if len(tables) > 1 else alone)
    blocks = {table.block: label for table, label in zip(tables, labels, strict=True)}
    targets = _targets(links, blocks)
    return [
        Part(
            label,
            partial(_sheet, table, label, targets, layout),
            _is_likely(table, layout),
            under=table.under,
        )
        for table, label in zip(tables, labels, strict=True)
    ]


def _columns(tables: list[MarkdownTable], links: Iterable[Link]) -> list[MarkdownTable]:
    """A table for each column that is rolled on alone."""
    blocks, found = {table.block: table for table in tables if table.ruled}, list[MarkdownTable]()
    for block, column in dict.fromkeys((block, column) for _, block, column in links if column):
        if block not in blocks or column not in blocks[block].rows[0].cells or len(found) > MOST_PARTS:
            continue
        top, *rows = blocks[block].rows
        at = top.cells.index(column)
        rows = [row for row in rows if any(row.cells[at : at + 1])]
        ranged = (
            at > 0 and bool(DICE.search(top.cells[0])) and all(re.fullmatch(RANGE, r.cells[0]) for r in rows)
        )
        lines = [Line(top.number, [top.cells[0]] * ranged + ["Result"])]
        lines += (Line(row.number, [row.cells[0]] * ranged + [row.cells[at]]) for row in rows)
        whole, link = blocks[block], f"{block}^{column}"
        found.append(
            MarkdownTable(whole.heading, column, "", lines, ruled=True, block=link, under=whole.under)
        )
    return found


def _targets(links: Iterable[Link], blocks: dict[str, str]) -> dict[Link, str]:
    """A table in another note goes by that note's name, unless the note has several."""
    several = Counter(note.strip("#") for note, _ in {link[:2] for link in links})
    targets: dict[Link, str] = {}
    for note, block, column in links:
        other = note.rpartition("/")[2].strip("#") if several[note.strip("#")] == 1 else ""
        own = blocks.get(f"{block}^{column}") or blocks.get(block)
        targets[note, block, column] = own or other or block.replace("-", " ")
    return targets


def _is_likely(table: MarkdownTable, layout: Layout) -> bool:
    if "^" in table.block:
        return True
    return find_headings(table.rows[: 1 if table.ruled else None], layout) is not None or table.blank_headings


def _tables(text: str) -> list[MarkdownTable]:
    lines, tables = plain_lines(text), list[MarkdownTable]()
    rules = {line.number for line in lines if _RULE.match(line.cells[0])}
    headings, caption, table = dict[int, str](), "", None
    emphasised = quoted = False
    for number, (line,), _ in lines:
        if number in rules:
            continue
        # A table may stand in a quotation or a callout, where a first cell such as '>5' cannot.
        if line.startswith(">") and (table is None or quoted):
            line, quoted = line.lstrip("> "), True
        elif table is None:
            quoted = False
        if "|" not in line:
            if line.startswith("^") and tables:
                tables[-1].block = line[1:]
            elif line.startswith("#"):
                depth = len(line) - len(line.lstrip("#"))
                headings = {level: words for level, words in headings.items() if level < depth}
                headings[min(depth, 6)], caption = unmarked(line.strip("# ")), ""
            else:
                # Only an emphasised caption may have a paragraph between it and its table.
                kept, caption = (caption if emphasised else ""), _caption(line)
                emphasised = _is_emphasised(line) if caption else bool(kept)
                caption = caption or kept
            table = None
            continue
        if line.count("|") > _WIDEST:
            raise too_many_columns(f"line {number}")
        cells = _cells(line)
        # A table that is drawn with a rule between all of its rows is still one table.
        heads = number + 1 in rules and (table is None or number - 1 not in rules)
        if table is None or (heads and table.rows):
            above, heading = ["", "", *headings.values()][-2:]
            table, caption = (
                MarkdownTable(above, heading, caption, under=" ".join([*headings.values(), caption])),
                "",
            )
            tables.append(table)
            if heads and DICE.fullmatch(cells[0].strip("[]")):
                cells[0] = cells[0].strip("[]")
            table.blank_headings = heads and not any(cells)
            table.ruled = heads and any(cells) and not re.fullmatch(RANGE, cells[0])
        if any(cells):
            table.rows.append(Line(number, cells))
        if len(table.rows) > MOST_ROWS + 1:
            raise too_many_rows()
    return tables


def _is_emphasised(line: str) -> bool:
    return line.lstrip("> ").startswith(("*", "_")) and line.rstrip(":").endswith(("*", "_"))


def _caption(line: str) -> str:
    """A short line that is not a sentence."""
    words = unmarked(line.lstrip("> ")) if len(line) <= _LONGEST_CAPTION else ""
    if not _is_emphasised(line) and (len(words.split()) > 6 or not re.fullmatch(r"\w.*[\w):]", words)):
        return ""
    return re.sub(r"^Table ?[-–:] ?", "", words).strip(" :.*_")


def _sheet(table: MarkdownTable, label: str, targets: dict[Link, str], layout: Layout) -> Sheet:
    def linked(link: re.Match[str]) -> str:
        return f"[[{targets[link.groups('')]}]]"

    if len(table.rows[0].cells) > 2 * MOST_COLUMNS:
        raise too_many_columns(table.rows[0].place)
    rows = [
        Line(number, [_BLOCK_LINK.sub(linked, cell) for cell in cells]) for number, cells, _ in table.rows
    ]
    return from_grid(rows, layout, label, headed=table.ruled, blank_headings=table.blank_headings)


def _cells(line: str) -> list[str]:
    inner = re.sub(r"^[> ]*\||(?<!\\)\|$", "", line)
    return [unmarked(cell) for cell in re.split(r"(?<!\\)\|", inner)]
