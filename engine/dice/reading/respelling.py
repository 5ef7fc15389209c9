"""Other bots' and other languages' spellings, turned into ours. The cursor is given the result."""

import re
from collections.abc import Callable, Container
from typing import Literal

from engine.dice.reading.cursor import DICE, Cursor, fold

Audience = Literal["", "me", "gm"]

_COMMAND = re.compile(
    r" *(?:[/!.$?](?:(?P<gm>gmroll|gmr|gr|blindroll|broll|br|secret)|(?P<me>selfroll|sr)|publicroll|pr|dice)"
    r"|(?P<private>p)|[.$?](?:roll|r)|roll(?: me)?(?: an?)?|throw|ul|an?) +"
    r"| *[/!](?:rr|multiroll) +(?P<times>[0-9]+) +"
)
_BRACKETED = re.compile(r" *\[((?:[^\[\]]|\[[^\[\]]*\])*)\]")
_TITLED = re.compile(f"([^\\W\\d][\\w' ]*): *(?={DICE}[^;#]*$)")
_MARK = re.compile(r"#(?<![0-9]#)|//|/\*| ! |$")
_OPERAND = r"(?P<before>(?:^|[-+*/;({,#]|^[0-9]+x? ) *)"
_LETTER = re.compile(_OPERAND + r"(?P<word>(?P<count>[0-9]*)(?P<letter>[wtknдкДК])(?P<sides>[0-9]+|%))")
_END_DICE = re.compile(r"(d[0-9]+) *- *([0-9]*)([lh])\b")
_SPELLINGS = [
    (re.compile(r"(?<![\w.])0d0(?![0-9])"), "0"),
    (re.compile(r"(?<![a-z])d00(?![0-9])"), "d100"),
    (re.compile(r"(?<![a-z])d000(?![0-9])"), "d1000"),
    (re.compile(r"^ *percentile(?: dice| die)?\b"), "d100"),
    (re.compile(r"^ *(?:flip|toss) (?:a )?coin\b"), "coin"),
    (re.compile(f"(?<=[0-9]),(?= +(?!{DICE})[a-z][^,(){{}}]*$)|(?<=[0-9])\\.$"), ""),
    (re.compile(r">>"), ">="),
    (re.compile(r"<<"), "<="),
]
_NUMBERS = [
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
]
NUMBER = f"(?:[0-9]{{1,4}}|{'|'.join(_NUMBERS)})"
_SPELLED_COUNT = re.compile(f"^({'|'.join(_NUMBERS)}) +d(?=[0-9])")
_SIGNS = {"plus": "+", "add": "+", "minus": "-", "subtract": "-", "times": "*", "multiplied by": "*"}
_SIGN_WORD = re.compile(
    rf"(?<= )(plus|add|minus|subtract|times|multiplied by|divided by) +(?:an? +(?=d[0-9]))?"
    rf"(?:({'|'.join(_NUMBERS)})\b|(?=[0-9]+(?![a-ce-z0-9])|[(@]|{DICE})|(?=(\w+)))"
)


def number_in(word: str) -> int:
    return int(word) if word.isdecimal() else _NUMBERS.index(word)


def write_signs(cursor: Cursor, names: Container[str]) -> None:
    """`d20 plus five` is parsed as `d20 + 5`. Every character keeps its place."""

    def sign(found: re.Match[str]) -> str:
        if found[3] is not None and found[3] not in names:
            return found[0]
        number = str(number_in(found[2])) if found[2] else ""
        return f"{_SIGNS.get(found[1], '/')} {number}".rjust(len(found[0]))

    cursor.text = _SIGN_WORD.sub(sign, cursor.text)


def respelled(typed: str, names: Container[str]) -> tuple[str, Audience]:
    """Text that was refused as it stood, in our notation, and whom its command word would show it to."""
    raw = typed
    audience: Audience = ""
    if (command := _COMMAND.match(fold(raw))) and command[0].strip() not in names:
        audience = "gm" if command["gm"] else "me" if command["me"] or command["private"] else ""
        raw = (f"{command['times']}x " if command["times"] else "") + raw[command.end() :]
    if _BRACKETED.match(raw) and not _BRACKETED.sub("", raw).strip():
        raw = "; ".join(_BRACKETED.findall(raw))
    elif bracketed := _BRACKETED.match(raw):
        raw = bracketed[1] + raw[bracketed.end() :]
    elif titled := _TITLED.match(fold(raw)):
        raw = f"{raw[titled.end() :]} {raw[: titled.end(1)]}"
    if raw != typed:
        return raw, audience
    mark = _MARK.search(fold(raw))
    assert mark
    dice, comment = raw[: mark.start()], raw[mark.start() :]

    def letter(found: re.Match[str]) -> str:
        # 5k3 keeps three dice of five, but nobody keeps six of two.
        keeps = (
            found["letter"] == "k"
            and found["sides"].isdecimal()
            and int(found["sides"]) <= int(found["count"] or 0)
        )
        if keeps or found["word"] in names:
            return found[0]
        return f"{found['before']}{found['count']}d{found['sides']}"

    def spelled_count(found: re.Match[str]) -> str:
        return found[0] if found[1] in names else f"{number_in(found[1])}d"

    def end_dice(found: re.Match[str]) -> str:
        return found[0] if found[3] in names else f"{found[1]}d{found[3]}{found[2] or 1}"

    changes: list[tuple[re.Pattern[str], str | Callable[[re.Match[str]], str]]]
    changes = [(_SPELLED_COUNT, spelled_count), (_LETTER, letter), (_END_DICE, end_dice), *_SPELLINGS]
    for pattern, instead in changes:
        for found in reversed(list(pattern.finditer(fold(dice)))):
            new = instead if isinstance(instead, str) else instead(found)
            if new != found[0]:
                dice = dice[: found.start()] + new + dice[found.end() :]
    return dice + comment, ""
