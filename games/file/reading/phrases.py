"""Parsing one phrase. The file's own names are words of the language, so the parser leads the lexer."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from lark import Lark, Token, Tree, UnexpectedToken

from engine.prose import listing
from games.file.reading.source import Node, near, quote

Branch = Tree[Token]
Key = tuple[str, ...]

MOST_READINGS = 300
"""How many ways of cutting one phrase into words are tried."""
NAMES = {
    "COUNTER": "a counter or skill", "DECK": "a deck", "TABLE": "a table", "SHOP": "a shop",
    "PLACE": "a place", "KIND": "a card or type", "OPTION": "an option", "ACTION": "an action",
}  # fmt: skip

_WORD = re.compile(r"[0-9]*[dD][0-9]+\b|[0-9]+|[^\W\d_][\w'’]*|\S")
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_SPELT.split())}
_IRREGULAR = {"has": "hav", "are": "is", "one": "one", "the": "the"}
_FILLERS = ("the", "your")


def stem(word: str) -> str:
    """The same for 'ally' and 'allies', or 'miss' and 'misses'."""
    if (word := word.casefold()) in _IRREGULAR or len(word) < 3:
        return _IRREGULAR.get(word, word)
    word = word.removesuffix("" if word.endswith("ss") else "s").removesuffix("e")
    return re.sub("i$", "y", word)


def key_of(text: str) -> Key:
    return tuple(map(stem, _WORD.findall(text)))


class Vocabulary:
    """Words by their first stem, each with its terminal and its spelling."""

    def __init__(self) -> None:
        self.words: defaultdict[str, list[tuple[Key, str, str]]] = defaultdict(list)
        self.spellings: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def add(self, terminal: str, spelling: str) -> None:
        if spelling not in self.spellings[terminal] and (key := key_of(spelling)):
            self.spellings[terminal][spelling] = None
            self.words[key[0]].append((key, terminal, spelling))
            if terminal in NAMES and key[0] == "the" and len(key) > 1:
                self.words[key[1]].append((key[1:], terminal, spelling))


@cache
def _language() -> tuple[Lark, Vocabulary]:
    grammar = files(__package__).joinpath("grammar.lark").read_text(encoding="utf-8")
    starts = ["effect", "condition", "abilities", "goal", "ranks", "amount"]
    parser, keywords = (
        Lark(grammar, parser="lalr", lexer="basic", start=starts, propagate_positions=True),
        Vocabulary(),
    )
    # A word with fewer spellings is the more particular, so it is tried first.
    for terminal in sorted(
        parser.terminals, key=lambda each: (each.pattern.value.count("|"), each.pattern.value)
    ):
        for spelling in terminal.pattern.value.split("|"):
            keywords.add(terminal.name, spelling)
    return parser, keywords


class _Reading(NamedTuple):
    at: int
    tokens: tuple[Token, ...]


class _Phrase:
    def __init__(self, text: str, names: Vocabulary, start: str) -> None:
        self.text, self.names, self.start = text, names, start
        self.words = list(_WORD.finditer(text))
        self.stems = tuple(stem(word[0]) for word in self.words)
        self.parser, self.keywords = _language()
        self.furthest, self.stuck = -1, list[_Reading]()

    def parse(self) -> Branch | None:
        waiting = [_Reading(0, ())]
        for _ in range(MOST_READINGS):
            if not waiting:
                break
            try:
                return self._follow(waiting.pop(), waiting)
            except (UnexpectedToken, LookupError):
                continue
        return None

    def _fed(self, tokens: tuple[Token, ...]) -> Any:
        parser = self.parser.parse_interactive("", self.start)
        for token in tokens:
            parser.feed_token(token)
        return parser

    def _follow(self, reading: _Reading, waiting: list[_Reading]) -> Branch:
        """Go on with the likeliest word each time, and leave the others waiting."""
        parser = self._fed(reading.tokens)
        while True:
            if reading.at > self.furthest:
                self.furthest, self.stuck = reading.at, []
            if reading.at == self.furthest:
                self.stuck.append(reading)
            if reading.at == len(self.words):
                tree: Branch = parser.feed_token(Token("$END", ""))
                return tree
            allowed = parser.choices()
            found = [(size, token) for size, token in self._words_at(reading.at) if token.type in allowed]
            found.sort(key=lambda each: -each[0])
            ways = [_Reading(reading.at + size, (*reading.tokens, token)) for size, token in found]
            if self.stems[reading.at] in _FILLERS:
                ways.append(_Reading(reading.at + 1, reading.tokens))
            waiting += reversed(ways[1:])
            reading = ways[0]
            if found:
                parser.feed_token(reading.tokens[-1])

    def _words_at(self, at: int) -> Iterator[tuple[int, Token]]:
        word = self.words[at][0].casefold()
        if word == "," and self._goes_on_about_them(at):
            yield 2, self._token("AND", "and", at, 2)
        if word == "," and self._lists_actions(at):
            yield 1, self._token("OR", "or", at, 1)
        if self.stems[at : at + 2] == ("a", stem("die")):
            yield 2, self._token("DICE", "1d6", at, 2)
        # A name that is written as the file declares it comes before a keyword, and any other after.
        names, keywords = (
            [
                each
                for each in known.words.get(self.stems[at], ())
                if self.stems[at : at + len(each[0])] == each[0]
            ]
            for known in (self.names, self.keywords)
        )
        exact = [each for each in names if self.text.startswith(each[2], self.words[at].start())]
        for key, terminal, spelling in dict.fromkeys([*exact, *keywords, *names]):
            yield len(key), self._token(terminal, spelling, at, len(key))
        if re.fullmatch("[0-9]{1,9}", word) or word in _NUMBERS:
            yield 1, self._token("NUMBER", str(_NUMBERS.get(word, word)), at, 1)
        elif re.fullmatch("[0-9]{0,9}d[0-9]{1,9}", word):
            yield 1, self._token("DICE", word, at, 1)

    def _goes_on_about_them(self, at: int) -> bool:
        """In 'a rival loses 1 gold, then moves back 2', the s of 'moves' says that it is still the rival."""
        joint, verb = [*(word[0] for word in self.words[at + 1 : at + 3]), "", ""][:2]
        return (
            joint in ("then", "and")
            and verb.islower()
            and verb.endswith("s")
            and verb not in ("miss", "pass")
        )

    def _lists_actions(self, at: int) -> bool:
        """True for the comma in 'Walk, Run or Rest'."""
        actions = "|".join(map(re.escape, self.names.spellings.get("ACTION", ())))
        rest = self.text[self.words[at].start() :]
        return bool(actions and re.match(f"(?i)(?:, (?:{actions})){{1,9}},? or ", rest))

    def _token(self, terminal: str, value: str, at: int, size: int) -> Token:
        start, end = self.words[at].start(), self.words[at + size - 1].end()
        return Token(terminal, value, start, 1, start + 1, 1, end + 1, end)

    def complaint(self) -> str:
        allowed = sorted(
            {terminal for reading in self.stuck[:8] for terminal in self._fed(reading.tokens).accepts()}
        )
        names = [name for terminal in allowed for name in self.names.spellings.get(terminal, ())]
        keywords = [word for terminal in allowed for word in self.keywords.spellings.get(terminal, ())]
        wanted = [NAMES[terminal] for terminal in allowed if terminal in NAMES]
        wanted += ["a number"] * ("NUMBER" in allowed)
        firsts = [next(iter(self.keywords.spellings[t])) for t in allowed if t in self.keywords.spellings]
        wanted += map(quote, firsts) if len(firsts) <= 6 else []
        expected = f" I expected {listing(wanted, 'or')}." if wanted and len(firsts) <= 6 else ""
        if self.furthest == len(self.words):
            return f"{quote(self.text)} stops too soon.{expected}"
        rest = self.words[self.furthest :]
        guesses = (self.text[rest[0].start() : word.end()] for word in reversed(rest[:4]))
        advice = next(filter(None, (near(guess, names + keywords) for guess in guesses)), "")
        advice = advice or near(rest[0][0], names)
        if any(self.stems[self.furthest] in known.words for known in (self.names, self.keywords)):
            # It is a real word in the wrong place, and no slip of the fingers.
            advice = ""
        if rest[0][0] == "," or (self.furthest and self.words[self.furthest - 1][0] == "," and not advice):
            advice = " After a comma, put “then” or “or”."
        before = self.text[: rest[0].start()].strip()
        after = f" after {quote(before if len(before) < 40 else '…' + before[-38:])}" if before else ""
        known = f" This file has {listing(map(quote, names))}." if expected and 0 < len(names) <= 6 else ""
        fallback = expected + known or " The reference lists the phrases."
        return f"I cannot read {quote(self.text[rest[0].start() :])}{after}.{advice or fallback}"


def parse(node: Node, names: Vocabulary, start: str) -> Branch:
    if not node.text():
        raise node.wrong("this is empty. If nothing is to happen, write “nothing”.")
    phrase = _Phrase(node.text(), names, start)
    tree = phrase.parse()
    if tree is None:
        raise node.wrong(phrase.complaint())
    return tree
