"""Reads a whole command: its parts, each with a label, repeats, macros and a comment."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from engine.dice import limits
from engine.dice.reading import advantage
from engine.dice.reading.comments import is_marked, read_comment
from engine.dice.reading.cursor import NAME, Ambiguous, Cursor, Meaning, fold, quote
from engine.dice.reading.leftovers import spelling_hints
from engine.dice.reading.openings import counted, minus_hints, take_label, take_repeats
from engine.dice.reading.parser import EXAMPLE, Parser
from engine.dice.reading.phrases import Phrased, Phrases, doubled
from engine.dice.reading.respelling import Audience, respelled, write_signs
from engine.dice.result import is_test
from engine.dice.systems.finding import Finder
from engine.dice.systems.reading import explain_refusal, read_check, require_clear_end
from engine.dice.systems.spelling import NO_SYSTEMS, Systems
from engine.dice.tree import Command, Dice, Judged, Macro, Node, Part
from engine.dice.vetting import checked
from engine.errors import Refusal
from engine.prose import shorten

_STARTS_PLAINLY = re.compile(r"[0-9]*d[0-9]")
_NO_EDGES: set[str] = set()
_TIMES = re.compile(r"([0-9]+)(?: ?# ?|x? +)")
_CRITICAL = re.compile(r"crit(?:ical)? +")
_NORDIC = re.compile(r"[0-9]+t[0-9]")
"""The notation reads 2t6 as a test of the number 2. Refusing that lets it be respelled."""
_ONLY_A_COMMENT = re.compile(r" *(?:$|[;#])|(?![^;#]*\b(?:adv|dis)\b) +[^\W\d]{3}")
_WORDS_THEN_SIGN = re.compile(r" +[a-z](?:[a-z0-9' ]|-(?=[a-z])(?<=[a-z]-)|\+(?= +[-+]))*+(?=[-+])")
_END_OF_PART = re.compile(r" *(?:;|$)")


def read(
    typed: str, macros: Mapping[str, str], systems: Systems = NO_SYSTEMS, *, literal: bool = False
) -> Command:
    """Parse `typed`, and check all that can be checked before rolling. In `literal` text, trailing words are
    only comments and other bots' spellings are not tried."""
    reader = _Reader(macros, systems, literal)
    parts = reader.parts(typed, 0)
    return checked(Command(tuple(parts), tuple(reader.used.items()), reader.audience))


