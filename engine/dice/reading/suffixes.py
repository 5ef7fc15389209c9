"""Splits what follows some dice into modifiers, without yet deciding what each means."""

import re
from collections.abc import Callable

from msgspec import Struct

from engine.dice.faces import Match, compared
from engine.dice.reading.cursor import DICE, SIGN, Cursor, integer, sign_of


class Suffix(Struct, frozen=True):
    name: str
    """Empty for a bare comparison."""
    sign: str
    number: int | None
    start: int
    end: int

    def match(self, bare: str = "=") -> Match | None:
        """The faces that it names. `bare` is the sign that a number alone implies."""
        return None if self.number is None else compared(self.sign or bare, self.number)


_NUMBER = "()([0-9]+)"
_FACES = f"(?:({SIGN}) *|(?!-))(-?[0-9]+)"
_ARGUMENTS = {
    "even odd sa sd s": "()()",
    "kh kl km dh dl d ph pl ds ie ir rol roh ral rah": f"{_NUMBER}?",
    "adv dis irg rg tl t i dsl": _NUMBER,
    "min max mi ma": "()(-?[0-9]+)",
    "p ra ms df f": _FACES,
    "k rr ro r uo u !!p !p !! ! xo x e cs cf": f"(?:{_FACES})?",
}
_ARGUMENT = {name: re.compile(pattern) for names, pattern in _ARGUMENTS.items() for name in names.split()}
# In !pl1 and !ph1, the p drops dice.
_NAME = re.compile("|".join(sorted(_ARGUMENT, key=len, reverse=True)).replace("!p", "!p(?![lh])"))
_COMPARISON = re.compile(f" *(?!!=)({SIGN}) *(-?[0-9]+)(?![0-9]|\\.[0-9]|d[0-9%(]|df(?![=<>≥≤0-9]))")
_WORD_ENDS = re.compile(f"$|[ +*/%^),;}}\\[\\]#]|-(?:{DICE}|(?![a-z]))")
_BANG_COMMENT = re.compile(r"! +(?![-+*/<>≥≤] *=? *(?:[0-9(]|d[0-9])|[;),}]| |$)|!= ")
_FACTOR = re.compile(f"x(?:[(]| +[0-9(]| *{DICE}|[0-9]+\\.[0-9])")


def scan(cursor: Cursor, top: float, is_operand: Callable[[int], bool]) -> list[Suffix]:
    """Take every modifier at the cursor. `top` is the top face, above which x multiplies."""
    text, found = cursor.text, list[Suffix]()
    while text[cursor.at : cursor.at + 1] not in "+-":
        start = cursor.at
        while text.startswith(" ", start):
            start += 1
        spaced = start > cursor.at
        if spaced and (_BANG_COMMENT.match(text, start) or _spaced_times(text, start, is_operand)):
            break
        run = run_at(text, start, top)
        if not run or (spaced and run[0].name and not is_word(text, run, cursor.literal)):
            break
        found += run
        cursor.at = run[-1].end
    return found


def could_spell(letters: str) -> bool:
    """True if they are the names of modifiers, run together."""
    return not _NAME.sub("", letters)


def _spaced_times(text: str, at: int, is_operand: Callable[[int], bool]) -> bool:
    return text.startswith("x ", at) and is_operand(at + 1)


def run_at(text: str, at: int, top: float) -> list[Suffix]:
    """The modifiers that stand at `at` with no space between them."""
    run = []
    while text[at : at + 1] not in "+- " and (suffix := _suffix_at(text, at, top)):
        run.append(suffix)
        at = suffix.end
    return run


def is_word(text: str, run: list[Suffix], literal: bool) -> bool:
    """True if `run` is a whole word. Letters alone must be one modifier, or 'dex' would be three."""
    end = run[-1].end
    if literal and any(suffix.name in ("i", "dsl") for suffix in run):
        # In stored text these follow their dice closely. After a space, they have always been a comment.
        return False
    if len(run) > 1 and not re.search("[0-9!]", text[run[0].start : end]):
        return False
    return bool(_WORD_ENDS.match(text, end) or re.match("x[0-9(]|==", text[end:]))


def _suffix_at(text: str, at: int, top: float) -> Suffix | None:
    if name := _NAME.match(text, at):
        word = name[0]
        argument = _ARGUMENT[word].match(text, name.end())
        if argument is None:
            return None
        sign, digits = argument.groups()
        number = integer(digits) if digits else None
        if word == "x" and (_FACTOR.match(text, at) or (number and not sign and number > top)):
            return None
        return Suffix(word, sign_of(sign) if sign else "", number, at, argument.end())
    if comparison := _COMPARISON.match(text, at):
        return Suffix("", sign_of(comparison[1]), integer(comparison[2]), at, comparison.end())
    return None
