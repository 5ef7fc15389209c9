"""What is left after an expression: a comment, or a mistake that must not pass for one."""

import re
from collections.abc import Callable
from math import inf

from engine.dice.reading import suffixes
from engine.dice.reading.cursor import DICE, Cursor, fold, quote
from engine.errors import Refusal

_MARKED = re.compile(r" *(#|//|/\*)| +(!)")
_NEXT_PART = re.compile(f"; *(?:$|(?:[0-9]+x? +)?[-+({{ ]*(?:{DICE}|[0-9]+ *[-+*]|adv\\b|dis\\b)|\\(|@)")
_NEXT_NAME = re.compile(r"; *(?:[0-9]+x? +)?(\w+)")
_UNROLLED = re.compile(f"(?:[-+*/] *\\(?|(?<!\\w)(?=[0-9]))({DICE}[0-9]*)|(?:\\+| -| \\*) *([0-9]+)")
_TERM = re.compile(r"(?: at)? *(\+|(?<= )-|\bplus|\bminus) *([0-9]*d[0-9]+|[0-9]+)(?![^ +-])")
_ANOTHER_ROLL = re.compile(f" (?:and then|and|then) +(?={DICE})")
_STRAY = re.compile(f"\\(?{DICE}|\\(?[0-9]+\\)? *$")


def is_marked(cursor: Cursor) -> bool:
    return cursor.peek(_MARKED) is not None


def read_comment(cursor: Cursor, names: frozenset[str], starts_roll: Callable[[int], bool]) -> str:
    """Take the rest of the part."""
    text, at = cursor.text, cursor.at
    if not text[at:].partition(";")[0].strip():
        cursor.skip_spaces()
        return ""
    marked = cursor.take(_MARKED)
    if not marked and text[at] != " ":
        raise _junk(cursor)
    begins, cursor.at = (
        cursor.at,
        _end_of_part(text, cursor.at, marked[1] if marked else None, names, starts_roll),
    )
    if marked:
        comment = cursor.raw[begins : cursor.at].strip()
        return _block(comment) if marked[1] == "/*" else comment
    _check_words(cursor, begins)
    # The text has lost the adv and dis that were taken out of it, and backticks.
    kept = zip(cursor.raw[begins : cursor.at], text[begins : cursor.at], strict=True)
    return " ".join("".join(raw for raw, folded in kept if folded != " " or not raw.isalpha()).split())


def _block(comment: str) -> str:
    inside, _, after = comment.partition("*/")
    if after.strip():
        raise Refusal(f"{quote(after)} would not be rolled. Put the comment last.")
    return inside.strip()


def _end_of_part(
    text: str, at: int, mark: str | None, names: frozenset[str], starts_roll: Callable[[int], bool]
) -> int:
    """A semicolon ends a comment if a roll follows. After # or //, that roll must have the mark too."""
    while (at := text.find(";", at)) >= 0:
        named = _NEXT_NAME.match(text, at)
        rolls = (
            _NEXT_PART.match(text, at)
            or (named and named[1] in names)
            or (named and starts_roll(named.start(1)))
        )
        if rolls and (mark is None or mark in text[at:]):
            return at
        at += 1
    return len(text)


def _junk(cursor: Cursor) -> Refusal:
    text, at = cursor.text, cursor.at
    if text[at] in ")}]":
        return Refusal(f"The {quote(text[at])} closes nothing. Take it out, or open the bracket.")
    if text[at] == ",":
        return Refusal(f"Separate rolls with a semicolon, as in {quote('1d20+5; 2d6+3')}, not a comma.")
    if re.match(r"\.[0-9]", text[at:]):
        return Refusal(f"Sides and modifiers take whole numbers, so I cannot use {cursor.word(at)} there.")
    if re.match(r"d(?![a-z])", text[at:]):
        if text[at + 1 : at + 2].isdecimal():
            return Refusal(f"Put brackets round the number of dice before {cursor.word(at)}.")
        return Refusal(f"The sides are missing after {quote(text[: at + 1][-20:])}. Try {quote('3d6')}.")
    while at and text[at - 1].isalpha() and text[at].isalpha():
        at -= 1
    return Refusal(
        f"{cursor.word(at)} is an unknown modifier here. If it is a comment, put a space and # before it."
    )


def _readings(words: str) -> list[tuple[str, str]]:
    """What to write in place of words that have terms among them."""
    text, as_comment = fold(words), (f" # {words.strip()}", "all of those words are a comment")
    if (apart := _ANOTHER_ROLL.search(text)) and not _UNROLLED.search(text[: apart.start()]):
        before, after = words[: apart.start()], words[apart.end() :]
        return [(f"{before}; {after}", "two rolls"), (f"+{after}{before}", "one sum"), as_comment]
    terms, rest = "", words
    for term in reversed(list(_TERM.finditer(text))):
        terms = f"{'+' if term[1] in ('+', 'plus') else '-'}{term[2]}{terms}"
        rest = rest[: term.start()] + rest[term.end() :]
    if not terms or _UNROLLED.search(fold(rest)):
        return []
    return [(" ".join((terms, *rest.split())), f"count {terms} too"), as_comment]


def _check_words(cursor: Cursor, begins: int) -> None:
    words = cursor.text[begins : cursor.at]
    first = cursor.at - len(words.lstrip())
    if _STRAY.match(words.lstrip()):
        raise Refusal(
            f"{cursor.word(first)} would not be counted. Put + before it to add it, or ; to roll it apart."
        )
    if unrolled := _UNROLLED.search(words):
        if not cursor.literal and (readings := _readings(cursor.raw[begins : cursor.at])):
            raise cursor.ambiguous(begins, cursor.at, *readings)
        fault = f"{quote(unrolled[1] or unrolled[2])} would not be {'rolled' if unrolled[1] else 'counted'}"
        raise Refusal(
            f"{fault}, as it stands in the comment. Label terms in square brackets, as in"
            f" {quote('2d6[fire]+1d4[cold]')}, or start the comment with #."
        )
    run = suffixes.run_at(cursor.text, first, inf)
    if run and run[-1].number is not None and suffixes.is_word(cursor.text, run, cursor.literal):
        raise Refusal(
            f"The modifier {cursor.word(first)} must come straight after its dice, as in {quote('4d6kh3+2')}."
            " If it is a comment, put # before it."
        )
