"""The rule set that plays any game file, as the engine sees it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from engine.chance import Chance
from engine.contract import Choice, Event, GameInfo, Outcome, Play, Question, Setup, Summary
from engine.piles import Pile
from engine.steps import Position, StepRules, position_type, tagged
from games.file import adjustments, amounts, computer, events, manual, turns, view
from games.file.design import Design
from games.file.effects import MODULES
from games.file.effects.base import Do
from games.file.loading import shipped
from games.file.state import Board, Game, Player
from games.file.view import GameView
from games.file.worth import Worth

State = Position[Board, Any]


class FileRules(StepRules[Design, Board, GameView]):
    id = "file"
    title = "A game from a file"
    blurb = "Somebody's own board game."
    manual = "Each game has its own rules, which are written from its file."
    seats = range(2, 5)
    """These are true of `standard_content`. A session goes by `info`."""
    listed = False
    version, replays_from = 2, 1
    slow = True
    """A stranger's file may use its whole budget of steps in one move."""
    adjustments = adjustments.ADJUSTMENTS

    content_type = Design
    state_type = position_type(Board, turns, *MODULES)
    event_type = tagged(Event, events)
    scene_type = Game

    @classmethod
    def standard_content(cls) -> Design:
        return shipped("salt-road").design

    @cached_property
    def info(self) -> GameInfo:
        design = self.content
        return GameInfo(
            id=design.id,
            title=design.title,
            blurb=design.about or self.blurb,
            manual=manual.manual(design),
            seats=range(design.fewest, design.most + 1),
            options=design.options,
        )

    @cached_property
    def _worth(self) -> Worth:
        return Worth(self.content)

    def start(self, setup: Setup, play: Play) -> State:
        design, first = self.content, play.chance.below(setup.seats)
        players = [Player([0] * len(design.counters)) for _ in range(setup.seats)]
        decks = [Pile.shuffled(design.full_deck(deck), play.chance) for deck in range(len(design.decks))]
        board = Board(players, [0] * len(design.counters), decks, setup.options, first, first)
        state: State = Position(board, [])
        game = self.scene(state, play)
        play.tell(events.Began(first))
        seats = game.seats_from(first)
        for number, counter in enumerate(design.counters):
            for seat in seats[:1] if counter.shared else seats:
                total, shown = amounts.roll(game, counter.start, seat)
                game.counters(seat, number)[number] = total = max(counter.least, min(counter.most, total))
                if shown:
                    play.tell(events.Changed(seat, number, total, total, shown))
        roles = map(turns.TakeRole, seats if design.roles else ())
        game.then(*roles, *(Do(design.setup, seat, seat) for seat in seats), turns.BeginTurn())
        turns.run(game)
        return state

    def apply(self, state: State, question: Question, choice: Choice, play: Play) -> None:
        game = self.scene(state, play)
        state.board.asked += 1
        state.steps.pop().answer(game, question.seat, choice.id)
        turns.run(game)

    def view(self, state: State, seat: int | None) -> GameView:
        return view.view_of(Game(self.content, state), seat)

    def describe(self, seen: GameView, /) -> Summary:
        return view.describe(self.content, seen)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.board.winners is None else Outcome(state.board.winners, state.board.finished)

    def turn(self, state: State) -> int:
        return state.board.turn

    def round(self, state: State) -> int:
        return state.board.round

    def advise(self, seen: GameView, question: Question, chance: Chance, /) -> str:
        return computer.advise(self.content, self._worth, seen, question, chance)

    def adjust(self, state: State, what: str, seat: int, value: str, play: Play) -> None:
        game = self.scene(state, play)
        adjustments.adjust(game, what, seat, value)
        turns.run(game)

    def upgrade_event(self, event: Mapping[str, Any], version: int) -> Mapping[str, Any]:
        return adjustments.upgraded_event(self.content, event)

    def suggest(self, seen: GameView, what: str, /) -> Iterable[str]:
        return adjustments.suggest(self.content, what)

    def leaders(self, state: State) -> list[int]:
        return amounts.leaders(Game(self.content, state))

    def cards_met(self, happened: Iterable[Event], /) -> Iterator[tuple[int, str]]:
        for event in happened:
            if isinstance(event, events.Handled) and event.how in (
                "draws",
                "finds",
                "meets",
                "buys",
                "becomes",
            ):
                yield event.seat, self.content.by_id[event.card].name
