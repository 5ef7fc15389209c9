"""Finds the records in YAML or JSON: a list of names or of mappings, or a mapping of `name: count`."""

from collections.abc import Iterator
from functools import cache, partial

from decks.content import MOST_ROWS
from decks.importing.formats import foundry, tabletop
from decks.importing.formats.part import Part
from decks.importing.formats.trees import Tree, places
from decks.importing.grid import from_grid
from decks.importing.headings import assign, known, plain
from decks.importing.sheet import (
    MOST_COLUMNS,
    Fault,
    Layout,
    Line,
    Record,
    Sheet,
    clean,
    quote,
    too_many_columns,
    too_many_rows,
)

MOST_PARTS = 200

_LISTS = ("cards", "rows", "items", "results", "entries", "deck", "table", "shop", "levels", "data")
_WORD_LISTS = ("rarities",)
"""Lists that are settings, and not entries."""


def parts(tree: Tree, layout: Layout) -> list[Part]:
    if isinstance(tree, str):
        raise Fault("", "it holds no list. Start each entry with a dash and a space.")
    found = tabletop.documents(tree) or foundry.documents(tree)
    if not found:
        several = isinstance(tree, list) and all(isinstance(each, dict) and _body(each) for each in tree)
        found = list(tree) if several else [tree]
    return [Part(_title(each), partial(_sheet, each, layout)) for each in found[:MOST_PARTS]]


def _settings(tree: Tree) -> dict[str, str]:
    entries = tree.items() if isinstance(tree, dict) and _body(tree) else ()
    return {
        plain(key): _flat(key, value, "")
        for key, value in entries
        if isinstance(value, str) or plain(key) in _WORD_LISTS
    }


def _title(tree: Tree) -> str:
    settings = _settings(tree)
    return next((settings[key] for key in ("name", "title", *_LISTS) if key in settings), "")


def _body(tree: dict[str, Tree]) -> str | None:
    """The key under which the entries are."""
    nested = {plain(key): key for key, value in tree.items() if not isinstance(value, str)}
    return next((nested[name] for name in _LISTS if name in nested), None)


def _sheet(tree: Tree, layout: Layout) -> Sheet:
    sheet = Sheet([])
    while isinstance(tree, dict):
        lists = [
            key for key, value in tree.items() if isinstance(value, list) and plain(key) not in _WORD_LISTS
        ]
        key = _body(tree) or (lists[0] if len(lists) == 1 and (len(tree) == 1 or "name" in tree) else None)
        if key is None:
            break
        sheet.title, sheet.settings = _title(tree) or sheet.title, sheet.settings | _settings(tree)
        sheet.notes += (f"Left out the list {quote(other)}." for other in lists[:5] if other != key)
        tree = tree[key]
    if isinstance(tree, str) or not tree:
        return sheet
    if len(tree) > MOST_ROWS:
        raise too_many_rows()
    if isinstance(tree, list) and all(isinstance(row, list) for row in tree):
        rows = (Line(n, [_flat("", cell, f"entry {n}") for cell in row]) for n, row in enumerate(tree, 1))
        grid = [row for row in rows if any(row.cells)]
        return from_grid(grid, layout, sheet.title) if grid else sheet
    if isinstance(tree, dict) and any(plain(key) in _LISTS and not value for key, value in tree.items()):
        return sheet
    sheet.records += _records(tree, layout, sheet.headings)
    return sheet


def _records(
    tree: list[Tree] | dict[str, Tree], layout: Layout, headings: dict[str, str]
) -> Iterator[Record]:
    @cache
    def columns_of(keys: tuple[str, ...]) -> dict[str, int]:
        return assign(keys, layout, place)

    seen: set[str] = set()
    entries: list[Tree] = [{key: value} for key, value in tree.items()] if isinstance(tree, dict) else tree
    for place, entry in zip(places(tree), entries, strict=True):
        if isinstance(entry, list):
            raise Fault(place, "this is a list inside the list. Give each entry a dash of its own.")
        if isinstance(entry, str):
            if text := clean(entry):
                yield Record(place, {layout.main: text})
            continue
        if len(entry) == 1 and (isinstance(tree, dict) or not known(list(entry), layout)):
            [(key, value)] = entry.items()
            first, second = layout.pair
            entry = {first: key, **(value if isinstance(value, dict) else {second: value})}
        cells = dict(_cells(entry, place))
        seen.update(cells)
        if len(seen) > MOST_COLUMNS:
            raise too_many_columns(place)
        keys = tuple(cells)
        named = {column: keys[at] for column, at in columns_of(keys).items()}
        headings.update(named)
        values = {column: cells.pop(key) for column, key in named.items()}
        if any(values.values()) or any(cells.values()):
            yield Record(place, values, {key: cell for key, cell in cells.items() if cell})


def _cells(entry: dict[str, Tree], place: str) -> Iterator[tuple[str, str]]:
    """A mapping inside an entry, such as `fields`, gives columns of its own."""
    for key, value in entry.items():
        if isinstance(value, dict):
            for inner, cell in value.items():
                heading = inner if plain(key) == "fields" and inner not in entry else f"{key} {inner}"
                yield clean(heading), _flat(inner, cell, place)
        else:
            yield clean(key), _flat(key, value, place)


def _flat(key: str, value: Tree, place: str) -> str:
    if isinstance(value, str):
        return clean(value)
    words = [clean(item) for item in value if isinstance(item, str)]
    if isinstance(value, dict) or len(words) < len(value):
        raise Fault(place, f"{quote(key)} is nested too deeply. Give it text, or put quotes round it.")
    return (" to " if plain(key) in ("range", "roll") and len(words) == 2 else ", ").join(words)
