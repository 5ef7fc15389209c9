"""Rules written as a stack of named steps, so that a game can be saved in the middle of a turn."""

import operator
from collections.abc import Iterable
from functools import reduce
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from engine.chance import Chance
from engine.contract import Choice, Content, Event, Play, Question, Rules, View

Board = TypeVar("Board")
S = TypeVar("S")
T = TypeVar("T")


class Step(Struct, Generic[S], frozen=True, omit_defaults=True, tag_field="step"):
    """Something still to be resolved. Each subclass has a tag that never changes."""


class Act(Step[S], frozen=True):
    """A step that needs nobody."""

    def resolve(self, scene: S, /) -> None:
        raise NotImplementedError


class Ask(Step[S], frozen=True):
    """A step that waits for an answer. To wait for more, `answer` puts a step back on the stack."""

    def ask(self, scene: S, /) -> Iterable[Question]:
        raise NotImplementedError

    def answer(self, scene: S, seat: int, choice: str, /) -> None:
        raise NotImplementedError


class Position(Struct, Generic[Board, T]):
    """The whole state of a game: what lies on the table, and the steps to come, last one first."""

    board: Board
    steps: list[T]


class Scene(Generic[Content, Board]):
    """What a step works on. A game's subclass adds helpers in the game's own words."""

    play: Play
    """Unset while questions are asked, which must not roll dice or tell events."""

    def __init__(self, content: Content, position: Position[Board, Any]) -> None:
        self.content = content
        self.board = position.board
        self.steps: list[Step[Any]] = position.steps

    @property
    def chance(self) -> Chance:
        return self.play.chance

    def tell(self, event: Event) -> None:
        self.play.tell(event)

    def then(self, *steps: Step[Any]) -> None:
        """Do `steps` next, in the order given, ahead of whatever was waiting."""
        self.steps.extend(reversed(steps))

    def run(self) -> None:
        """Resolve steps until one needs an answer, or none is left."""
        while self.steps and isinstance(step := self.steps[-1], Act):
            self.steps.pop()
            step.resolve(self)


class StepRules(Rules[Content, Position[Board, Any], View]):
    """A rule set whose questions and their effects live in steps."""

    scene_type: ClassVar[type[Scene[Any, Any]]]

    def begin(self, board: Board, play: Play, *steps: Step[Any]) -> Position[Board, Any]:
        position: Position[Board, Any] = Position(board, [])
        scene = self.scene(position, play)
        scene.then(*steps)
        scene.run()
        return position

    def scene(self, state: Position[Board, Any], play: Play) -> Any:
        """The game's own scene, ready for a move. Finish the move with its `run`."""
        scene = self.scene_type(self.content, state)
        scene.play = play
        return scene

    def questions(self, state: Position[Board, Any]) -> Iterable[Question]:
        if not state.steps:
            return ()
        step: Ask[Any] = state.steps[-1]
        return step.ask(self.scene_type(self.content, state))

    def apply(self, state: Position[Board, Any], question: Question, choice: Choice, play: Play) -> None:
        scene = self.scene(state, play)
        state.steps.pop().answer(scene, question.seat, choice.id)
        scene.run()


def tagged(base: type, *modules: ModuleType) -> Any:
    """The union of the subclasses of `base` in `modules` that have a tag of their own.

    A subclass without one would be stored under its class name, where a rename would strand
    saved games, so it is left out and fails the shared suite as soon as it is loaded.
    """
    kinds = {
        kind: None
        for module in modules
        for kind in vars(module).values()
        if isinstance(kind, type) and issubclass(kind, base) and issubclass(kind, Struct)
        if kind.__struct_config__.tag != kind.__name__
    }
    return reduce(operator.or_, kinds)


def position_type(board: type, *modules: ModuleType) -> Any:
    """The stored type of a game whose steps are defined in `modules`."""
    generic: Any = Position
    return generic[board, tagged(Step, *modules)]
