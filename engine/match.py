"""One game in memory. The host, the simulator and the verifier all make their moves through it."""

from typing import Any, Self

from msgspec import Raw, Struct

from engine import codec
from engine.chance import Chance
from engine.contract import AnyRules, Event, Outcome, Play, Question, Setup
from engine.errors import Refusal
from engine.piles import reshuffle


class Answer(Struct, frozen=True, tag="answer", tag_field="move"):
    seat: int
    question: str
    """The question's key."""
    choice: str


class Command(Struct, frozen=True, tag="command", tag_field="move"):
    seat: int | None
    order: Raw


class Adjust(Struct, frozen=True, tag="adjust", tag_field="move"):
    """One of the game's declared adjustments, made by the GM."""

    what: str
    seat: int
    value: str = ""


class Undo(Struct, frozen=True, tag="undo", tag_field="move"):
    """Goes back to the state before the last `moves` moves that still stand."""

    moves: int


Move = Answer | Command | Adjust | Undo


class Result(Struct, frozen=True):
    events: list[Event]
    used_chance: bool
    revealed: bool
    """True if the move showed anybody something that was hidden."""


class Match:
    """A move that raises can leave `state` half changed, so the host plays on a copy."""

    def __init__(
        self, rules: AnyRules, state: Any, chance: Chance, questions: tuple[Question, ...] | None = None
    ) -> None:
        self.rules = rules
        self.state = state
        self.chance = chance
        self.questions = self._ask() if questions is None else questions

    @classmethod
    def start(cls, rules: AnyRules, setup: Setup, chance: Chance) -> tuple[Self, Result]:
        play, counter = Play(chance), chance.counter
        match = cls(rules, rules.start(setup, play), chance)
        return match, _result(play, counter)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    def restore(self, earlier: Any) -> Result:
        """Carry out an `Undo`. Chance goes on from where it is, so no roll comes again."""
        play, counter = Play(self.chance), self.chance.counter
        reshuffle(earlier, self.state, self.chance)
        self.state = earlier
        self.questions = self._ask()
        return _result(play, counter)

    def make(self, move: Move) -> Result:
        play, counter = Play(self.chance), self.chance.counter
        if isinstance(move, Command):
            self.rules.obey(self.state, move.seat, codec.load_order(self.rules, move.order), play)
        elif isinstance(move, Undo):
            raise TypeError("an undo needs the state to restore")
        elif isinstance(move, Adjust):
            if all(adjustment.id != move.what for adjustment in self.rules.adjustments):
                raise Refusal(f"{self.rules.title} has no such adjustment.")
            self.rules.adjust(self.state, move.what, move.seat, move.value, play)
        else:
            question = next(
                (q for q in self.questions if (q.seat, q.key) == (move.seat, move.question)), None
            )
            choice = question.choice(move.choice) if question else None
            if question is None or choice is None:
                raise Refusal("That is not one of the choices now.")
            self.rules.apply(self.state, question, choice, play)
        self.questions = self._ask()
        return _result(play, counter)

    def _ask(self) -> tuple[Question, ...]:
        return () if self.outcome else tuple(self.rules.questions(self.state))


def _result(play: Play, counter: int) -> Result:
    return Result(play.events, used_chance=play.chance.counter != counter, revealed=play.uncovered)
