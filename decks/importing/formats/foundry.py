"""Foundry VTT's RollTable JSON, reshaped as our own.

Up to version 12 a result has `text`, and from 13 `name` and `description`. One that is another table says so
in `collection` (to version 9), `documentCollection` (to 12) or `documentUuid`.
"""

import html
import re

from decks.importing.formats.trees import Tree
from decks.importing.sheet import LONGEST_LINE

_BREAK = re.compile(r"<(?:br|/p|/li|/div|/h[1-6]|/tr)\b[^<>]*>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
_REFERENCE = re.compile(r"[@&](\w+)\[([^\[\]]*)\](?:\{([^{}]*)\})?")
_INLINE_ROLL = re.compile(r"\[\[(?:/[a-z]+ )?([^\[\]#]+)(?:#[^\[\]]*)?\]\](?:\{[^{}]*\})?")


def documents(tree: Tree) -> list[Tree]:
    """Each RollTable in `tree`."""
    tables = (each for each in (tree if isinstance(tree, list) else [tree]) if isinstance(each, dict))
    return [_table(table, results) for table in tables if (results := _results(table))]


def _results(table: dict[str, Tree]) -> list[dict[str, Tree]]:
    listed = table.get("results")
    results = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    ours = "formula" in table or any("range" in each and "type" in each for each in results)
    return results if ours else []


def _table(table: dict[str, Tree], results: list[dict[str, Tree]]) -> Tree:
    rows: dict[str, dict[str, Tree]] = {}
    for number, result in enumerate(results):
        totals, text = result.get("range") or "", _text(result)
        # Foundry draws all the results that share a range.
        if shared := rows.get(str(totals)):
            shared["result"] = f"{shared['result']}; {text}"
        else:
            rows[str(totals or number)] = {"roll": totals, "weight": result.get("weight", ""), "result": text}
    return {"name": table.get("name", ""), "dice": table.get("formula", ""), "rows": list(rows.values())}


def _text(result: dict[str, Tree]) -> str:
    name, text, description = (_words(result.get(key, "")) for key in ("name", "text", "description"))
    points_to = (str(result.get(key, "")) for key in ("collection", "documentCollection", "documentUuid"))
    if any("RollTable" in target for target in points_to) and result.get("type") not in ("text", "0"):
        return f"[[{name or text}]]"
    return ": ".join(dict.fromkeys(filter(None, (name, description or text))))


def _words(markup: Tree) -> str:
    if not isinstance(markup, str):
        return ""
    text = html.unescape(_TAG.sub("", _BREAK.sub("\n", markup[: 10 * LONGEST_LINE])))[:LONGEST_LINE]
    text = _REFERENCE.sub(_label, _INLINE_ROLL.sub(lambda roll: f"[[{roll[1].strip()}]]", text))
    return re.sub(r"\n\s*", "\n", text).strip()


def _label(reference: re.Match[str]) -> str:
    label = reference[3] or reference[2].rpartition(".")[2]
    return f"[[{label}]]" if "RollTable" in reference[1] + reference[2] else label
