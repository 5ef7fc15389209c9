"""Foundry VTT's roll tables and card stacks.

Up to version 12 a result has `text`, and from 13 `name` and `description`. One that is another table says so
in `collection` (to version 9), `documentCollection` (to 12) or `documentUuid`.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from decks.content import MOST_ROWS
from formats import ranges
from formats.files.part import Part, Rows, fit_for_a_name, native_part, told_apart
from formats.files.trees import Branch, Tree, branches, words
from formats.programs.enrichers import UNNAMED, shown
from formats.sheet import Fault, Layout, Sheet, too_many_rows

MOST_AT_ONCE = 50
"""Results that share a total."""


class _Result(NamedTuple):
    place: str
    low: int
    high: int
    text: str


def parts(tree: Tree, layout: Layout) -> list[Part]:
    listed = tree if isinstance(tree, list) else [tree, *branches(tree, "tables"), *branches(tree, "items")]
    found = [each for each in listed if isinstance(each, dict) and (_is_table(each) or _is_stack(each))]
    labels = told_apart([[words(each, "name")] for each in found])
    ids = {words(each, "_id"): label for each, label in zip(found, labels, strict=True) if words(each, "_id")}
    return [
        native_part(label, "table", partial(_rows, each, ids), layout)
        if _is_table(each)
        else native_part(label, "deck", partial(_cards, each), layout)
        for each, label in zip(found, labels, strict=True)
    ]


def _is_table(document: Branch) -> bool:
    results = branches(document, "results")
    return bool(results) and ("formula" in document or any({"range", "type"} <= set(r) for r in results))


def _is_stack(document: Branch) -> bool:
    return any(isinstance(card.get("faces"), list) for card in branches(document, "cards"))


def _cards(stack: Branch, sheet: Sheet) -> Rows:
    for number, card in enumerate(branches(stack, "cards"), 1):
        face = next(iter(branches(card, "faces")), {})
        texts = (shown(text, {}) for text in (words(face, "text"), words(card, "description")))
        yield (
            f"entry {number}",
            {
                "name": words(card, "name") or words(face, "name"),
                "text": "\n".join(dict.fromkeys(filter(None, texts))),
                "picture": words(face, "img"),
                "suit": words(card, "suit"),
                "value": words(card, "value"),
            },
        )


def _rows(table: Branch, ids: Mapping[str, str], sheet: Sheet) -> Rows:
    listed, results = branches(table, "results"), list[_Result]()
    if len(listed) > MOST_ROWS:
        raise too_many_rows()
    sheet.settings["dice"] = words(table, "formula")
    ranged = any(result.get("range") for result in listed)
    for number, result in enumerate(listed, 1):
        place, text = f"entry {number}", _text(result, ids)
        with sheet.row():
            if not text.replace(UNNAMED, "").strip(" .,;\n") and text:
                raise Fault(
                    place,
                    "the result is only a link to a Foundry document, with no name."
                    " Give the link a label in Foundry, and export it again.",
                )
            if ranged:
                results.append(_Result(place, *_range(result, place), text))
            else:
                yield place, {"weight": words(result, "weight"), "result": text}
    if unnamed := next((result.place for result in results if UNNAMED in result.text), ""):
        sheet.notes.append(f"Links that have no name are shown as {UNNAMED}, from {unnamed}.")
    for place, low, high, text in _as_foundry_rolls(results, sheet) if results else ():
        yield place, {"roll": f"{low} to {high}", "result": text}


def _range(result: Branch, place: str) -> tuple[int, int]:
    ends = result.get("range")
    numbers = [end for end in ends if isinstance(end, str)] if isinstance(ends, list) else []
    if len(numbers) != 2 or not all(re.fullmatch("-?[0-9]{1,7}", end) for end in numbers):
        raise Fault(place, "its range is not two whole numbers. Mend it in Foundry.")
    low, high = map(int, numbers)
    if low > high:
        raise Fault(place, f"the range {low}-{high} runs backwards. Put the lower number first.")
    return low, high


def _as_foundry_rolls(results: list[_Result], sheet: Sheet) -> Iterator[_Result]:
    """Foundry draws every result whose range holds the total, and rolls again if there is none."""
    first, last = min(result.low for result in results), max(result.high for result in results)
    dice = ranges.tidy(sheet.settings["dice"])
    if (die := re.fullmatch("1d([0-9]{1,7})", dice)) and 1 <= last < int(die[1]) and not sheet.faults:
        sheet.notes.append(f"Its formula is {dice}, but its rows end at {last}, so it rolls 1d{last}.")
        dice = sheet.settings["dice"] = f"1d{last}"
    least, most = ranges.bounds(dice) if dice else (first, last)
    starting = defaultdict[int, list[int]](list)
    for at, result in enumerate(results):
        starting[result.low].append(at)
    edges = sorted({least, most + 1, *starting, *(result.high + 1 for result in results)})
    live, shared, gaps = list[int](), list[int](), list[int]()
    for low, end in pairwise(edges):
        live = sorted([*(at for at in live if results[at].high >= low), *starting[low]])
        if len(live) > MOST_AT_ONCE:
            raise Fault("", f"more than {MOST_AT_ONCE} results share the total {low}, which is the limit.")
        if live:
            shared += [low] * (len(live) > 1)
            text = "; ".join(filter(None, (results[at].text for at in live)))
            yield _Result(results[live[-1]].place, low, end - 1, text)
        elif ranges.next_total(low - 1, dice) < end:
            gaps.append(low)
            yield _Result(f"total {low}", low, end - 1, ranges.ROLL_AGAIN)
    if shared:
        sheet.notes.append(f"Where ranges overlap, as at {shared[0]}, all of their results come up together.")
    if gaps:
        sheet.notes.append(f"Totals that have no result, such as {gaps[0]}, say to roll again.")


def _text(result: Branch, ids: Mapping[str, str]) -> str:
    name, text, description = (shown(words(result, key), ids) for key in ("name", "text", "description"))
    if words(result, "type") not in ("text", "0"):
        uuid = words(result, "documentUuid")
        target = ids.get(words(result, "resultId") or words(result, "documentId") or uuid.rpartition(".")[2])
        where = uuid + words(result, "collection") + words(result, "documentCollection")
        if (target or name or text) and (target or re.search("RollTable|tables$", where)):
            return f"[[{target or fit_for_a_name(name or text)}]]"
        if where and not (name or text or description):
            return UNNAMED
    return ": ".join(dict.fromkeys(filter(None, (name, description or text))))
