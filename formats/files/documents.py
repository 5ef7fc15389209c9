"""Finds the records in YAML or JSON: a list of names or of mappings, or a mapping of `name: count`."""

import re
from collections.abc import Iterator
from functools import cache, partial

from decks.content import MOST_ROWS
from formats.files.nesting import can_spread, flat
from formats.files.nesting import cells as cells_of
from formats.files.part import Part, told_apart
from formats.files.trees import Branch, Tree, branches, places
from formats.grid import from_grid
from formats.headings import assign, known, plain
from formats.ranges import RANGE
from formats.sheet import MOST_COLUMNS, Fault, Layout, Line, Record, Sheet, quote, too_many_rows

_MOST_KEYS = 4 * MOST_COLUMNS
"""Each entry has few, but a collection of items has many among them. Most kinds leave them out."""
_LISTS = ("cards", "rows", "items", "results", "entries", "deck", "table", "shop", "levels", "data")
_WORD_LISTS = ("rarities",)
"""Lists that are settings, and not entries."""


def parts(tree: Tree, layout: Layout) -> list[Part]:
    if isinstance(tree, str):
        raise Fault("", "it holds no list. Start each entry with a dash and a space.")
    found = list(_collections(tree, layout, ("", ""))) or [(tree, ("", ""))]
    labels = told_apart(
        [[name := _title(each) or key, f"{above}: {name}" * bool(above)] for each, (above, key) in found]
    )
    return [
        Part(label, partial(_sheet, each, layout, key), _lists_mappings(each) or not _lists_mappings(tree))
        for (each, (_, key)), label in zip(found, labels, strict=True)
    ]


def _lists_mappings(tree: Tree) -> bool:
    if isinstance(tree, dict):
        return any(branches(tree, key) for key in tree)
    return any(isinstance(each, dict) for each in tree)


def _collections(tree: Tree, layout: Layout, keys: tuple[str, str]) -> Iterator[tuple[Tree, tuple[str, str]]]:
    """Each list of entries, however deep, with the last two keys that lead to it."""
    if isinstance(tree, list):
        documents = [each for each in tree if isinstance(each, dict) and _is_document(each, layout)]
        if tree and len(documents) == len(tree):
            for each in documents:
                yield from _collections(each, layout, keys)
        elif tree:
            yield tree, keys
    elif isinstance(tree, dict) and _is_entry(tree, layout):
        yield [tree], (keys[1], _name(tree))
    elif isinstance(tree, dict) and _body(tree):
        yield tree, keys
    elif isinstance(tree, dict):
        inner = {key: value for key, value in tree.items() if _holds_entries(key, value, layout)}
        if len(inner) == 1 and "name" in tree and isinstance(next(iter(inner.values())), list):
            yield tree, keys
            return
        for key, value in inner.items():
            yield from _collections(value, layout, (_name(tree) or keys[1], key))


def _name(tree: Branch) -> str:
    return flat("", tree.get("name", ""))


def _is_document(tree: Branch, layout: Layout) -> bool:
    return bool(_body(tree) or branches(tree, "tables")) and not _is_entry(tree, layout)


def _is_entry(tree: Branch, layout: Layout) -> bool:
    """One card or item, as some programs keep a file for each, and not a list that has a name."""
    body = plain(_body(tree) or "")
    if "name" not in tree or layout.main != "name" or body not in ("", "entries"):
        return False
    columns = known(list(tree), layout) - {"name", "picture"}
    if "system" in tree or columns - {"text"} or (body and "source" in tree):
        return True
    lists = [key for key, value in tree.items() if isinstance(value, list)]
    return bool(columns) and not body and (len(lists) != 1 or bool(known(lists, layout)))


def _holds_entries(key: str, value: Tree, layout: Layout) -> bool:
    if isinstance(value, str) or key.startswith(("_", "$")) or plain(key) in _WORD_LISTS:
        return False
    if isinstance(value, list):
        return not re.fullmatch(RANGE, key)
    nested = not any(isinstance(each, str) for each in value.values())
    return bool(value) and (_is_document(value, layout) or (nested and not known(list(value), layout)))


def _settings(tree: Tree) -> dict[str, str]:
    entries = tree.items() if isinstance(tree, dict) and _body(tree) else ()
    return {
        plain(key): flat(key, value)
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


def _sheet(tree: Tree, layout: Layout, under: str) -> Sheet:
    sheet = Sheet([])
    if under in ("item", "baseitem") and all(isinstance(each, dict) and "source" in each for each in tree):
        # 5etools gives values in copper.
        sheet.settings["currency"] = "cp"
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
        rows = (Line(n, [flat("", cell) for cell in row]) for n, row in enumerate(tree, 1))
        grid = [row for row in rows if any(row.cells)]
        return from_grid(grid, layout, sheet.title) if grid else sheet
    if isinstance(tree, dict) and any(plain(key) in _LISTS and not value for key, value in tree.items()):
        return sheet
    sheet.records += _records(tree, layout, sheet)
    return sheet


def _records(tree: list[Tree] | dict[str, Tree], layout: Layout, sheet: Sheet) -> Iterator[Record]:
    @cache
    def columns_of(keys: tuple[str, ...]) -> dict[str, int]:
        return assign(keys, layout, place)

    seen: dict[str, None] = {}
    entries: list[Tree] = [{key: value} for key, value in tree.items()] if isinstance(tree, dict) else tree
    spread = can_spread(tree.values() if isinstance(tree, dict) else tree)
    for place, entry in zip(places(tree), entries, strict=True):
        if isinstance(entry, list):
            sheet.faults.append(
                Fault(place, "this is a list inside the list. Give each entry a dash of its own.")
            )
            continue
        if isinstance(entry, str):
            if text := flat("", entry):
                yield Record(place, {layout.main: text})
            continue
        if len(entry) == 1 and (isinstance(tree, dict) or not known(list(entry), layout)):
            [(key, value)] = entry.items()
            first, second = layout.pair
            entry = {first: key, **(value if isinstance(value, dict) else {second: value})}
        cells = dict(cells_of(entry, spread=spread))
        seen.update(dict.fromkeys(cells))
        if len(seen) > _MOST_KEYS:
            raise Fault(
                place, f"it has more than {_MOST_KEYS} different keys, which is the limit. Delete some."
            )
        keys = tuple(cells)
        named = {column: keys[at] for column, at in columns_of(keys).items()}
        sheet.headings.update(named)
        values = {column: cells.pop(key) for column, key in named.items()}
        if any(values.values()) or any(cells.values()):
            yield Record(place, values, {key: cell for key, cell in cells.items() if cell})
    sheet.order = list(seen)
