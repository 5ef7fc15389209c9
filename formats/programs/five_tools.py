"""The tables in 5etools' data and homebrew, wherever in the file they lie, and its `{@tags}`."""

import re
from collections.abc import Iterator
from functools import partial

from formats.files.part import Part, rolled, told_apart
from formats.files.trees import Branch, Tree, words
from formats.grid import from_grid
from formats.sheet import Layout, Line, Sheet, clean

_TAG = re.compile(r"\{@(\w+) ?([^{}]*)\}")
_DEEPEST_TAG = 4


def parts(tree: Tree, layout: Layout) -> list[Part]:
    """A file of items has tables in their text, which are wanted only by a reader of tables."""
    if "roll" not in layout.columns and isinstance(tree, dict) and {"item", "baseitem"} & set(tree):
        return []
    tables = list(_tables(tree, ""))
    own = [untagged(words(table, "name") or words(table, "caption")) for table, _ in tables]
    labels = told_apart(
        [
            [name or above, f"{above}: {name}" * bool(name)]
            for name, (_, above) in zip(own, tables, strict=True)
        ]
    )
    return [
        Part(label, partial(_sheet, table, label, layout), bool(re.search(r"d[0-9%]", _heading(table))))
        for (table, _), label in zip(tables, labels, strict=True)
    ]


def _tables(tree: Tree, above: str) -> Iterator[tuple[Branch, str]]:
    if (
        isinstance(tree, dict)
        and isinstance(tree.get("rows"), list)
        and {"colLabels", "colStyles"} & set(tree)
    ):
        yield tree, above
    elif not isinstance(tree, str):
        for child in tree.values() if isinstance(tree, dict) else tree:
            yield from _tables(child, words(tree, "name") or above)


def _heading(table: Branch) -> str:
    return "".join(_cells(table.get("colLabels", []))[:1])


def _sheet(table: Branch, label: str, layout: Layout) -> Sheet:
    headings = [cell.replace("[[", "").replace("]]", "") for cell in _cells(table.get("colLabels", []))]
    rows = [headings, *map(_cells, table["rows"])]
    lines = [Line(number, cells, "row") for number, cells in enumerate(rows) if any(cells)]
    sheet = from_grid(lines, layout, label, headed=any(headings)) if lines else Sheet([])
    if table.get("footnotes"):
        sheet.notes.append("Left out its footnotes.")
    return sheet


def _cells(row: Tree) -> list[str]:
    cells = row.get("row", []) if isinstance(row, dict) else row
    return [clean(text_of(cell)) for cell in (cells if isinstance(cells, list) else [cells])]


def text_of(entry: Tree) -> str:
    """An entry as it would be shown: text, a list of paragraphs, or a block that holds more entries."""
    if isinstance(entry, str):
        return untagged(entry)
    if isinstance(entry, list):
        return "\n".join(filter(None, map(text_of, entry)))
    if roll := entry.get("roll"):
        return words(roll, "exact") or f"{words(roll, 'min')} to {words(roll, 'max')}"
    rows = entry.get("rows")
    table = [" · ".join(_cells(row)) for row in rows] if isinstance(rows, list) else []
    inner = text_of([*(entry.get(key, "") for key in ("entry", "entries", "items")), *table])
    return ": ".join(filter(None, (words(entry, "name"), inner)))


def untagged(text: str) -> str:
    for _ in range(_DEEPEST_TAG):
        text = _TAG.sub(_shown, text) if "{@" in text else text
    return text


def _shown(tag: re.Match[str]) -> str:
    name, _, shown = [*tag[2].split("|"), "", ""][:3]
    if tag[1] in ("dice", "damage"):
        return rolled(name.replace("×", "*").replace(",", ""))
    if tag[1] in ("filter", "book", "adventure", "link", "quickref"):
        return name
    return {"dc": f"DC {name}", "chance": f"{name} percent"}.get(tag[1], shown or name)
