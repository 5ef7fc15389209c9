"""Tracery grammars: a table for each symbol, with `#symbol#` as a roll on another."""

import re
from functools import partial

from formats.files.part import Part, Rows, native_part, told_apart
from formats.files.trees import Tree
from formats.sheet import Layout, Sheet, quote

_TAG = re.compile(r"#([^\s#.\[\]]{1,100})((?:\.[^\s#]{1,100})?)#")
_ACTION = re.compile(r"\[([^\[\]:]{1,100}):([^\[\]]*)\]|\[#[^\[\]]*#\]")


def parts(tree: Tree, layout: Layout) -> list[Part]:
    if not isinstance(tree, dict):
        return []
    if isinstance(tree.get("grammar"), dict):
        return parts(tree["grammar"], layout)
    symbols: dict[str, list[str]] = {}
    for symbol, value in tree.items():
        rules = value if isinstance(value, list) else [value]
        symbols[symbol] = [rule for rule in rules if isinstance(rule, str)]
        if len(symbols[symbol]) < len(rules):
            return []
    every = [rule for rules in symbols.values() for rule in rules]
    linked = any(tag[1] in symbols for rule in every for tag in _TAG.finditer(rule))
    if not linked and not isinstance(tree.get("origin"), list):
        return []
    aliases = dict[str, str]()
    for symbol, values in _set_by_actions(every).items():
        source = _TAG.fullmatch(values[0])
        if source and source[1] in symbols and len(set(values)) == 1:
            aliases[symbol] = source[1]
        else:
            symbols.setdefault(symbol, values)
    names = dict(zip(symbols, told_apart([[symbol] for symbol in symbols]), strict=True))
    names = {alias: names[symbol] for alias, symbol in aliases.items()} | names
    return [
        native_part(names[symbol], "table", partial(_rows, symbols[symbol], names), layout)
        for symbol in sorted(symbols, key=lambda symbol: symbol != "origin")
    ]


def _set_by_actions(rules: list[str]) -> dict[str, list[str]]:
    """Every value that an action such as `[hue:red,blue]` gives to each symbol."""
    found: dict[str, list[str]] = {}
    for action in (action for rule in rules for action in _ACTION.finditer(rule)):
        if action[1] and action[2] != "POP":
            found.setdefault(action[1], []).extend(action[2].split(","))
    return found


def _rows(rules: list[str], names: dict[str, str], sheet: Sheet) -> Rows:
    modified, actions = list[str](), list[str]()

    def link(tag: re.Match[str]) -> str:
        if tag[2]:
            modified.append(tag[0])
        article, plural = ("a(n) " if ".a." in f"{tag[2]}." else ""), "s" * tag[2].endswith(".s")
        return f"{article}[[{names.get(tag[1], tag[1])}]]{plural}"

    for number, rule in enumerate(rules, 1):
        actions += [action[0] for action in _ACTION.finditer(rule)]
        yield f"entry {number}", {"result": _TAG.sub(link, _ACTION.sub("", rule)).strip() or "…"}
    if modified:
        sheet.notes.append(f"Modifiers, as in {quote(modified[0])}, only add a(n) or s.")
    if actions:
        sheet.notes.append(f"Left out actions such as {quote(actions[0])}: each symbol is rolled afresh.")
