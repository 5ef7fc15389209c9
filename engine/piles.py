"""A face-down deck with its discards. Cards are ids."""

from collections.abc import Callable, Iterable
from typing import Self

from msgspec import Struct

from engine.chance import Chance
from engine.contract import Play


class Pile(Struct):
    cards: list[str]
    """Top card first."""
    discards: list[str] = []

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
        return play.uncover(self.cards.pop(0)) if self.cards else None

    def peek(self, count: int, play: Play) -> tuple[str, ...]:
        return play.uncover(tuple(self.cards[:count]))

    def search(self, wanted: Callable[[str], bool], play: Play) -> str | None:
        """Take the first card that is wanted, if any is, and shuffle the rest."""
        found = play.uncover(next(filter(wanted, self.cards), None))
        if found is not None:
            self.cards.remove(found)
        play.chance.shuffle(self.cards)
        return found
