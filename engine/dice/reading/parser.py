"""Reads one expression: arithmetic, brackets, functions, dice and names."""

import re
from collections.abc import Callable, Container
from fractions import Fraction

from engine.dice import arithmetic, limits
from engine.dice.faces import Kind
from engine.dice.reading import suffixes, terms
from engine.dice.reading.cursor import DICE, NAME, SIGN, Cursor, NoDice, integer, quote, sign_of
from engine.dice.tree import Brackets, Call, Chain, Dice, Group, Labelled, Negative, Node, Number, whole
from engine.errors import Refusal

FUNCTIONS = (*arithmetic.FUNCTIONS, "min", "max")
EXAMPLE = f"Try {quote('2d6+3')} or {quote('1d20+5 adv')}."

_TEST = re.compile(f" *(?!<[@#:]|<a:|=>)(==|{SIGN})")
_TARGET = re.compile(r" *(tl|t)([0-9]+)(?!\w)")
_SUM = re.compile(r" *(\+|-(?!>))")
_PRODUCT = re.compile(r" *(//|/(?!\*)|\*(?!\*)|%|x)")
_POWER = re.compile(r" *(\*\*|\^)")
_SIGNS = re.compile(r"[-+ ]*")
_NUMBER = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_D = re.compile(r"d(?:([0-9]+)|(%)|(f(?:\.[12])?)|d([0-9]+)|(?=\())")
_LABEL = re.compile(r" *\[([^\[\]]*)\](?!\()")
_OPEN = re.compile(r"[({]|\[\[")
_CALL = re.compile(r"([a-z]+)\(")
_OPERAND = re.compile(f"[-+ ]*(?:[0-9({{@]|\\.[0-9]|\\[\\[|{DICE}|(?:{'|'.join(FUNCTIONS)})\\()")
_NAMED = re.compile(f"[-+ ]*{NAME.pattern}")
_CLOSERS = {"(": ")", "{": "}", "[[": "]]"}


