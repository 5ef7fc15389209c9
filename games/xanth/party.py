"""Companions and Aid: gaining them, losing them, and keeping to the limits."""

from collections.abc import Iterable, Iterator
from typing import Literal

from engine.contract import Choice, Question
from engine.steps import Ask
from games.xanth import events
from games.xanth.movement import delay
from games.xanth.state import MOST_AID, MOST_COMPANIONS, Race

PASS = "no_aid"
"""The choice to play no Aid. No card id has an underscore."""


def card_choices(race: Race, action: str, cards: Iterable[str]) -> tuple[Choice, ...]:
    return tuple(
        Choice(card, f"{action} {race.card(card).name} (+{race.card(card).power})") for card in cards
    )


def gain(race: Race, card: str) -> None:
    if race.card(card).type == "aid":
        race.hero.aid.append(card)
        if len(race.hero.aid) > MOST_AID:
            race.then(DiscardExcess("aid"))
    else:
        race.hero.companions.append(card)
        if len(race.hero.companions) > MOST_COMPANIONS:
            race.then(DiscardExcess("companion"))


class DiscardExcess(Ask[Race], frozen=True, tag="discard-excess"):
    """Over a limit, the owner picks what goes. The new card is allowed."""

    kind: Literal["aid", "companion"]

    def held(self, race: Race) -> list[str]:
        return race.hero.aid if self.kind == "aid" else race.hero.companions

    def ask(self, race: Race) -> Iterator[Question]:
        limit = f"{MOST_AID} Aid cards" if self.kind == "aid" else f"{MOST_COMPANIONS} Companions"
        choices = card_choices(race, "Discard", self.held(race))
        yield Question(race.seat, "discard", f"you can keep only {limit}. Which one goes?", choices)

    def answer(self, race: Race, seat: int, choice: str) -> None:
        race.discard(choice, self.held(race))
        race.tell(events.Parted(seat, choice, "limit"))


def suffer_lethal(race: Race) -> None:
    """A lost Lethal Challenge takes a Companion, or a turn from a hero who has none."""
    match race.hero.companions:
        case []:
            delay(race, race.seat)
        case [only]:
            LoseCompanion().answer(race, race.seat, only)
        case _:
            race.then(LoseCompanion())


class LoseCompanion(Ask[Race], frozen=True, tag="lose-companion"):
    def ask(self, race: Race) -> Iterator[Question]:
        choices = card_choices(race, "Lose", race.hero.companions)
        yield Question(race.seat, "lose", "that defeat costs you a Companion. Which one?", choices)

    def answer(self, race: Race, seat: int, choice: str) -> None:
        race.discard(choice, race.hero.companions)
        race.tell(events.Parted(seat, choice, "lethal"))


def _fallen(race: Race) -> list[str]:
    return [card for card in race.board.deck.discards if race.card(card).type == "companion"]


def heal(race: Race) -> None:
    """Healing takes any Companion from the shared discards."""
    match _fallen(race):
        case []:
            race.tell(events.FoundNothing("discards"))
        case [only]:
            Heal().answer(race, race.seat, only)
        case _:
            race.then(Heal())


class Heal(Ask[Race], frozen=True, tag="heal"):
    def ask(self, race: Race) -> Iterator[Question]:
        choices = card_choices(race, "Heal", _fallen(race))
        yield Question(race.seat, "heal", "pick a fallen Companion to join you.", choices)

    def answer(self, race: Race, seat: int, choice: str) -> None:
        race.board.deck.discards.remove(choice)
        race.tell(events.Healed(seat, choice))
        gain(race, choice)