class _Reader:
    def __init__(self, macros: Mapping[str, str], systems: Systems, literal: bool) -> None:
        self._macros = {name.lower(): text for name, text in macros.items()} if macros else {}
        self._names = frozenset(self._macros)
        self._systems, self._literal = systems, literal
        self._open: list[str] = []
        self._length = 0
        self._comments: list[str] = []
        self.used: dict[str, str] = {}
        self.audience: Audience = ""

    @property
    def _finder(self) -> Finder:
        return Finder(self._systems, self._macros, self.used)

    def parts(self, typed: str, depth: int) -> list[Part]:
        """Other spellings are tried only on text that is refused, so none changes a valid roll."""
        cursor = Cursor(typed, literal=self._literal)
        self._length += len(typed)
        if self._length > limits.LONGEST_EXPANDED:
            raise Refusal(
                f"With its macros written out, that is past the limit of {limits.LONGEST_EXPANDED:,}"
                " characters. Use fewer macros inside each other."
            )
        raw = cursor.raw
        try:
            return self._parts(cursor, depth)
        except Ambiguous:
            raise
        except Refusal as refusal:
            if self._literal:
                raise
            other, audience = respelled(raw, self._names)
            if other == raw:
                raise explain_refusal(Cursor(raw), self._names, self._systems) or refusal from None
        self.audience = self.audience or audience
        try:
            parts = self.parts(other, depth)
        except Ambiguous as doubt:
            # Whichever meaning is picked must stay as secret as this was meant to be.
            word = {"gm": "/gmroll ", "me": "/selfroll ", "": ""}[audience]
            raise Ambiguous(
                other, (Meaning(word + each.spelling, each.gloss) for each in doubt.meanings)
            ) from None
        return [replace(parts[0], hints=(*parts[0].hints, f"read as {shorten(other, 60)}")), *parts[1:]]

    def _parts(self, cursor: Cursor, depth: int) -> list[Part]:
        if not self._literal and " " in cursor.text:
            write_signs(cursor, self._names)
        parts = self._part(cursor, depth)
        while cursor.at < len(cursor.text):
            cursor.take(_END_OF_PART)
            if cursor.text[cursor.at :].strip():
                parts += self._part(cursor, depth)
            else:
                break
            if len(parts) > limits.MOST_PARTS:
                raise Refusal(f"That is past the limit of {limits.MOST_PARTS} parts. Roll the rest apart.")
        return parts

    def _part(self, cursor: Cursor, depth: int) -> list[Part]:
        cursor.skip_spaces()
        parser = Parser(cursor, self._names, self._inline, depth)
        label = take_label(cursor, self._names) if cursor.text.startswith("(", cursor.at) else ""
        noted = len(self._comments)
        if self._systems is not NO_SYSTEMS and (judged := self._system(cursor, parser, label)):
            return [judged]
        if self._names and (alone := self._macro_alone(cursor, depth)):
            return [replace(alone[0], comment=_joined(label, alone[0].comment)), *alone[1:]]
        repeats, critical, edges = 1, False, _NO_EDGES
        start = cursor.at
        if not _STARTS_PLAINLY.match(cursor.text, start) or "adv" in cursor.text or "dis" in cursor.text:
            repeats = take_repeats(cursor, parser, self._names)
            if not self._literal and cursor.peek(_NORDIC):
                raise Refusal(f"I found no dice. {EXAMPLE}")
            critical = not self._literal and "crit" not in self._names and bool(cursor.take(_CRITICAL))
            start, edges = cursor.at, advantage.take_edges(cursor, parser.is_operand)
        bonus = cursor.text.startswith(("+", "-"), cursor.at)
        root, comment = parser.expression(), ""
        hints: list[str] = []
        end = cursor.at
        if not self._literal and ("-" in cursor.text):
            hints += minus_hints(cursor.text[start:end])
        while (
            not self._literal
            and end < len(cursor.text)
            and (more := self._sum_on(cursor, parser, root, start))
        ):
            root, edges, end = more.root, edges | more.edges, cursor.at
            hints += more.hints
        if not self._literal and ("x" in cursor.text or "[" in cursor.text):
            hints += spelling_hints(fold(cursor.raw[start:end]))
        if end < len(cursor.text):
            words = self._words(cursor, root, start)
            root, comment, repeats = words.root, words.comment, counted(repeats * words.repeats)
            edges = edges | words.edges
            hints += words.hints
        if critical:
            root, hints = doubled(root), [*hints, "a critical hit, so the dice are doubled"]
        if edges or repeats > 1:
            has_dice = any(isinstance(node, Dice) for node in root.walk())
            if edges and has_dice and not bonus and advantage.leading_d20(root) is None:
                raise advantage.no_d20(cursor, min(edges), start, end, comment)
            if edges:
                root = advantage.applied(root, edges)
            elif not has_dice:
                raise Refusal(f"I found no dice to repeat {repeats} times. {EXAMPLE}")
        if label or len(self._comments) > noted:
            comment = _joined(label, comment) or _joined(*self._comments[noted:])
            del self._comments[noted:]
        return [Part(root, repeats, comment, len(edges) > 1, tuple(hints))]

    def _sum_on(self, cursor: Cursor, parser: Parser, root: Node, start: int) -> Phrased | None:
        """In `3d6 exploding + 2`, the words change the dice before them, and the sum goes on."""
        end, found = cursor.at, cursor.peek(_WORDS_THEN_SIGN)
        if not found or is_test(root) or not parser.is_operand(found.end()):
            return None
        cursor.at = end + len(found[0].rstrip())
        part = Phrases(cursor, start, end, self._systems).apply(root, " ".join(found[0].split()))
        if part.comment or part.repeats > 1:
            cursor.at = end
            return None
        part.root = parser.continued(part.root)
        return part

    def _comment(self, cursor: Cursor) -> str:
        return read_comment(
            cursor, self._names, lambda at: bool(self._systems.find(cursor.text, at, self._finder.number))
        )

    def _words(self, cursor: Cursor, root: Node, start: int) -> Phrased:
        """Take the rest of a part whose dice begin at `start`."""
        end, marked = cursor.at, is_marked(cursor)
        comment = self._comment(cursor)
        if marked or self._literal or not comment:
            return Phrased(root, comment)
        return Phrases(cursor, start, end, self._systems).apply(root, comment)

    def _system(self, cursor: Cursor, parser: Parser, label: str) -> Part | None:
        before, repeats = (cursor.raw, cursor.text, cursor.at), 1
        found = self._finder.find(cursor)
        if not found and (times := cursor.take(_TIMES)):
            found, repeats = self._finder.find(cursor), int(times[1])
        start = cursor.at
        if found and (check := read_check(cursor, parser, found[0], self._finder.number)):
            end, marked, title = cursor.at, is_marked(cursor), check.rules.system.title
            words = self._words(cursor, check, start).comment
            if words and not marked:
                require_clear_end(cursor, start, end, check, words)
            comment = _joined(label, words) or found[1]
            return Part(check, counted(repeats), f"{comment} ({title})" if comment else title)
        cursor.raw, cursor.text, cursor.at = before
        return None

    def _macro_alone(self, cursor: Cursor, depth: int) -> list[Part]:
        """A macro with repeats or several parts can only be the whole of a part."""
        name = cursor.peek(NAME) if self._names else None
        if not name or name[1].lower() not in self._names:
            return []
        if not _ONLY_A_COMMENT.match(cursor.text, name.end()):
            return []
        start, cursor.at = cursor.at, name.end()
        first, *others = self._macro(name[1].lower(), depth + 1)
        end, words = cursor.at, self._words(cursor, first.root, start)
        root, repeats = words.root, counted(first.repeats * words.repeats)
        if others and (root is not first.root or words.edges or words.repeats > 1):
            raise Refusal(
                f"The macro {quote(name[1])} makes several rolls, so words after it cannot change it."
            )
        if words.edges:
            if advantage.leading_d20(root) is None:
                raise advantage.no_d20(cursor, min(words.edges), start, end, words.comment)
            root = advantage.applied(root, words.edges)
        comment = words.comment or first.comment or name[1].lower()
        return [Part(root, repeats, comment, first.cancelled, (*first.hints, *words.hints)), *others]

    def _inline(self, name: str, depth: int) -> Node:
        part, *others = self._macro(name, depth)
        if isinstance(part.root, Judged):
            # Within a sum, a preset is the plain dice that it stands for.
            systems, self._systems = self._systems, NO_SYSTEMS
            try:
                part, *others = self._macro(name, depth)
            except Refusal:
                raise Refusal(
                    f"The macro {quote(name)} is a game's own roll, so it must come first."
                ) from None
            finally:
                self._systems = systems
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
            return self._saved(self._macros[name], depth)
        except Refusal as refusal:
            if len(self._open) > 1:
                raise
            raise Refusal(f"In the macro {quote(name)}: {refusal}") from refusal
        finally:
            self._open.pop()

    def _saved(self, typed: str, depth: int) -> list[Part]:
        """Nobody can be asked what a macro's words mean, so those in doubt are a comment."""
        try:
            return self.parts(typed, depth)
        except Ambiguous:
            literal, self._literal = self._literal, True
            try:
                first, *others = self.parts(typed, depth)
            finally:
                self._literal = literal
        return [replace(first, hints=(*first.hints, "the macro's words are only a comment")), *others]


def _joined(*comments: str) -> str:
    return ", ".join(dict.fromkeys(filter(None, comments)))
