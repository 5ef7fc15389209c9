"""One game in memory. The host, the simulator and the verifier all make their moves through it."""

from typing import Annotated, Any, Self

from msgspec import Meta, Raw, Struct

from engine import codec
from engine.chance import Chance
from engine.contract import AnyRules, AnyRuleSet, Event, Outcome, Play, Question, Rules, Setup
from engine.errors import Refusal
from engine.piles import reshuffle


class Answer(Struct, frozen=True, tag="answer", tag_field="move"):
    seat: int
    question: str
    """The question's key."""
    choice: str


class Command(Struct, frozen=True, omit_defaults=True, tag="command", tag_field="move"):
    seat: int | None
    order: Raw
    seed: Annotated[str, Meta(pattern="^([0-9a-f]{64})?$")] = ""
    """If given, this move and those after it draw on that seed, from its start."""


class Adjust(Struct, frozen=True, tag="adjust", tag_field="move"):
    """One of the game's declared adjustments, made by the GM."""

    what: str
    seat: int
    value: str = ""


class Undo(Struct, frozen=True, omit_defaults=True, tag="undo", tag_field="move"):
    """Goes back to the state before the last `moves` moves that still stand."""

    moves: int


Move = Answer | Command | Adjust | Undo


class Checkpoint(Struct, frozen=True, omit_defaults=True):
    """What a move took from rules that can no longer be replayed, in the shape of the move's own version."""

    state: Raw = Raw()
    """The state that it was made on, if it is the first move since the upgrade."""
    counter: int = 0
    restored: Raw = Raw()
    """The state that it went back to, if it is an undo across the upgrade."""


class Result(Struct, frozen=True):
    events: list[Event]
    used_chance: bool
    revealed: bool
    """True if the move showed anybody something that was hidden."""


def referee(rules: AnyRuleSet) -> AnyRules:
    """`rules`, for something that only a refereed game can do."""
    if not isinstance(rules, Rules):
        raise Refusal(f"That is for refereed games. {rules.info.title} has no turns of its own.")
    return rules


class Match:
    """A move that raises can leave `state` half changed, so the host plays on a copy."""

    def __init__(
        self, rules: AnyRuleSet, state: Any, chance: Chance, questions: tuple[Question, ...] | None = None
    ) -> None:
        self.rules = rules
        self.state = state
        self.chance = chance
        self.questions = self._ask() if questions is None else questions

    @classmethod
    def start(cls, rules: AnyRuleSet, setup: Setup, chance: Chance) -> tuple[Self, Result]:
        play, counter = Play(chance), chance.counter
        match = cls(rules, rules.start(setup, play), chance)
        return match, _result(play, counter)

    @property
    def outcome(self) -> Outcome | None:
        return self.rules.outcome(self.state)

    @property
    def turn(self) -> tuple[int, int | None]:
        """The round, and whose turn it is if the rules say."""
        return self.rules.round(self.state), self.rules.turn(self.state)

    def restore(self, earlier: Any) -> Result:
        """Carry out an `Undo`. Chance goes on from where it is, so no roll comes again."""
        play, counter = Play(self.chance), self.chance.counter
        reshuffle(earlier, self.state, self.chance)
        self.rules.after_undo(earlier, self.state, play)
        self.state = earlier
        self.questions = self._ask()
        return _result(play, counter)

    def make(self, move: Move) -> Result:
        if isinstance(move, Command) and move.seed:
            self.chance = Chance(move.seed)
        play, counter = Play(self.chance), self.chance.counter
        if isinstance(move, Command):
            self.rules.obey(self.state, move.seat, codec.load_order(self.rules, move.order), play)
        elif isinstance(move, Undo):
            raise TypeError("an undo needs the state to restore")
        elif isinstance(move, Adjust):
            rules = referee(self.rules)
            if all(adjustment.id != move.what for adjustment in rules.adjustments):
                raise Refusal(f"{rules.info.title} has no such adjustment.")
            rules.adjust(self.state, move.what, move.seat, move.value, play)
        else:
            question = next(
                (q for q in self.questions if (q.seat, q.key) == (move.seat, move.question)), None
            )
            choice = question.choice(move.choice) if question else None
            if question is None or choice is None:
                raise Refusal("That is not one of the choices now.")
            referee(self.rules).apply(self.state, question, choice, play)
        self.questions = self._ask()
        return _result(play, counter)

    def _ask(self) -> tuple[Question, ...]:
        return () if self.outcome else tuple(self.rules.questions(self.state))


def _result(play: Play, counter: int) -> Result:
    return Result(play.events, used_chance=play.chance.counter != counter, revealed=play.uncovered)
