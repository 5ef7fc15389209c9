"""Modifiers whose meaning depends on their neighbours."""

from msgspec.structs import replace

from engine.dice.reading.cursor import Cursor, quote
from engine.dice.reading.modifiers import COUNTS, SELECTS
from engine.dice.reading.suffixes import Suffix
from engine.errors import Refusal

_EDGES = {"adv": 1, "dis": -1}


def check_implosion(suffixes: list[Suffix]) -> None:
    names = [suffix.name for suffix in suffixes]
    if "i" not in names:
        return
    if {*names[names.index("i") :]} & {*SELECTS, "adv", "dis"}:
        raise Refusal(f"Keep or drop dice before they implode, as in {quote('4d6kh3i1')}.")
    if {*names} & {*COUNTS}:
        raise Refusal(
            f"Imploding changes a total, not a count. To lose successes, write {quote('6d10t7f1')}."
        )


def settled(cursor: Cursor, start: int, suffixes: list[Suffix], top: int) -> list[Suffix]:
    """`adv2 dis1` is `adv1`, and after `tl`, the doubles are the low faces."""
    names = {suffix.name: suffix for suffix in suffixes}
    if "adv" in names and "dis" in names:
        edges = [suffix for suffix in suffixes if suffix.name in _EDGES]
        net = sum(_EDGES[suffix.name] * (suffix.number or 0) for suffix in edges)
        left = replace(edges[0], name="adv" if net >= 0 else "dis", number=abs(net))
        suffixes = [left if s is edges[0] else s for s in suffixes if s not in edges[1:]]
    double, target = names.get("ds"), names.get("t") or names.get("tl")
    if double and target and double.number is None and target.number != top:
        raise cursor.ambiguous(
            double.start,
            double.end,
            (f"ds{target.number}", "every success counts twice (Dice Maiden)"),
            (f"ds{top if target.name == 't' else 1}", "only the best face counts twice"),
        )
    if double and target and target.name == "tl" and double.number is not None:
        suffixes = [replace(s, name="dsl") if s is double else s for s in suffixes]
    return suffixes
