"""The words `adv` and `dis`, which act on a roll's leading d20."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from engine.dice.reading.cursor import DICE, Cursor
from engine.dice.reading.terms import pools_in
from engine.dice.tree import (
    Brackets,
    Call,
    Chain,
    Clamp,
    Dice,
    Group,
    Macro,
    Negative,
    Node,
    Number,
    Pick,
    Rank,
    Reroll,
    Wrapper,
    whole,
)
from engine.errors import Refusal

_SIGNED_D20 = re.compile(r"([-+])d20(?![0-9])")
_WORD = re.compile(
    r"\[[^\[\]]*\](?!\])|(?P<end>;|#|/\*|// *[a-z]| ! )"
    f"|(?:(?<![\\w@])|(?<=d20))(?P<word>adv|dis)(?=$|[ ;#,)\\]]|[-+*/<>=≥≤][ =]*(?:[0-9(@]|{DICE})|\\+)"
)


def take_edges(cursor: Cursor, is_operand: Callable[[int], bool]) -> set[str]:
    """Which of adv and dis the part at the cursor has, a leading +d20 or -d20 included."""
    words = _take_words(cursor) if "adv" in cursor.text or "dis" in cursor.text else []
    edges = {word["word"] for word in words}
    cursor.skip_spaces()
    if (not words or words[0].start() > cursor.at) and (signed := cursor.take(_SIGNED_D20)):
        edges.add("adv" if signed[1] == "+" else "dis")
        cursor.at = signed.start() + 1
    if words and not is_operand(cursor.at) and not cursor.text.startswith(("+", "-"), cursor.at):
        # The d20 is implied, and takes the place of the word.
        cursor.text = f"{cursor.text[: words[0].start()]}d20{cursor.text[words[0].end() :]}"
        cursor.at = min(cursor.at, words[0].start())
    return edges


def _take_words(cursor: Cursor) -> list[re.Match[str]]:
    """Lift each adv and dis out of the part at the cursor, short of a marked comment."""
    words = []
    for found in _WORD.finditer(cursor.text, cursor.at):
        if found["end"]:
            break
        if found["word"]:
            words.append(found)
            cursor.blank(*found.span())
    return words


def leading_d20(root: Node) -> Dice | None:
    for node in root.walk():
        if not isinstance(node, Dice) or node.kind != "plain" or not _is(node.sides, 20):
            continue
        if _is(node.count, 1) or _edge(node):
            return node
    return None


def _is(node: Node, value: int) -> bool:
    return isinstance(node, Number) and node.value == value


def _edge(dice: Dice) -> Rank | None:
    return next((m for m in dice.handling.modifiers if isinstance(m, Rank) and m.advantage), None)


def applied(root: Node, words: set[str]) -> Node:
    """`root` under adv, dis or both. If it has no d20, it is a bonus to one."""
    d20 = leading_d20(root)
    if d20 is None:
        d20 = Dice(Number(1, ""), whole(20), "plain")
        root = _after_d20(d20, root)
    return root if len(words) > 1 else _rolled_twice(root, d20, "adv" in words)


def no_d20(cursor: Cursor, word: str, start: int, end: int, comment: str) -> Refusal:
    dice, best = " ".join(cursor.text[start:end].split()), "kh1" if word == "adv" else "kl1"
    readings = [
        (
            f"{{{dice}, {dice}}}{best}",
            f"roll it twice, and keep the {'higher' if word == 'adv' else 'lower'}",
        ),
        (f"d20+{dice} {word}", "add it to a d20"),
    ]
    if simple := re.fullmatch(r"([0-9]*d[0-9]+)( *[-+].*)?", dice):
        readings.insert(0, (f"{simple[1]} {word}1{simple[2] or ''}", "roll one die more, and drop one"))
    tail = f" # {comment}" if comment else ""
    return cursor.ambiguous(start, cursor.at, *((text + tail, gloss) for text, gloss in readings))


def _after_d20(d20: Dice, bonus: Node) -> Node:
    """`+5>=15 adv` tests d20+5."""
    if isinstance(bonus, Chain) and bonus.rest[0][0][-1] in "<>=":
        return Chain(_after_d20(d20, bonus.first), bonus.rest)
    first, rest = (
        (bonus.first, bonus.rest) if isinstance(bonus, Chain) and bonus.rest[0][0] in "+-" else (bonus, ())
    )
    return Chain(d20, (("-", first.inner) if isinstance(first, Negative) else ("+", first), *rest))


def _rolled_twice(root: Node, d20: Dice, better: bool) -> Node:
    """A macro's own advantage does not stack, but can be cancelled."""
    rank = Rank(True, "highest" if better else "lowest", 1, advantage=True)
    modifiers, text, had = d20.handling.modifiers, d20.handling.text, _edge(d20)
    if had == rank:
        return root
    if had:
        modifiers = tuple(modifier for modifier in modifiers if modifier is not had)
        text = text.replace("kl1" if better else "kh1", "", 1)
    else:
        # Each die has its rerolls and its minimum before one is chosen, but only the chosen one explodes.
        at = next((n for n, m in enumerate(modifiers) if not isinstance(m, Reroll | Clamp)), len(modifiers))
        keep = "kh1" if better else "kl1"
        text = text + keep if at else keep + text
        modifiers = (*modifiers[:at], rank, *modifiers[at:])
    handling = replace(d20.handling, modifiers=modifiers, text=text)
    return swapped(root, d20, replace(d20, count=whole(1 if had else 2), handling=handling))


def is_ranked(node: Node) -> bool:
    return isinstance(node, Dice | Group | Pick) and any(isinstance(m, Rank) for m in node.handling.modifiers)


def swapped(node: Node, old: Dice, new: Node) -> Node:
    if node is old:
        return new
    if old not in node.walk():
        return node
    return _rebuilt(node, tuple(swapped(child, old, new) for child in node.children))


def copied(node: Node) -> Node:
    """The same roll, with dice of its own."""
    return _rebuilt(node, tuple(map(copied, node.children))) if node.children else node


def without_macros(node: Node) -> Node:
    """The same roll, with each macro as its dice in brackets."""
    if isinstance(node, Macro):
        return Brackets(without_macros(node.inner))
    return _rebuilt(node, tuple(map(without_macros, node.children))) if node.children else node


def _rebuilt(node: Node, children: tuple[Node, ...]) -> Node:
    match node:
        case Dice():
            return replace(node, count=children[0], sides=children[1])
        case Chain():
            return Chain(children[0], tuple(zip((sign for sign, _ in node.rest), children[1:], strict=True)))
        case Call():
            return replace(node, arguments=children)
        case Group():
            return replace(node, parts=children)
        case Pick():
            return Pick(children[0], tuple(pools_in(children[0])), node.handling)
    assert isinstance(node, Wrapper)
    return replace(node, inner=children[0])
