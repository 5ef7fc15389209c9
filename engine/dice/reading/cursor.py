"""Text as it was typed, a place in it, and the refusals that point there."""

import re
import string
from collections.abc import Iterable
from typing import NamedTuple

from engine.dice import limits
from engine.errors import Refusal
from engine.prose import code, one_line, shorten

DICE = r"[0-9]*d(?:d?[0-9]|[%(]|f(?![a-z]))"
"""How dice begin."""
SIGN = r">=|<=|<>|!=|[≥≤≠<>=]"
NAME = re.compile(r"@?([^\W\d]\w*)")

_SIGNS = {"≥": ">=", "≤": "<=", "≠": "!=", "<>": "!=", "==": "="}
_ASCII = "".join(map(chr, range(0x21, 0x7F)))
_FOLD = str.maketrans(
    "".join(chr(ord(char) + 0xFEE0) for char in _ASCII) + string.ascii_uppercase + "−–—×÷`",
    _ASCII.lower() + string.ascii_lowercase + "---*/ ",
)
_PASTED = re.compile(r" *[/!](?:roll|r)(?: +dice:| +|$|(?=[0-9]))")
_WRAPPED = re.compile(r" *\[\[((?:[^\[\]]|\[[^\[\]]*\])*)\]\] *")


class Meaning(NamedTuple):
    spelling: str
    """The whole command, written so that it has this meaning alone."""
    gloss: str


class NoDice(Refusal):
    """Text that does not begin with anything to roll."""


class Ambiguous(Refusal):
    """Text that means different things to different rollers."""

    def __init__(self, typed: str, meanings: Iterable[Meaning]) -> None:
        self.meanings = tuple(meanings)
        doubt = "has more than one meaning" if len(self.meanings) > 1 else "is unclear"
        lines = (f"• {code(shorten(spelling, 120))}: {gloss}" for spelling, gloss in self.meanings)
        super().__init__("\n".join((f"{quote(typed)} {doubt}, so nothing was rolled. Did you mean:", *lines)))


def quote(text: str) -> str:
    return code(shorten(text.strip(), 40))


def fold(text: str) -> str:
    """In the parser's own characters, and of the same length."""
    return text.lower() if text.isascii() and "`" not in text else text.translate(_FOLD)


def sign_of(text: str) -> str:
    return _SIGNS.get(text, text)


def integer(text: str) -> int:
    number = int(text)
    if abs(number) > limits.LARGEST:
        raise limits.too_large()
    return number


class Cursor:
    """`text` is what is parsed. `raw` lines up with it, and gives comments as they were typed."""

    def __init__(self, typed: str, *, literal: bool = False) -> None:
        """`literal` text is stored text, whose reading may never change."""
        self.literal = literal
        if len(typed) > limits.LONGEST:
            raise Refusal(f"That is past the limit of {limits.LONGEST} characters in a roll. Shorten it.")
        raw = (typed if typed.isprintable() else one_line(typed.replace("\u200b", ""))).strip()
        if "`" in raw and raw[0] == raw[-1] == "`":
            raw = raw.strip("` ")
        text = fold(raw)
        for _ in range(2 if text[:1] in "/![ " else 0):
            if pasted := _PASTED.match(text):
                raw, text = raw[pasted.end() :], text[pasted.end() :]
            if wrapped := _WRAPPED.fullmatch(text):
                raw, text = raw[slice(*wrapped.span(1))], wrapped[1]
        self.raw, self.text, self.at = raw, text, 0

    def peek(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self.text, self.at)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := pattern.match(self.text, self.at):
            self.at = found.end()
        return found

    def skip_spaces(self) -> None:
        while self.text.startswith(" ", self.at):
            self.at += 1

    def blank(self, start: int, end: int) -> None:
        self.text = self.text[:start] + " " * (end - start) + self.text[end:]

    def word(self, start: int) -> str:
        return quote(self.raw[start:].strip().partition(" ")[0])

    def ambiguous(self, start: int, end: int, *readings: tuple[str, str]) -> Ambiguous:
        """Each reading is what to write in place of the stretch, and what that means."""
        before, after = self.raw[:start], self.raw[end:]
        meanings = (Meaning(before + instead + after, gloss) for instead, gloss in readings)
        return Ambiguous(self.raw[start:end], meanings)
