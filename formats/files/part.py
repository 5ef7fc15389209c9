"""A file can hold several sheets, tables or decks. Only those that are wanted are read."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from decks.content import LONGEST_NAME, key_of
from engine.prose import one_line, shorten
from formats.grid import from_grid
from formats.headings import assign, find_headings
from formats.sheet import Fault, Layout, Line, Record, Section, Sheet, clean

MOST_PARTS = 1000

Rows = Iterable[tuple[str, Mapping[str, str]]]
"""The place of each row, and its cells by heading."""


class Part(NamedTuple):
    label: str
    read: Callable[[], Sheet]
    likely: bool = True
    """False if it has no headings that are known, like a cover sheet."""
    kind: str = ""
    """The kind of content, if the format says."""
    under: str = ""
    """Every title that stands above it in its file."""


def grid_parts(label: str, lines: Sequence[Line], layout: Layout) -> list[Part]:
    """One grid, or each of the tables that lie one under another in it."""
    sections = layout.split(lines) or [Section(label, lines)]
    return [
        Part(
            title or label,
            partial(from_grid, rows, layout, title or label),
            find_headings(rows, layout) is not None,
            under=label,
        )
        for title, rows, _, _ in sections
    ]


def native_part(label: str, kind: str, rows: Callable[[Sheet], Rows], layout: Layout) -> Part:
    """A table or deck in another program's format. `rows` may add settings, notes and faults to the sheet."""

    @cache
    def columns_of(headings: tuple[str, ...]) -> dict[str, str]:
        return {column: headings[at] for column, at in assign(headings, layout, "").items()}

    def read() -> Sheet:
        sheet = Sheet([], label)
        for place, row in rows(sheet):
            cells = {heading: clean(cell) for heading, cell in row.items()}
            columns = columns_of(tuple(cells))
            sheet.headings.update(columns)
            values = {column: cells.pop(heading) for column, heading in columns.items()}
            sheet.records.append(Record(place, values, {key: cell for key, cell in cells.items() if cell}))
        return sheet

    return Part(label, read, kind=kind)


def fit_for_a_name(name: str, limit: int = LONGEST_NAME) -> str:
    """Square brackets would stop a row from naming it, and Discord counts an emoji as two."""
    name = shorten(one_line(name[:1000].replace("[", "(").replace("]", ")")), limit)
    return name if len(name.encode("utf-16-le")) <= 2 * limit else shorten(name, limit // 2)


def told_apart(choices: Sequence[Sequence[str]]) -> list[str]:
    """For each part, the first of its possible names that no other shares, or else a numbered one."""
    if len(choices) > MOST_PARTS:
        raise Fault(
            "", f"it holds more than {MOST_PARTS:,} tables or lists, which is the limit. Split it up."
        )
    fitting = [[fit for name in each if (fit := fit_for_a_name(name))] for each in choices]
    uses = Counter(key for each in fitting for key in set(map(key_of, each)))
    taken, numbers, labels = set(uses), Counter[str](), []
    for each in fitting:
        label = next((name for name in each if uses[key_of(name)] == 1), "")
        stem = fit_for_a_name(each[0] if each else "Part", LONGEST_NAME - 10)
        while not label and (each or len(choices) > 1):
            numbers[key_of(stem)] += 1
            if key_of(numbered := f"{stem} {numbers[key_of(stem)]}") not in taken:
                taken.add(key_of(label := numbered))
        labels.append(label)
    return labels


def rolled(expression: str) -> str:
    """Dice as a result writes them. Whatever else another program would work out is left as words."""
    expression = re.sub(r"\[[^\[\]]*\]", "", expression).strip()
    is_dice = re.match(r"[(\s0-9+*/-]*d(?:[0-9]|%|f\b)", expression, re.IGNORECASE)
    return f"[[{expression}]]" if is_dice and not re.search(r"[@\[\]]|[a-z]{4}", expression) else expression
