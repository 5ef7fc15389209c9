"""What each suffix means."""

from typing import Literal

from msgspec.structs import replace

from engine.dice.faces import EVERY, Match, compared
from engine.dice.reading.cursor import Cursor, quote
from engine.dice.reading.suffixes import Suffix
from engine.dice.tree import Clamp, Explode, Extra, Filter, Modifier, Rank, Reroll, RollAgain, Tally, Unique
from engine.errors import Refusal

COUNTS = ("", "t", "tl", "cs", "even", "odd")
EXTRAS = ("f", "df", "ds", "dsl")
SELECTS = ("k", "kh", "kl", "km", "d", "dl", "dh", "p", "pl", "ph")
ORDERS: dict[str, Literal["up", "down"]] = {"s": "up", "sa": "up", "sd": "down"}

RANKS: dict[str, tuple[bool, Literal["highest", "lowest", "middle"]]] = {
    **dict.fromkeys(("k", "kh", "roh"), (True, "highest")),
    **dict.fromkeys(("kl", "rol"), (True, "lowest")),
    **dict.fromkeys(("d", "dl", "pl", "adv"), (False, "lowest")),
    **dict.fromkeys(("dh", "ph", "dis"), (False, "highest")),
    "km": (True, "middle"),
}
_BARE_NUMBER = {
    "ir": "<=",
    "rg": ">=",
    "irg": ">=",
    "ie": ">=",
    "t": ">=",
    "tl": "<=",
    "ds": ">=",
    "dsl": "<=",
    "i": "<=",
}


def faces_named(suffix: Suffix) -> Match | None:
    return suffix.match(_BARE_NUMBER.get(suffix.name, "="))


def modifiers_of(suffixes: list[Suffix]) -> tuple[Modifier, ...]:
    """The suffixes that change the dice, in order. In `r1r2` and `!5!6`, the faces form one set."""
    done: list[Modifier] = []
    for suffix in suffixes:
        if (modifier := _modifier(suffix)) is None:
            continue
        if not done:
            done.append(modifier)
            continue
        last = done[-1]
        if (
            isinstance(modifier, Reroll | Explode)
            and isinstance(last, Reroll | Explode)
            and modifier.match
            and last.match
            and replace(last, match=modifier.match) == modifier
        ):
            done[-1] = replace(last, match=last.match | modifier.match)
        elif isinstance(modifier, Explode) and modifier.implode and isinstance(last, Explode):
            # A die that an explosion added never implodes.
            done.insert(-1, modifier)
        else:
            done.append(modifier)
    return tuple(done)


def _modifier(suffix: Suffix) -> Modifier | None:
    name = suffix.name
    match = (
        None if suffix.number is None else compared(suffix.sign or _BARE_NUMBER.get(name, "="), suffix.number)
    )
    if match and (name == "p" or (name == "k" and suffix.sign)):
        return Filter(name == "k", match)
    if name in RANKS:
        rank = Rank(*RANKS[name], 1 if suffix.number is None else suffix.number)
        return RollAgain(rank) if name[0] == "r" else rank
    if name in ("r", "ro", "rg", "rr", "ir", "irg"):
        return Reroll(match, once=name in ("r", "ro", "rg"))
    if name in ("x", "xo", "e", "ie") or name[:1] == "!":
        once = name == "xo" or (name == "e" and match is None)
        return Explode(match, once, compound="!!" in name, penetrate="p" in name)
    if name == "i":
        return Explode(match, once=True, implode=True)
    if name in ("ra", "ral", "rah"):
        # Some die is always the lowest or highest.
        return Extra(match if match and name == "ra" else EVERY)
    if name in ("u", "uo"):
        return Unique(match or EVERY, once=name == "uo")
    if name in ("min", "mi", "max", "ma"):
        return Clamp(name[1] == "i", suffix.number or 0)
    return None


def union(suffixes: list[Suffix], names: tuple[str, ...], bare: int) -> Match | None:
    """The faces that the suffixes of these names pick out. One with no number means `bare`."""
    found = None
    for suffix in suffixes:
        if suffix.name in names:
            match = faces_named(suffix) or compared("=", bare)
            found = found | match if found else match
    return found


def tally_of(cursor: Cursor, suffixes: list[Suffix], top: int) -> Tally | None:
    counts = [suffix for suffix in suffixes if suffix.name in COUNTS]
    extras = [suffix for suffix in suffixes if suffix.name in EXTRAS]
    if not counts:
        if extras:
            typed = quote(cursor.raw[extras[0].start : extras[0].end])
            raise Refusal(f"{typed} needs successes to count first, as in {quote('6d10t8f1')}.")
        return None
    first = counts[0].name
    if len(counts) > 1 and any(suffix.name != "cs" for suffix in counts):
        typed = quote(cursor.raw[counts[1].start : counts[1].end])
        raise Refusal(f"{typed} is a second way to count the same dice. Keep one of the two.")
    if first in ("t", "tl"):
        extras = [replace(s, sign="<=") if s.name == "f" and not s.sign else s for s in extras]
    double, failure = union(extras, ("ds", "dsl"), top), union(extras, ("f", "df"), top)
    if success := None if first in ("even", "odd") else union(counts, COUNTS, top):
        return Tally(success, double, failure)
    return Tally("even" if first == "even" else "odd", double, failure)
