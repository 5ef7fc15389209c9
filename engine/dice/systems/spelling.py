"""Finds a system, and its arguments, in typed text."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple

import msgspec

from engine.dice.reading.cursor import fold, integer, quote
from engine.dice.systems.model import System
from engine.dice.systems.rules import Rules
from engine.errors import Refusal
from engine.prose import listing

Lookup = Callable[[str], int | None]
"""The number that a macro of this name stands for, if it is one."""

_SLOT = re.compile(r"\{([a-z][a-z0-9_]*)(?:=(-?[0-9]{1,6}))?\}")
_VALUE = r"([0-9]++|(?<= )@?[^\W\d]\w*+)"
_NOT_DICE = r"(?!d[0-9%]|\.[0-9])"
_ENDS = re.compile(r"(?![\w%])")
_TARGET_WORDS = ("vs", "vs.", "versus", "against", "dc", "tn", "target", "difficulty", "diff")


class Spelling:
    """`coc {skill}` takes a number, and `bonus{extra=1}` adds 1 to an argument. A space may be left out."""

    def __init__(self, template: str) -> None:
        pieces = _SLOT.split(fold(template).strip())
        self.slots: list[str] = []
        self.fixed: dict[str, int] = {}
        self.source = _literal(pieces[0])
        for name, number, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
            if number is None:
                self.slots.append(name)
            else:
                self.fixed[name] = int(number)
            self.source += ("" if number else _VALUE) + _literal(after)
        if self.source.endswith(_VALUE):
            self.source += _NOT_DICE
        words = "".join(pieces[::3])
        if not words.strip() or "{" in words or "}" in words:
            raise Refusal(f"The spelling {quote(template)} needs a word, and only argument names in braces.")

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(self.source)

    def match(self, text: str, at: int, lookup: Lookup) -> tuple[int, dict[str, int]] | None:
        """Where it ends, and the arguments that it gives."""
        if not (found := self._pattern.match(text, at)):
            return None
        arguments = dict(self.fixed)
        for name, typed in zip(self.slots, found.groups(), strict=True):
            value = integer(typed) if typed.isdecimal() else lookup(typed.removeprefix("@"))
            if value is None:
                return None
            arguments[name] = value
        return found.end(), arguments


def _literal(text: str) -> str:
    return " *+".join(map(re.escape, re.split(" +", text)))


class Spelled:
    """A system with its spellings."""

    def __init__(self, system: System) -> None:
        self.rules = Rules(system)
        self.heads = list(map(Spelling, system.spellings))
        targets = [f"{word} {{{system.target}}}" for word in _TARGET_WORDS if system.target]
        self._options = list(map(Spelling, (*system.options, *targets)))
        for each in (*self.heads, *self._options):
            for name in {*each.slots, *each.fixed} - system.arguments.keys():
                raise Refusal(f"A spelling names {quote(name)}, which is not one of its arguments.")

    def options(self, text: str, at: int, arguments: dict[str, int], lookup: Lookup) -> int:
        """Add the options at `at` to `arguments`, up to the last that ends a word. Returns that place."""
        settled, pending = at, dict(arguments)
        while True:
            at += len(text[at:]) - len(text[at:].lstrip(" "))
            found = [hit for each in self._options if (hit := each.match(text, at, lookup))]
            if not found:
                return settled
            at, given = max(found, key=lambda each: each[0])
            target = self.rules.system.target
            if target in given and target in pending:
                raise Refusal(f"That roll has two targets, {pending[target]} and {given[target]}. Keep one.")
            for name, value in given.items():
                pending[name] = pending.get(name, 0) + value
            if _ENDS.match(text, at):
                settled = at
                arguments.update(pending)


@lru_cache(maxsize=512)
def _spelled(encoded: bytes) -> Spelled:
    return Spelled(msgspec.json.decode(encoded, type=System))


def spelled(system: System) -> Spelled:
    """Refuses a system that is not sound."""
    return _spelled(msgspec.json.encode(system))


class Found(NamedTuple):
    system: Spelled
    arguments: dict[str, int]
    end: int


class Systems:
    """The systems that typed text may name. An earlier one wins a spelling from a later one."""

    def __init__(
        self,
        systems: Iterable[System] = (),
        presets: Mapping[str, str] | None = None,
        foreign: Mapping[str, str] | None = None,
    ) -> None:
        """A macro wins over a system unless it is one of `presets`. `foreign` has a pattern for the aliases
        of each game that is known only by name."""
        self._systems: dict[str, System] = {}
        for system in systems:
            self._systems.setdefault(system.name, system)
        self.presets, self._foreign = presets or {}, foreign or {}

    def __iter__(self) -> Iterator[System]:
        return iter(self._systems.values())

    def __bool__(self) -> bool:
        return bool(self._systems)

    def __getitem__(self, name: str) -> System:
        if name not in self._systems:
            raise Refusal(f"There is no dice system called {quote(name)}. See them with /macro list.")
        return self._systems[name]

    def called(self, typed: str) -> System:
        """By its name, its title, a spelling, or a part of a title that fits no other."""
        exact = [each for each in self if typed in (each.name, each.title.lower())]
        if not exact and (found := self.find(typed, 0, lambda name: None)):
            return found.system.rules.system
        fitting = exact or [each for each in self if typed in each.title.lower()]
        if exact or len(fitting) == 1:
            return fitting[0]
        if (near := self.near(typed)) or not fitting:
            return near or self[typed]
        titles = listing([each.title for each in fitting[:6]], "or")
        raise Refusal(f"{quote(typed)} could be {titles}. Pick one from the list.")

    def __reduce__(self) -> tuple[type["Systems"], tuple[object, ...]]:
        return Systems, (tuple(self), dict(self.presets), dict(self._foreign))

    def with_own(self, own: Iterable[System]) -> "Systems":
        """These, after a server's own."""
        own = tuple(own)
        return Systems((*own, *self), self.presets, self._foreign) if own else self

    @cached_property
    def _heads(self) -> list[tuple[Spelled, Spelling]]:
        return [(each, head) for each in map(spelled, self) for head in each.heads]

    @cached_property
    def _any_head(self) -> re.Pattern[str]:
        """One try rules out every system, as it does for most rolls."""
        return re.compile(
            "|".join(head.source.replace(_VALUE, f"(?:{_VALUE[1:]}") for _, head in self._heads)
        )

    def find(self, text: str, at: int, lookup: Lookup) -> Found | None:
        """The system whose spelling, with its options, reaches furthest from `at`."""
        best = None
        if not self._any_head.match(text, at):
            return None
        for system, head in self._heads:
            if hit := head.match(text, at, lookup):
                end = system.options(text, hit[0], hit[1], lookup)
                if _ENDS.match(text, end) and (best is None or end > best.end):
                    best = Found(system, hit[1], end)
        return best

    def foreign(self, word: str) -> str | None:
        """The game of another bot's alias."""
        return next((game for game, pattern in self._foreign.items() if re.fullmatch(pattern, word)), None)

    def near(self, word: str) -> System | None:
        """The system that `word` begins to spell, as `blades` does."""
        letters = word.strip("0123456789")
        for system, head in self._heads:
            if len(letters) > 1 and head.source.removeprefix(_VALUE).lstrip(" *+").startswith(
                (f"{letters}(", f"{letters} ")
            ):
                return system.rules.system
        return None


NO_SYSTEMS = Systems()
