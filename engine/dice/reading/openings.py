"""What stands before a part's dice: a label, repeats and a sign."""

import re
from collections.abc import Container, Iterator

from engine.dice import limits
from engine.dice.reading.cursor import DICE, NAME, Cursor
from engine.dice.reading.parser import Parser
from engine.errors import Refusal

_LABEL = re.compile(r"\(([^()]*[^\W\d][^()]*)\)( *)(?=[\w({@]|[-+]d20)")
_HAS_DICE = re.compile(f"(?<![a-z]){DICE}")
_REPEATS = re.compile(r"([0-9]+)(x +| +(?![-+ ])|x(?=[0-9]*d))")
_LONE_DIE = re.compile(r"d(?:[0-9]+|%|f)(?= *(?:$|[;#])| +(?!(?:adv|dis|even|odd)\b)[a-z]{3,}(?: |$))")
_BARE_D = re.compile(r"d[0-9%f]")
_HASHED = re.compile(r"([0-9]+) ?# ?")


def take_label(cursor: Cursor, names: Container[str]) -> str:
    found = cursor.peek(_LABEL)
    if not found or _HAS_DICE.search(found[1]):
        return ""
    sums = any(name.lower() in names for name in NAME.findall(found[1]))
    if sums and (not found[2] or cursor.text.startswith(("+", "-", "x "), found.end())):
        return ""
    cursor.at = found.end()
    return cursor.raw[slice(*found.span(1))].strip()


def take_repeats(cursor: Cursor, parser: Parser, names: Container[str]) -> int:
    if not cursor.literal and (hashed := cursor.take(_HASHED)):
        if cursor.peek(_HAS_DICE) or (
            (name := cursor.peek(NAME)) and name[1] in names and " " not in hashed[0]
        ):
            return counted(int(hashed[1]))
        cursor.at = hashed.start()
    found = cursor.peek(_REPEATS)
    if not found:
        return 1
    number, gap, after = int(found[1]), found[2], found.end()
    if not parser.is_operand(after) and not re.match(r"(adv|dis)\b", cursor.text[after:]):
        return 1
    if "x" not in gap and _LONE_DIE.match(cursor.text, after):
        # One sum: close the gap from the left, so that the rest keeps its place.
        cursor.text = cursor.text[: found.start()] + found[1].rjust(len(found[0])) + cursor.text[after:]
        return 1
    if gap == "x" or ("x" not in gap and _BARE_D.match(cursor.text, after)):
        rest = cursor.raw[after:]
        other = (
            (f"{number}*{rest}", f"one roll, multiplied by {number}")
            if gap == "x"
            else (f"{number}{rest}", f"one roll of {number} dice")
        )
        apart = (f"{number}x {rest}", f"{number} separate rolls")
        raise cursor.ambiguous(found.start(), len(cursor.raw), other, apart)
    cursor.at = after
    return counted(number)


def counted(repeats: int) -> int:
    if not 1 <= repeats <= limits.MOST_REPEATS:
        raise Refusal(f"A roll is made at least once, and the limit is {limits.MOST_REPEATS} repeats.")
    return repeats


def minus_hints(dice: str) -> Iterator[str]:
    """For minus signs that other bots read otherwise."""
    if re.match(r" *- *2d20(?![0-9])", dice):
        yield "the dice are taken away (for disadvantage, roll d20 dis)"
    if re.search(r"d[0-9]+--[0-9]", dice):
        yield "two minus signs add (to drop the lowest dice, write dl)"
