"""A file as nested text in which every value knows where it was written. Nothing is read as a number yet."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from decks.names import did_you_mean
from engine.errors import Refusal
from engine.prose import count, listing, one_line, shorten
from formats.files import trees
from formats.sheet import Fault

LARGEST_FILE = 256 * 1024
MOST_VALUES = 20_000
MOST_TOLD = 20


class Mistake(Exception):
    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def __str__(self) -> str:
        return f"{self.place[0].upper()}{self.place[1:]}: {self.cause}" if self.place else self.cause


class Mistakes:
    """Collects what is wrong with a file, so that a designer hears of it all at once."""

    def __init__(self) -> None:
        self.found: list[Mistake] = []

    @contextmanager
    def noted(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self.found.append(mistake)
            if len(self.found) >= 5 * MOST_TOLD:
                self.stop()

    def stop(self) -> None:
        """Refuse the file if anything has been found."""
        if self.found:
            ordered = sorted(self.found, key=lambda m: [int(n) for n in re.findall("[0-9]{1,9}", m.place)])
            lines = list(dict.fromkeys(map(str, ordered)))
            more = ["There are more after those."] * (len(lines) > MOST_TOLD)
            raise Refusal(
                "\n".join([f"That game has {count(len(lines), 'mistake')}.", *lines[:MOST_TOLD], *more])
            )


def quote(text: str) -> str:
    return f"“{shorten(text, 50)}”"


def near(typed: str, known: Iterable[str]) -> str:
    return did_you_mean(typed, known, quote)


class Node(NamedTuple):
    place: str
    value: "str | list[Node] | dict[str, Node]"

    def wrong(self, cause: str) -> Mistake:
        return Mistake(self.place, cause)

    def text(self, longest: int = 400) -> str:
        if not isinstance(self.value, str):
            raise self.wrong("I expected words here. If they hold a colon, put them in quotes.")
        if len(self.value) > longest:
            raise self.wrong(f"{quote(self.value)} is too long. The limit here is {longest} characters.")
        return self.value

    def number(self, least: int, most: int) -> int:
        text = self.text()
        if not re.fullmatch("[-+]?[0-9]{1,9}", text) or not least <= int(text) <= most:
            raise self.wrong(f"I expected a whole number from {least} to {most}, not {quote(text)}.")
        return int(text)

    def one_of(self, *words: str) -> Any:
        if (word := self.text().casefold()) not in words:
            raise self.wrong(f"{quote(self.text())} is not {listing(words, 'or')}.{near(word, words)}")
        return word

    def flag(self) -> bool:
        return self.one_of("yes", "no", "true", "false") in ("yes", "true")

    def items(self, most: int = 50) -> "list[Node]":
        """One value stands for a list of one."""
        items = self.value if isinstance(self.value, list) else [self] if self.value else []
        if len(items) > most:
            raise self.wrong(f"this list has {len(items)} entries, and the limit is {most}.")
        return items

    def named(self, most: int = 50) -> "dict[str, Node]":
        if not self.value:
            return {}
        if not isinstance(self.value, dict):
            raise self.wrong(
                "I expected names here, each with a colon and a space after it, and then its value."
            )
        if len(self.value) > most:
            raise self.wrong(f"there are {len(self.value)} entries here, and the limit is {most}.")
        return self.value

    def fields(self, known: Iterable[str], mistakes: Mistakes) -> "dict[str, Node]":
        """The values that are filled in, under their keys in lower case."""
        found, known = {}, list(known)
        for key, node in self.named().items():
            with mistakes.noted():
                if key.casefold() not in known:
                    advice = near(key, known) or f" It can have {listing(known)}."
                    raise node.wrong(f"I do not know {quote(key)} here.{advice}")
                if node.value:
                    found[key.casefold()] = node
        return found


def from_yaml(text: str) -> Node:
    try:
        roots = _nodes(trees.yaml_documents(text, MOST_VALUES, plain=True))
    except Fault as fault:
        raise Mistake(fault.place, fault.cause) from fault
    if len(roots) > 1:
        raise roots[1].wrong("a second document begins here. Take out the line of three dashes.")
    return roots[0] if roots else Node("line 1", "")


def _nodes(branch: list[trees.Tree] | trees.Branch) -> list[Node]:
    def value_of(tree: trees.Tree) -> str | list[Node] | dict[str, Node]:
        if isinstance(tree, dict):
            return dict(zip(map(one_line, tree), _nodes(tree), strict=True))
        return one_line(tree) if isinstance(tree, str) else _nodes(tree)

    values = branch.values() if isinstance(branch, dict) else branch
    return [Node(place, value_of(tree)) for place, tree in zip(trees.places(branch), values, strict=True)]
