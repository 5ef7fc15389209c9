"""A face-down deck with its discards. Cards are ids."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Self

from msgspec import Struct

from engine.chance import Chance
from engine.contract import Play, T

_Path = tuple[object, ...]


class Pile(Struct):
    cards: list[str]
    """Top card first."""
    discards: list[str] = []
    looks: int = 0
    """How often anybody has seen into it, from which an undo knows to reshuffle."""

    @classmethod
    def shuffled(cls, cards: Iterable[str], chance: Chance) -> Self:
        pile = cls(list(cards))
        chance.shuffle(pile.cards)
        return pile

    def refill(self, chance: Chance) -> bool:
        """Rebuild an empty deck from the shuffled discards. True if that happened."""
        if self.cards or not self.discards:
            return False
        self.cards, self.discards = self.discards, []
        chance.shuffle(self.cards)
        return True

    def draw(self, play: Play) -> str | None:
        return self._show(play, self.cards.pop(0)) if self.cards else None

    def peek(self, count: int, play: Play) -> tuple[str, ...]:
        return self._show(play, tuple(self.cards[:count]))

    def search(self, wanted: Callable[[str], bool], play: Play) -> str | None:
        """Take the first card that is wanted, if any is, and shuffle the rest."""
        found = self._show(play, next(filter(wanted, self.cards), None))
        if found is not None:
            self.cards.remove(found)
        play.chance.shuffle(self.cards)
        return found

    def _show(self, play: Play, seen: T) -> T:
        self.looks += 1
        return play.uncover(seen)


def reshuffle(restored: object, present: object, chance: Chance) -> None:
    """Shuffle each pile of `restored` that gets cards back, or has been looked at since."""
    later = dict(_piles(present))
    for path, pile in _piles(restored):
        now = later.get(path)
        if now is None or now.looks != pile.looks or Counter(pile.cards) - Counter(now.cards):
            chance.shuffle(pile.cards)


def _piles(value: object, path: _Path = ()) -> Iterator[tuple[_Path, Pile]]:
    parts: Iterable[tuple[object, object]] = ()
    if isinstance(value, Pile):
        yield path, value
    elif isinstance(value, Struct):
        parts = ((name, getattr(value, name)) for name in value.__struct_fields__)
    elif isinstance(value, dict):
        parts = value.items()
    elif isinstance(value, list | tuple):
        parts = enumerate(value)
    for key, part in parts:
        yield from _piles(part, (*path, key))
