"""Reads a whole command: its parts, each with a label, repeats, macros and a comment."""

import re
from collections.abc import Mapping
from math import inf

from msgspec.structs import replace

from engine.dice import advantage, limits
from engine.dice.comments import read_comment
from engine.dice.cursor import DICE, NAME, Cursor, quote
from engine.dice.parser import EXAMPLE, Parser
from engine.dice.spans import span
from engine.dice.tree import Command, Dice, Macro, Node, Part
from engine.errors import Refusal

_LABEL = re.compile(r"\(([^()]*[^\W\d][^()]*)\)( *)(?=[\w({@]|[-+]d20)")
_HAS_DICE = re.compile(f"(?<![a-z]){DICE}")
_REPEATS = re.compile(r"([0-9]+)(x +| +(?![-+ ])|x(?=[0-9]*d))")
_LONE_DIE = re.compile(r"d(?:[0-9]+|%|f)(?= *(?:$|[;#])| +(?!(?:adv|dis|even|odd)\b)[a-z]{3,}(?: |$))")
_BARE_D = re.compile(r"d[0-9%f]")
_SIGNED_D20 = re.compile(r"([-+])d20(?![0-9])")
_ONLY_A_COMMENT = re.compile(r" *(?:$|[;#])|(?![^;#]*\b(?:adv|dis)\b) +[^\W\d]{3}")
_END_OF_PART = re.compile(r" *(?:;|$)")


def read(typed: str, macros: Mapping[str, str]) -> Command:
    """Parse `typed`, and check all that can be checked before rolling."""
    reader = _Reader(macros)
    parts = reader.parts(typed, 0)
    dice = 0
    for part in parts:
        span(part.root)
        for node in part.root.walk():
            if isinstance(node, Dice):
                fewest, most, _ = span(node.count)
                dice += part.repeats * int(fewest if most == inf else most)
    if dice > limits.MOST_DICE:
        raise limits.too_many_dice()
    return Command(tuple(parts), tuple(reader.used.items()))


class _Reader:
    def __init__(self, macros: Mapping[str, str]) -> None:
        self._macros = {name.lower(): text for name, text in macros.items()}
        self._names = frozenset(self._macros)
        self._open: list[str] = []
        self._length = 0
        self._comments: list[str] = []
        self.used: dict[str, str] = {}

    def parts(self, typed: str, depth: int) -> list[Part]:
        cursor, parts = Cursor(typed), list[Part]()
        self._length += len(typed)
        if self._length > limits.LONGEST_EXPANDED:
            raise Refusal(
                f"With its macros written out, that is past the limit of {limits.LONGEST_EXPANDED:,}"
                " characters. Use fewer macros inside each other."
            )
        while not parts or cursor.text[cursor.at :].strip():
            parts += self._part(cursor, depth)
            cursor.take(_END_OF_PART)
            if len(parts) > limits.MOST_PARTS:
                raise Refusal(f"That is past the limit of {limits.MOST_PARTS} parts. Roll the rest apart.")
        return parts

    def _part(self, cursor: Cursor, depth: int) -> list[Part]:
        cursor.skip_spaces()
        parser = Parser(cursor, self._names, self._inline, depth)
        label, noted = self._label(cursor), len(self._comments)
        if alone := self._macro_alone(cursor, depth):
            return [replace(alone[0], comment=_joined(label, alone[0].comment)), *alone[1:]]
        repeats = self._repeats(cursor, parser)
        start, words = cursor.at, advantage.take_words(cursor)
        edges = {word["word"] for word in words}
        cursor.skip_spaces()
        if (not words or words[0].start() > cursor.at) and (signed := cursor.take(_SIGNED_D20)):
            edges.add("adv" if signed[1] == "+" else "dis")
            cursor.at = signed.start() + 1
        if words and not parser.is_operand(cursor.at) and not cursor.text.startswith(("+", "-"), cursor.at):
            # The d20 is implied, and takes the place of the word.
            cursor.text = f"{cursor.text[: words[0].start()]}d20{cursor.text[words[0].end() :]}"
            cursor.at = min(cursor.at, words[0].start())
        bonus = cursor.text.startswith(("+", "-"), cursor.at)
        root = parser.expression()
        end = cursor.at
        comment = read_comment(cursor, self._names)
        has_dice = any(isinstance(node, Dice) for node in root.walk())
        if edges and has_dice and not bonus and advantage.leading_d20(root) is None:
            raise advantage.no_d20(cursor, min(edges), start, end, comment)
        if edges:
            root = advantage.applied(root, edges)
        if repeats > 1 and not has_dice and not edges:
            raise Refusal(f"I found no dice to repeat {repeats} times. {EXAMPLE}")
        inherited = self._comments[noted:]
        del self._comments[noted:]
        return [Part(root, repeats, _joined(label, comment) or _joined(*inherited), cancelled=len(edges) > 1)]

    def _label(self, cursor: Cursor) -> str:
        found = cursor.peek(_LABEL)
        if not found or _HAS_DICE.search(found[1]):
            return ""
        sums = any(name.lower() in self._names for name in NAME.findall(found[1]))
        if sums and (not found[2] or cursor.text.startswith(("+", "-", "x "), found.end())):
            return ""
        cursor.at = found.end()
        return cursor.raw[slice(*found.span(1))].strip()

    def _repeats(self, cursor: Cursor, parser: Parser) -> int:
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
        if not 1 <= number <= limits.MOST_REPEATS:
            raise Refusal(f"A roll is made at least once, and the limit is {limits.MOST_REPEATS} repeats.")
        cursor.at = after
        return number

    def _macro_alone(self, cursor: Cursor, depth: int) -> list[Part]:
        """A macro with repeats or several parts can only be the whole of a part."""
        name = cursor.peek(NAME) if self._names else None
        if not name or name[1].lower() not in self._names:
            return []
        if not _ONLY_A_COMMENT.match(cursor.text, name.end()):
            return []
        cursor.at = name.end()
        first, *others = self._macro(name[1].lower(), depth + 1)
        comment = read_comment(cursor, self._names)
        return [replace(first, comment=comment or first.comment or name[1].lower()), *others]

    def _inline(self, name: str, depth: int) -> Node:
        part, *others = self._macro(name, depth)
        if others or part.repeats > 1:
            raise Refusal(f"The macro {quote(name)} makes several rolls, so it must stand alone.")
        self._comments.append(part.comment)
        return Macro(part.root, name)

    def _macro(self, name: str, depth: int) -> list[Part]:
        if name in self._open:
            loop = " → ".join([*self._open[self._open.index(name) :], name])
            raise Refusal(f"Those macros form a loop: {loop}. Change one so that it does not use itself.")
        if depth > limits.DEEPEST:
            raise limits.too_deep()
        self.used[name] = self._macros[name]
        self._open.append(name)
        try:
            return self.parts(self._macros[name], depth)
        except Refusal as refusal:
            if len(self._open) > 1:
                raise
            raise Refusal(f"In the macro {quote(name)}: {refusal}") from refusal
        finally:
            self._open.pop()


def _joined(*comments: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, comments)))
