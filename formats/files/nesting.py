"""The cells of an entry in YAML or JSON, whose values may be lists and mappings of their own."""

import re
from collections.abc import Iterable, Iterator

from engine.prose import shorten
from formats.files.trees import Branch, Tree, words
from formats.headings import plain
from formats.programs import enrichers, five_tools
from formats.sheet import LONG_TEXT, MOST_COLUMNS, clean

_MOST_SPREAD = 6
"""A mapping with more keys than this stays in one cell."""
_PROSE = ("desc", "description", "text", "entries", "rules", "effect", "result")
_AMOUNTS, _UNITS = (
    ("quantity", "amount", "value", "qty"),
    ("unit", "units", "denomination", "currency", "coin"),
)
_COINS = {"cp", "sp", "ep", "gp", "pp"}
_FOUNDRY_KEYS = ("name", "type", "img", "description", "price", "rarity")


def can_spread(entries: Iterable[Tree]) -> bool:
    """Whether the keys of the mappings inside the entries are few enough to be columns."""
    headings: set[tuple[str, str]] = set()
    for entry in entries:
        for key, value in entry.items() if isinstance(entry, dict) else ():
            headings.update((key, inner) for inner in (value if isinstance(value, dict) else ("",)))
    return len(headings) <= MOST_COLUMNS - 4


def cells(entry: Branch, *, spread: bool) -> Iterator[tuple[str, str]]:
    """A small mapping inside an entry, such as `fields`, gives columns of its own."""
    system = entry.get("system")
    if isinstance(system, dict) and "name" in entry:
        # A Foundry item, most of which is of use only to Foundry.
        whole = system | entry
        entry = {key: whole[key] for key in _FOUNDRY_KEYS if key in whole}
    for key, value in entry.items():
        if isinstance(value, dict) and (plain(key) == "fields" or (spread and _spreads(key, value))):
            for inner, cell in value.items():
                heading = inner if plain(key) == "fields" and inner not in entry else f"{key} {inner}"
                yield clean(heading), flat(inner, cell)
        else:
            yield clean(key), flat(key, value)


def _spreads(key: str, value: Branch) -> bool:
    simple = len(value) <= _MOST_SPREAD and all(isinstance(cell, str) for cell in value.values())
    return simple and not _one_value(value) and plain(key) not in _PROSE


def _one_value(value: Branch) -> str:
    """A sum of money, a range, or a reference to something that has a name."""
    amount, unit = (
        next(filter(None, (words(value, key) for key in keys)), "") for keys in (_AMOUNTS, _UNITS)
    )
    if amount and unit:
        return f"{amount} {unit}"
    if value and set(value) <= _COINS:
        return " ".join(f"{words(value, coin) or 0} {coin}" for coin in value)
    if set(value) == {"min", "max"}:
        return f"{words(value, 'min')} to {words(value, 'max')}"
    if set(value) <= {"name", "index", "url", "id", "key", "slug"}:
        return words(value, "name")
    return flat("", value["value"]) if set(value) in ({"value"}, {"value", "chat"}) else ""


def flat(key: str, value: Tree) -> str:
    if isinstance(value, str):
        is_html = "<" in value and re.search("</(?:p|div|li)>", value)
        return clean(enrichers.shown(value, {}) if is_html else five_tools.untagged(value))
    if plain(key) == "entries":
        return clean(five_tools.text_of(value))
    prose = plain(key) in _PROSE
    if isinstance(value, dict):
        if text := _one_value(value) or (prose and flat("", value.get("value", ""))):
            return clean(text)
        inner = ((name, flat(name, cell)) for name, cell in value.items())
        text = clean("; ".join(f"{name}: {cell}" for name, cell in inner if cell))
        return text if prose else shorten(text, LONG_TEXT)
    items = [text for item in value if (text := flat("", item))]
    if plain(key) in ("range", "roll") and len(items) == 2:
        return " to ".join(items)
    text = ("\n" if prose else ", ").join(items)
    return text if prose or all(isinstance(item, str) for item in value) else shorten(text, LONG_TEXT)
