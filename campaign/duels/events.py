"""What happens in a duel."""

from typing import Literal

from campaign.core.content import TableContent
from campaign.core.values import Money
from campaign.duels.state import Contest
from decks import built_in
from decks.content import Card, Deck
from engine.contract import Event
from engine.dice.facts import RollResult
from engine.prose import strong, who

Ending = Literal["declined", "withdrawn", "called off", "conceded", "won"]

PICKS = ("Rock", "Paper", "Scissors")
"""Each beats the one before it."""
CONTESTS: dict[Contest, str] = {
    "roll": "opposed rolls",
    "picks": "rock, paper, scissors",
    "cards": "high card",
}


def playing_cards() -> tuple[Card, ...]:
    """High card uses a pack of its own, so that it disturbs no deck on the table."""
    return next(deck for deck in built_in.of_kind(Deck) if deck.name == built_in.STANDARD).cards


class DuelEvent(Event, frozen=True):
    ticket: int


class Challenged(DuelEvent, frozen=True, tag="challenged"):
    challenger: int
    rival: int

    def tell(self, content: TableContent) -> str:
        return f"⚔️ {who(self.challenger)} challenges {who(self.rival)} to a duel."


class Accepted(DuelEvent, frozen=True, tag="accepted"):
    seat: int

    def tell(self, content: TableContent) -> str:
        return f"⚔️ {who(self.seat)} accepts."


class Struck(DuelEvent, frozen=True, tag="struck"):
    seat: int
    roll: RollResult

    def tell(self, content: TableContent) -> str:
        return f"🎲 {who(self.seat)} rolls {self.roll}"


class Cut(DuelEvent, frozen=True, tag="cut"):
    seat: int
    card: int

    def tell(self, content: TableContent) -> str:
        return f"🃏 {who(self.seat)} draws the {strong(playing_cards()[self.card].name)}."


class Ready(DuelEvent, frozen=True, tag="ready"):
    seat: int

    def tell(self, content: TableContent) -> str:
        return f"🤫 {who(self.seat)} has picked."


class Picked(DuelEvent, frozen=True, tag="picked"):
    seat: int
    pick: int

    def tell(self, content: TableContent) -> str:
        return f"{'✊✋✌'[self.pick]} {who(self.seat)} picks {strong(PICKS[self.pick])}."


class RoundOver(DuelEvent, frozen=True, tag="round-over"):
    winner: int | None

    def tell(self, content: TableContent) -> str:
        return "A tie. Go again." if self.winner is None else f"{who(self.winner)} takes the round."


class DuelOver(DuelEvent, frozen=True, tag="duel-over"):
    in_recap = True
    ending: Ending
    seat: int
    """Who won or, if nobody did, who ended it."""
    pot: Money | None = None
    score: tuple[int, int] | None = None

    def tell(self, content: TableContent) -> str:
        if self.ending in ("won", "conceded"):
            how = " by concession" if self.ending == "conceded" else ""
            score = f" {self.score[0]}–{self.score[1]}" if self.score else ""
            takes = f", and takes the pot of {self.pot.bold}" if self.pot else ""
            return f"🏆 {who(self.seat)} wins the duel{score}{how}{takes}."
        verb = {"declined": "declines", "withdrawn": "withdraws from", "called off": "calls off"}[self.ending]
        return f"🏳️ {who(self.seat)} {verb} the duel.{' What was staked goes back.' if self.pot else ''}"
