"""Datasworn's oracles, as its source YAML and its built JSON give them, and as Dataforged did before it."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import partial

from formats.files.marks import unmarked
from formats.files.part import Part, Rows, native_part, told_apart
from formats.files.trees import Branch, Tree, branches, places, words
from formats.sheet import Layout, Sheet, quote, whole_number

_LINK = re.compile(r"\[([^\[\]]*)\]\(((?:id|datasworn):[^()\s]*)\)")
_SLOT = re.compile(r"\$?\{\{(?:\w+[:>])?([^{}]*)\}\}")
_CELLS = ("text", "result", "text2", "text3", "detail", "summary", "description")
_MOST_TIMES = 10
_DELVE = ("site_themes", "site_domains", "delve_sites")
_HOLDERS = ("oracles", "contents", "collections", "categories", "options", "table")


def parts(tree: Tree, layout: Layout) -> list[Part]:
    oracles = list(_oracles(tree, "", ()))
    labels = told_apart(
        [
            [name := words(oracle, "name") or _last_key(path, above), f"{above}: {name}", " ".join(path)]
            for oracle, above, path in oracles
        ]
    )
    names = {
        _address(words(oracle, "_id")) or "/".join(path): label
        for (oracle, _, path), label in zip(oracles, labels, strict=True)
    }
    unread = isinstance(tree, dict) and any(tree.get(key) for key in _DELVE)
    notes = ["Left out its themes, domains and sites, which are not oracles."] if unread else []
    return [
        native_part(label, "table", partial(_rows, oracle, label, names, notes), layout)
        for (oracle, _, _), label in zip(oracles, labels, strict=True)
    ]


def _last_key(path: tuple[str, ...], above: str) -> str:
    """The table under an option of a truth has only its place in the list, which is counted from 0."""
    key = "".join(path[-1:])
    return f"{above} option {int(key) + 1}" if re.fullmatch("[0-9]{1,3}", key) else key


def _oracles(tree: Tree, above: str, path: tuple[str, ...]) -> Iterator[tuple[Branch, str, tuple[str, ...]]]:
    """Each with the name of its collection, and the keys that lead to it."""
    if isinstance(tree, list):
        for number, each in enumerate(tree):
            yield from _oracles(each, above, (*path, words(each, "Name") or str(number)))
    if not isinstance(tree, dict):
        return
    if any("Floor" in row for row in branches(tree, "Table")):
        yield _from_dataforged(tree), above, path
    elif branches(tree, _rows_key(tree)) and (
        "oracle_type" in tree or words(tree, "type") == "oracle_rollable"
    ):
        yield tree, above, path
        return
    elif "dice" in tree and any("quest_starter" in row for row in branches(tree, "options")):
        yield {**tree, "rows": tree["options"]}, above, path
    for key, value in tree.items():
        deeper = path if key.lower() in _HOLDERS else (*path, key)
        yield from _oracles(value, words(tree, "name") or words(tree, "Name") or above, deeper)


def _from_dataforged(oracle: Branch) -> Branch:
    rows: list[Tree] = []
    for row in branches(oracle, "Table"):
        rolls = row.get("Oracle rolls")
        rows.append(
            {
                "min": words(row, "Floor"),
                "max": words(row, "Ceiling"),
                "text": re.sub("[⏵▶]\ufe0f? ?", "", words(row, "Result")),
                "text2": words(row, "Summary"),
                "template": {"text": words(row.get("Roll template", ""), "Result")},
                "oracle_rolls": [{"oracle": each} for each in rolls] if isinstance(rolls, list) else [],
            }
        )
    return {"name": words(oracle, "Name"), "_id": words(oracle, "$id"), "rows": rows}


def _rows_key(oracle: Branch) -> str:
    """Early versions kept the rows under `table`."""
    return "rows" if "rows" in oracle else "table"


def _address(identifier: str) -> str:
    """'oracle_rollable:classic/place/region' and 'classic/oracles/place/region' are both 'place/region'."""
    return identifier.rpartition(":")[2].partition("/")[2].removeprefix("oracles/")


def _rows(oracle: Branch, label: str, names: dict[str, str], notes: list[str], sheet: Sheet) -> Rows:
    sheet.notes += notes
    sheet.settings["dice"] = words(oracle, "dice") or "1d100"
    rows = oracle[_rows_key(oracle)]
    assert isinstance(rows, list)
    wanted = (
        address
        for row in branches(oracle, _rows_key(oracle))
        for address in (
            *_SLOT.findall(words(row.get("template", ""), "text")),
            *(words(each, "oracle") for each in branches(row, "oracle_rolls")),
        )
    )
    if absent := next((address for address in wanted if address and _address(address) not in names), ""):
        sheet.notes.append(
            f"Oracles that are not in the file, such as {quote(_address(absent))}, are not rolled."
        )
    for place, row in zip(places(rows), rows, strict=True):
        roll = row.get("roll") if isinstance(row, dict) else None
        ends = [words(roll if isinstance(roll, dict) else row, end) for end in ("min", "max")]
        # A row with no roll is only there to be read.
        if isinstance(row, dict) and any(ends):
            yield place, {"roll": " to ".join(filter(None, ends)), "result": _text(row, label, names)}


def _text(row: Branch, own: str, names: dict[str, str]) -> str:
    def link(found: re.Match[str]) -> str:
        name = names.get(_address(found[2])) if "oracle" in found[2] else None
        return f"[[{name}]]" if name in rolls else found[1]

    def slot(found: re.Match[str]) -> str:
        name = names.get(_address(found[1]), own)
        return "" if name == own else f"[[{name}]]"

    # A link alone is a cross-reference. Only `oracle_rolls` or a template says that a table is rolled.
    rolls = Counter[str]()
    for each in branches(row, "oracle_rolls"):
        # A row that rolls on its own table says so in words, as a link would be a loop.
        if (name := names.get(_address(words(each, "oracle")))) and name != own:
            rolls[name] += min(whole_number(words(each, "number_of_rolls")) or 1, _MOST_TIMES)
    cells = {key: _SLOT.sub(slot, _LINK.sub(link, words(row, key))) for key in _CELLS}
    template = words(row.get("template", ""), "text")
    if template and all(_address(each) in names for each in _SLOT.findall(template)):
        cells["text"] = _SLOT.sub(slot, template)
    text = "; ".join(unmarked(cell) for cell in cells.values() if cell)
    more = ", ".join(
        f"[[{name}]]" for name, times in rolls.items() for _ in range(times - text.count(f"[[{name}]]"))
    )
    return f"{text}: {more}" if more else text
