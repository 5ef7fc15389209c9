"""Perchance generators: a list's name at the margin, and its entries indented under it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import partial

from decks.content import MOST_ROWS
from formats.files.part import Part, Rows, native_part, told_apart
from formats.kind import BULLET
from formats.sheet import LONGEST_LINE, Layout, Sheet, quote, too_many_rows

_NAME = re.compile(r"(\$?[^\W\d]\w{0,79})(?: ?= ?(.+))?")
_NUMBERED = re.compile(r"[0-9]+(?:[-–][0-9]+)?[.:)]?\s")
_WEIGHT = re.compile(r"\^ ?([0-9./]{1,12})$")
_CALL = re.compile(r"(?<!\[)\[(?:\w+ ?= ?)?(\w+(?:\.\w+)*)\]")
_BETWEEN = re.compile(r"\{([0-9]{1,6})-([0-9]{1,6})\}")
_CHOICE = re.compile(r"\{[^{}|]*\||\{[0-9]+-")
_COMMENT = re.compile(r"(?:^|\s)//.*")


@dataclass
class _List:
    path: str
    entries: list[tuple[int, str, "_List | None"]] = field(default_factory=list)
    """Each with its line, its text, and the list that is indented under it."""
    short: bool = False
    """Written as `name = text`."""


def parts(text: str, layout: Layout) -> list[Part]:
    lists = _lists(text)
    settings = _settings(lists)
    lists = [each for each in lists if each.path not in settings]
    lists.sort(key=lambda each: (each.path != "$output", each.path != "output"))
    labels = told_apart([[each.path.replace(".", " ").lstrip("$")] for each in lists])
    names = {each.path: label for each, label in zip(lists, labels, strict=True)}
    return [
        native_part(label, "table", partial(_rows, each, names, settings if each is lists[0] else {}), layout)
        for each, label in zip(lists, labels, strict=True)
    ]


def _settings(lists: list[_List]) -> dict[str, None]:
    """Lines such as `fontSize = 200`, which nothing calls and which leave nothing to chance."""
    calls = {
        each.path: {call.partition(".")[0] for _, text, _ in each.entries for call in _CALL.findall(text)}
        for each in lists
    }
    called = {"output", "$output"}.union(*calls.values())
    return {
        each.path: None
        for each in lists
        if each.short and each.path not in called and calls.keys().isdisjoint(calls[each.path])
        if not _CHOICE.search(each.entries[0][1])
    }


def _lists(text: str) -> list[_List]:
    """None at all unless the whole text has this shape."""
    lists, root, nested = list[_List](), _List(""), False
    open_lists = [(0, root)]
    for number, whole in enumerate(text.split("\n"), 1):
        line = _COMMENT.sub("", whole.expandtabs(2)).rstrip()
        if not (words := line.lstrip()):
            continue
        depth = len(line) - len(words)
        while depth < open_lists[-1][0]:
            open_lists.pop()
        level, owner = open_lists[-1]
        if len(line) > LONGEST_LINE or BULLET.match(words) or (depth > level and not owner.entries):
            return []
        if depth > level:
            if _NUMBERED.match(words) and words.startswith(("1", "01")) and "^" not in text:
                return []
            place, name, _ = owner.entries[-1]
            inner = _List(f"{owner.path}.{_WEIGHT.sub('', name).strip()}".lstrip(".")[:200])
            owner.entries[-1], owner, nested = (place, name, inner), inner, True
            open_lists.append((depth, inner))
            lists.append(inner)
        if owner is not root:
            owner.entries.append((number, words, None))
        elif not (named := _NAME.fullmatch(words)):
            return []
        else:
            short = _List(named[1], [(number, named[2], None)], short=True) if named[2] else None
            root.entries.append((number, named[1], short))
            lists += [short] if short else []
        if nested and len(owner.entries) > MOST_ROWS:
            raise too_many_rows()
    return lists if nested and all(inner for _, _, inner in root.entries) else []


def _rows(entries: _List, names: dict[str, str], settings: Collection[str], sheet: Sheet) -> Rows:
    changed, kept = list[str](), list[str]()
    if settings:
        sheet.notes.append(f"Left out settings that no list uses, such as {quote(next(iter(settings)))}.")

    def link(call: re.Match[str]) -> str:
        path = call[1][:200]
        while path and path not in names:
            path = path.rpartition(".")[0]
        if path and call[1] not in (path, f"{path}.selectOne"):
            changed.append(call[0])
        return f"[[{names[path]}]]" if path else call[0]

    for number, words, inner in entries.entries:
        if words.startswith("$output") and len(entries.entries) > 1:
            sheet.notes.append(f"Left out line {number}, which says how Perchance shows the list.")
            continue
        weight = _WEIGHT.search(words)
        text = words[: weight.start()] if weight else words
        text = f"[[{names[inner.path]}]]" if inner else _BETWEEN.sub(_die, _CALL.sub(link, text))
        kept += re.findall(r"\{[^{}]*\}|(?<!\[)\[[^\[\]]*\]", text)[:1]
        yield f"line {number}", {"result": text, "weight": weight[1] if weight else ""}
    if changed:
        sheet.notes.append(
            f"A call such as {quote(changed[0])} only rolls on its list, and changes no words."
        )
    if kept:
        sheet.notes.append(f"Perchance's own code, such as {quote(kept[0])}, is kept as text.")


def _die(between: re.Match[str]) -> str:
    low, high = sorted(map(int, between.groups()))
    return f"[[1d{high - low + 1}{f'{low - 1:+}' if low != 1 else ''}]]"