class Parser:
    def __init__(
        self, cursor: Cursor, names: Container[str], expand: Callable[[str, int], Node], depth: int
    ) -> None:
        """`expand` gives the macro of a name, at a depth of nesting."""
        self._cursor, self._names, self._expand, self._depth = cursor, names, expand, depth
        self._counted = False
        self._after_sum = False

    def is_operand(self, at: int) -> bool:
        text = self._cursor.text
        named = _NAMED.match(text, at)
        return bool(_OPERAND.match(text, at) or (named and named[1].lower() in self._names))

    def expression(self) -> Node:
        cursor, outer = self._cursor, self._after_sum
        self._after_sum = False
        node = self.sum()
        if cursor.at < len(cursor.text):
            node = self._tested(node)
        self._after_sum = outer
        return node

    def continued(self, first: Node) -> Node:
        """The rest of an expression that began with `first`, from a plus or a minus."""
        self._counted = False
        node = self._sum_from(first)
        self._after_sum = False
        return self._tested(node)

    def _tested(self, node: Node) -> Node:
        cursor = self._cursor
        if target := cursor.take(_TARGET):
            node = Chain(node, ((">=" if target[1] == "t" else "<=", whole(integer(target[2]))),))
        elif test := cursor.take(_TEST):
            self._after_sum, self._counted = True, False
            node = Chain(node, ((sign_of(test[1]), self.sum()),))
        if cursor.peek(_TEST):
            raise Refusal(f"{cursor.word(cursor.at)} is a second comparison. Put brackets round the first.")
        return node

    def sum(self) -> Node:
        """An expression short of any comparison."""
        return self._sum_from(self._product())

    def _sum_from(self, first: Node) -> Node:
        cursor, rest = self._cursor, []
        while found := _SUM.match(cursor.text, cursor.at):
            cursor.at, self._after_sum = found.end(), True
            rest.append((found[1], self._product()))
        return Chain(first, tuple(rest)) if rest else first

    def _product(self) -> Node:
        cursor, first, rest = self._cursor, self._signed(), []
        while cursor.text[cursor.at : cursor.at + 1] not in "+-" and (sign := self._operator(_PRODUCT)):
            rest.append(("*" if sign == "x" else sign, self._signed()))
        return Chain(first, tuple(rest)) if rest else first

    def _operator(self, pattern: re.Pattern[str]) -> str | None:
        cursor = self._cursor
        if not (found := cursor.peek(pattern)):
            return None
        sign, after = found[1], cursor.text[found.end() : found.end() + 1]
        # These also begin comments: "// fire", "xmas" and "**bold**".
        if sign == "x" and after.isalpha() and not _D.match(cursor.text, found.end()):
            return None
        wordy = sign in ("//", "x") or (sign[0] == "*" and found[0][0] == " " and after.strip())
        if wordy and not self.is_operand(found.end()):
            return None
        cursor.at, self._after_sum = found.end(), True
        return sign

    def _signed(self) -> Node:
        cursor, negative = self._cursor, False
        if cursor.text[cursor.at : cursor.at + 1] in "-+ " and (signs := cursor.take(_SIGNS)):
            negative = signs[0].count("-") % 2 == 1
            self._after_sum |= negative
        node = self._atom()
        # At a plus, a minus or the end, which is most often, there is neither a label nor a power.
        if cursor.text[cursor.at : cursor.at + 1] in "+-":
            return Negative(node) if negative else node
        node = self._labelled(node)
        if self._operator(_POWER):
            self._descend()
            node = Chain(node, (("^", self._signed()),))
            self._depth -= 1
        return Negative(node) if negative else node

    def _descend(self) -> None:
        self._depth += 1
        if self._depth > limits.DEEPEST:
            raise limits.too_deep()

    def _labelled(self, node: Node) -> Node:
        labels = []
        while label := self._cursor.take(_LABEL):
            labels.append(self._cursor.raw[slice(*label.span(1))].strip())
        return Labelled(node, ", ".join(filter(None, labels))) if any(labels) else node

    def _atom(self) -> Node:
        cursor, start = self._cursor, self._cursor.at
        if number := _NUMBER.match(cursor.text, start):
            text, cursor.at = number[0], number.end()
            node = Number(arithmetic.checked(Fraction(text)) if "." in text else integer(text), text)
            return self._dice(start, node, die) if (die := _D.match(cursor.text, cursor.at)) else node
        if cursor.peek(_OPEN):
            return self._group()
        name = cursor.peek(NAME)
        if name and name[1].lower() in self._names:
            cursor.at = name.end()
            return self._expand(name[1].lower(), self._depth + 1)
        if die := cursor.peek(_D):
            return self._dice(start, Number(1, ""), die)
        if call := cursor.peek(_CALL):
            return self._call(call[1])
        raise self._no_operand(name)

    def _no_operand(self, name: re.Match[str] | None) -> Refusal:
        cursor = self._cursor
        before = cursor.text[: cursor.at].rpartition(";")[2].strip()
        if name and name[0] == "d":
            return Refusal(f"The sides are missing after {quote('d')}. Try {quote('d20')}.")
        if name and (before or name[0][0] == "@"):
            typed = quote(cursor.raw[slice(*name.span())])
            return Refusal(f"{typed} is an unknown variable. Write its number, or save it as a macro.")
        if not before:
            typed = f" in {quote(cursor.raw[cursor.at :])}" if cursor.text[cursor.at :].strip() else ""
            return NoDice(f"I found no dice{typed}. {EXAMPLE}")
        return Refusal(
            f"The {quote(before[-1])} at the end of {quote(before[-20:])} has nothing after it to roll."
            " Add a number or dice there."
        )

    def _dice(self, start: int, count: Node, found: re.Match[str]) -> Node:
        cursor, after_sum = self._cursor, self._after_sum and not self._counted
        cursor.at = found.end()
        plain, percent, fate, digits = found.groups()
        kind: Kind = "plain"
        sides: Node
        if plain or percent:
            sides = Number(int(plain or 100), plain or percent)
            if not sides.value:
                raise limits.no_sides()
        elif fate:
            kind, sides = "sparse fate" if fate == "f.1" else "fate", Number(3, fate.upper())
        elif digits:
            if len(digits) != 2 or "0" in digits:
                raise Refusal(f"{quote('dd')} takes two digits from 1 to 9, as in {quote('dd66')}.")
            kind, sides = "digits", Number(int(digits), f"d{digits}")
        else:
            sides = Brackets(self._only(self._list()[0]))
        if isinstance(count, Number) and not isinstance(count.value, int):
            raise Refusal(f"The number of dice must be whole, and {quote(count.text)} is not.")
        dice = Dice(count, sides, kind)
        if cursor.text[cursor.at : cursor.at + 1] in "+-":
            return dice
        top = terms.top_face(dice)
        written = suffixes.scan(cursor, top, self.is_operand)
        if not written:
            return dice
        node = terms.finish_dice(cursor, start, dice, top, written, after_sum)
        self._counted |= isinstance(node, Dice) and node.handling.tally is not None
        return node

    def _only(self, parts: list[Node]) -> Node:
        if len(parts) != 1:
            raise Refusal(f"A die's sides are one value, as in {quote('2d(3*4)')}.")
        return parts[0]

    def _list(self) -> tuple[list[Node], bool]:
        """What a pair of brackets holds, and whether it has a comma."""
        cursor, parts, comma = self._cursor, [], False
        opened = cursor.take(_OPEN)
        assert opened
        closer = _CLOSERS[opened[0]]
        self._descend()
        while True:
            cursor.skip_spaces()
            if cursor.text.startswith(closer, cursor.at):
                break
            parts.append(self.expression())
            cursor.skip_spaces()
            if cursor.text.startswith(",", cursor.at):
                cursor.at, comma = cursor.at + 1, True
            elif not cursor.text.startswith(closer, cursor.at):
                where = f"before {cursor.word(cursor.at)}" if cursor.at < len(cursor.text) else "at the end"
                raise Refusal(f"A {quote(opened[0])} is not closed: I expected {quote(closer)} {where}.")
        if not parts:
            raise Refusal(f"Those brackets are empty. Put dice in them, as in {quote('(2d6+1)*2')}.")
        cursor.at += len(closer)
        self._depth -= 1
        return parts, comma

    def _group(self) -> Node:
        cursor, start = self._cursor, self._cursor.at
        parts, comma = self._list()
        brackets = "{}" if cursor.text[start] == "{" else "()"
        # After braces or a comma, d2 drops two. After plain brackets, it is a die.
        if brackets == "()" and not comma and (die := cursor.peek(_D)):
            return self._dice(start, Brackets(parts[0]), die)
        written = suffixes.scan(cursor, 0, self.is_operand)
        return terms.finish_group(cursor, start, Group(tuple(parts), brackets), written, single=not comma)

    def _call(self, function: str) -> Node:
        if function not in FUNCTIONS:
            raise Refusal(f"I have no function {quote(function)}. I know {', '.join(FUNCTIONS)}.")
        self._cursor.at += len(function)
        parts, _ = self._list()
        if function in arithmetic.FUNCTIONS and len(parts) > 1:
            raise Refusal(f"{quote(function)} takes one value, as in {quote(f'{function}(1d10/3)')}.")
        return Call(function, tuple(parts))
