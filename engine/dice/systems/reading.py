"""Reads the part of a command that names a system."""

import re
from collections.abc import Container

from engine.dice.reading.cursor import DICE, Cursor, fold, quote
from engine.dice.reading.parser import Parser
from engine.dice.systems.rules import Check
from engine.dice.systems.spelling import Found, Lookup, Systems
from engine.dice.tree import Chain, Negative, Node
from engine.errors import Refusal

_SIGNED = re.compile(r" *(?:\+|-(?!>))")
_ARITHMETIC = re.compile(r" *(?:[<>=≥≤≠%^\[]|!=|\*(?!\*\w)|/(?![/*])|x ?[0-9(]|tl?[0-9])")
_DICE_CODE = re.compile(r"([0-9]{1,2})d(?= *[-+] *[0-9])")
_WORDS_THEN_DICE = re.compile(f"((?:[^\\W\\d]{{2,}} +)*[^\\W\\d]{{2,}}) +(?={DICE}[^;#]*$)")
_COUNTED_LETTER = re.compile(r" [0-9]+[A-Za-z]$")
_FIRST_WORD = re.compile(r"(?:[0-9]+ *[x#]? +|[0-9]+#)?[-+]?([\w.]+)")


def read_check(cursor: Cursor, parser: Parser, found: Found, lookup: Lookup) -> Check | None:
    """Take its options and its modifier, in any order. None if other arithmetic follows."""
    cursor.at, terms = found.end, list[tuple[str, Node]]()
    while cursor.peek(_SIGNED):
        node = parser.sum()
        first, rest = (node.first, node.rest) if _is_sum(node) and isinstance(node, Chain) else (node, ())
        terms += [("-", first.inner) if terms and isinstance(first, Negative) else ("+", first), *rest]
        cursor.at = found.system.options(cursor.text, cursor.at, found.arguments, lookup)
    if cursor.peek(_ARITHMETIC):
        return None
    modifier = Chain(terms[0][1], tuple(terms[1:])) if terms[1:] else terms[0][1] if terms else None
    return found.system.rules.bind(found.arguments, modifier)


def require_clear_end(cursor: Cursor, start: int, end: int, check: Check, words: str) -> None:
    """Asks if the last word of a system's roll may be the first of its comment, `words`."""
    system = check.rules.system
    dice, _, last = cursor.raw[start:end].rpartition(" ")
    if not last.isalpha() or not dice:
        return
    if re.fullmatch(f"{DICE}[0-9]*", fold(dice)):
        # As in "2d6 alien artifact".
        without = "plain dice"
    elif _COUNTED_LETTER.search(dice) and fold(last) not in re.findall("[a-z]+", " ".join(system.options)):
        # As in "genesys 2g 2p by the door", where each letter of "by" is an option.
        without = f"without {quote(last)}"
    else:
        return
    readings = (f"{dice} {last} # {words}", system.title), (f"{dice} # {last} {words}", without)
    raise cursor.ambiguous(start, cursor.at, *readings)


def _is_sum(node: Node) -> bool:
    return isinstance(node, Chain) and node.rest[0][0] in "+-"


def explain_refusal(cursor: Cursor, names: Container[str], systems: Systems) -> Refusal | None:
    """A better refusal for text that begins as some game's roll does."""
    text = cursor.text
    if code := _DICE_CODE.match(text):
        count = code[1]
        readings = [(f"{count}d6", f"{count} six-sided dice")]
        if systems.find(f"wild{count}", 0, lambda name: None):
            readings.append((f"wild{count}", "the same, with a wild die among them (the D6 System)"))
        return cursor.ambiguous(0, code.end(), *readings)
    if not (found := _FIRST_WORD.match(text)) or found[1] in names:
        return None
    if whole := systems.find(text, 0, lambda name: None):
        if _ARITHMETIC.match(text, whole.end):
            title = whole.system.rules.system.title
            return Refusal(
                f"A roll of {title} takes + and - only. To give it a target, write vs and a number."
            )
        return None
    if game := systems.foreign(found[1]):
        return Refusal(
            f"{quote(found[1])} is Dice Maiden's alias for {game}, which I do not have. Write its dice out,"
            " or ask a GM to add the system to the server's library."
        )
    system = systems.near(found[1])
    is_game = system and any(example.startswith(found[1]) for example in system.examples)
    if not is_game and (words := _WORDS_THEN_DICE.match(text)):
        label, dice = cursor.raw[: words.end(1)], cursor.raw[words.end() :]
        return cursor.ambiguous(0, len(text), (f"{dice} {label}", "the dice first, and then the words"))
    if system:
        examples = " or ".join(map(quote, system.examples[:2]))
        return Refusal(f"I cannot read {quote(text)} as a roll of {system.title}. Try {examples}.")
    return None
