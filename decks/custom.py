"""What a rule set adds so that it can be played with somebody's own deck."""

from collections.abc import Iterable, Iterator
from typing import Protocol, runtime_checkable

from decks.content import Deck
from engine.contract import Event


@runtime_checkable
class TakesDeck(Protocol):
    @classmethod
    def content_from(cls, deck: Deck) -> object:
        """The game's content with these cards. Refuses a deck that is invalid, or could stall a game."""

    def cards_met(self, events: Iterable[Event], /) -> Iterator[tuple[int, str]]:
        """A seat and a card's name, for each time that one met the other."""
