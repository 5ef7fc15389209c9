"""Joins dice, or a group, to the modifiers written after them."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from engine.dice import limits
from engine.dice.faces import faces_of
from engine.dice.reading import ambiguities, dialects
from engine.dice.reading.cursor import Cursor, quote
from engine.dice.reading.modifiers import (
    COUNTS,
    EXTRAS,
    ORDERS,
    SELECTS,
    faces_named,
    modifiers_of,
    tally_of,
    union,
)
from engine.dice.reading.suffixes import Suffix
from engine.dice.spans import extent_of, span
from engine.dice.tree import (
    Brackets,
    Chain,
    Dice,
    Explode,
    Group,
    Handling,
    Modifier,
    Node,
    Number,
    Pick,
    Reroll,
    Tally,
    unwrapped,
    whole,
)
from engine.errors import Refusal

_JUDGING = frozenset((*COUNTS, *EXTRAS, "cf", "ms"))
_TARGETS = {"t": ">=", "tl": "<="}


def top_face(dice: Dice) -> int:
    if dice.kind == "plain" and isinstance(dice.sides, Number) and dice.sides.value <= limits.MOST_SIDES:
        return int(dice.sides.value)
    sides = dice.sides.value if isinstance(dice.sides, Number) else span(dice.sides).high
    return faces_of(dice.kind, int(min(max(sides, 1), limits.MOST_SIDES)))[-1]


def _give_back(cursor: Cursor, suffixes: list[Suffix], place: int) -> None:
    """Leaves the suffixes from `place` on to be read as a test of the total."""
    cursor.at = len(cursor.text[: suffixes[place].start].rstrip())
    del suffixes[place:]


def _stop_at_second_comparison(cursor: Cursor, suffixes: list[Suffix]) -> None:
    """In `5d10t7>=3`, the successes are counted and then tested."""
    counting = False
    for place, suffix in enumerate(suffixes):
        if counting and not suffix.name:
            _give_back(cursor, suffixes, place)
            return
        counting = counting or suffix.name in COUNTS or suffix.name == "ms"


def _handling(cursor: Cursor, suffixes: list[Suffix], tally: Tally | None) -> Handling:
    order: Literal["", "up", "down"] = ""
    for suffix in suffixes:
        order = ORDERS.get(suffix.name, order)
    return Handling(modifiers_of(suffixes), tally, order, None, None, _spelling(cursor, suffixes))


def _with_margin(node: Node, margins: list[Suffix]) -> Node:
    if not margins:
        return node
    if len(margins) > 1:
        raise Refusal(f"A roll has one margin of success. Keep one {quote('ms')}.")
    target = whole(margins[0].number or 0)
    first, second = (target, node) if margins[0].sign[:1] == "<" else (node, target)
    return Brackets(Chain(first, (("-", second),)))


def finish_dice(
    cursor: Cursor, start: int, dice: Dice, top: int, suffixes: list[Suffix], after_sum: bool
) -> Node:
    """`after_sum` says that arithmetic comes before the dice, so that a comparison tests the total."""
    names, faces = {suffix.name for suffix in suffixes}, faces_of(dice.kind, top)
    if len(suffixes) > 1:
        _stop_at_second_comparison(cursor, suffixes)
        dialects.check_implosion(suffixes)
        if not cursor.literal:
            suffixes = dialects.settled(cursor, start, suffixes, top)
    if "d" in names:
        ambiguities.check_spaced_drop(cursor, start, suffixes, float(span(dice.count).high))
    if "adv" in names or "dis" in names:
        for suffix in suffixes:
            if suffix.name in ("adv", "dis"):
                dice = replace(dice, count=_plus(dice.count, suffix.number or 0))
    if not names.isdisjoint(_JUDGING):
        return _judged(cursor, start, dice, faces, suffixes, after_sum)
    ambiguities.check_dice(cursor, start, suffixes, faces, pool=False)
    return Dice(dice.count, dice.sides, dice.kind, _handling(cursor, suffixes, None))


def _is_pool(dice: Dice, modifiers: tuple[Modifier, ...]) -> bool:
    """False if one die at most is left to count."""
    if isinstance(dice.count, Number) and dice.count.value > 1 and all(type(m) is Reroll for m in modifiers):
        return True
    return extent_of(replace(dice, handling=Handling(modifiers))).most > 1


def _judged(
    cursor: Cursor, start: int, dice: Dice, faces: Sequence[int], suffixes: list[Suffix], after_sum: bool
) -> Node:
    """Dice that are counted, marked or tested."""
    modifiers, top = modifiers_of(suffixes), faces[-1]
    pool = _is_pool(dice, modifiers)
    test = None
    target = next((suffix for suffix in suffixes if suffix.name in ("", *_TARGETS)), None)
    if target and not any(suffix.name in EXTRAS for suffix in suffixes):
        compounds = any(isinstance(modifier, Explode) and modifier.compound for modifier in modifiers)
        last = target is suffixes[-1]
        too_high = (target.number or 0) > top and not (compounds and (target.name or not last))
        follows = after_sum and not pool if target.name else after_sum or not pool
        if last and (too_high or follows):
            _give_back(cursor, suffixes, -1)
        elif too_high:
            test = target
    ambiguities.check_dice(cursor, start, suffixes, faces, pool and not test)
    if pool:
        ambiguities.check_criticals(cursor, start, suffixes)

    margins = [suffix for suffix in suffixes if suffix.name == "ms"]
    suffixes = [suffix for suffix in suffixes if suffix is not test and suffix.name != "ms"]
    marks = [s for s in suffixes if s.name == "cf" or (s.name == "cs" and not _counts(s, suffixes, pool))]
    handling = replace(
        _handling(cursor, suffixes, tally_of(cursor, [s for s in suffixes if s not in marks], top)),
        critical=union(marks, ("cs",), top),
        fumble=union(marks, ("cf",), faces[0]),
    )
    node = _with_margin(replace(dice, handling=handling), margins)
    if test:
        return Brackets(Chain(node, ((test.sign or _TARGETS[test.name], whole(test.number or 0)),)))
    return node


def _counts(critical: Suffix, suffixes: list[Suffix], pool: bool) -> bool:
    """cs counts on a pool that nothing else counts. Otherwise it marks criticals."""
    names = {suffix.name for suffix in suffixes}
    if faces_named(critical) is None or names & ({*COUNTS} - {"cs"}):
        return False
    return pool or bool(names & {*EXTRAS})


def _spelling(cursor: Cursor, suffixes: list[Suffix]) -> str:
    text = ""
    for suffix in suffixes:
        if suffix.name in ("adv", "dis"):
            # 2d6 adv1 is shown as the 3d6dl1 that it rolls.
            text += f"{'dl' if suffix.name == 'adv' else 'dh'}{suffix.number}"
        elif suffix.name == "dsl":
            text += f"dsl{suffix.number}"
        else:
            # Closed up, "! >=5" would read as exploding on 5.
            gap = " " if not suffix.name and text and not text[-1].isdecimal() else ""
            text += gap + cursor.text[suffix.start : suffix.end].replace(" ", "")
    return text


def _plus(count: Node, extra: int) -> Node:
    if isinstance(count, Number):
        return whole(int(count.value) + extra)
    return Brackets(Chain(count, (("+", whole(extra)),)))


def finish_group(cursor: Cursor, start: int, group: Group, suffixes: list[Suffix], single: bool) -> Node:
    """`single` says that it has one part and no comma."""
    _stop_at_second_comparison(cursor, suffixes)
    target = next((place for place, s in enumerate(suffixes) if s.name in ("", *_TARGETS)), None)
    if target is not None and group.brackets == "()":
        _give_back(cursor, suffixes, target)
    for suffix in suffixes:
        if suffix.name not in (*SELECTS, *ORDERS, *COUNTS, "f", "df", "ms") or (
            suffix.name == "cs" and suffix.number is None
        ):
            typed = quote(cursor.raw[suffix.start : suffix.end])
            raise Refusal(f"{typed} works on dice, not on a group. Put it straight after the dice.")
    ambiguities.check_group(cursor, start, suffixes, group.parts if single else ())
    margins = [suffix for suffix in suffixes if suffix.name == "ms"]
    suffixes = [suffix for suffix in suffixes if suffix.name != "ms"]
    tally = tally_of(cursor, suffixes, 0)
    if single and any(isinstance(node, Dice) for node in group.walk()):
        picking = [suffix for suffix in suffixes if suffix.name in (*SELECTS, *ORDERS)]
        suffixes = [suffix for suffix in suffixes if suffix not in picking]
        node: Node = Brackets(group.parts[0], group.brackets)
        if picking:
            node = Pick(node, tuple(pools_in(node)), _handling(cursor, picking, None))
        if not suffixes:
            return _with_margin(node, margins)
        group = replace(group, parts=(node if picking else group.parts[0],))
    elif single and not suffixes:
        return _with_margin(Brackets(group.parts[0], group.brackets), margins)
    return _with_margin(replace(group, handling=_handling(cursor, suffixes, tally)), margins)


def pools_in(node: Node) -> list[Dice]:
    node = unwrapped(node)
    if isinstance(node, Group) or (isinstance(node, Dice) and node.handling.tally):
        raise Refusal(
            "A one-part group keeps single dice, so it cannot hold a count or a group with commas."
            " Add a comma to keep or drop it whole."
        )
    return [node] if isinstance(node, Dice) else [pool for child in node.children for pool in pools_in(child)]
