"""Xanth Quest, as the engine sees it."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec.structs import replace

from decks import content
from decks.reader import built_in
from engine.chance import Chance
from engine.contract import (
    Event,
    GameInfo,
    Option,
    Outcome,
    Play,
    Question,
    Setup,
    Summary,
    with_earlier_rules,
)
from engine.piles import Pile
from engine.steps import Position, StepRules, position_type, tagged
from games.xanth import computer, custom, duels, encounters, events, party, turns, view
from games.xanth.adjustments import ADJUSTMENTS, GIVE, adjust
from games.xanth.deck import Deck
from games.xanth.manual import MANUAL
from games.xanth.state import Board, Hero, Race
from games.xanth.view import RaceView

State = Position[Board, Any]

ONE_WAY = Option("one-way", "One way", "The first to reach space 63 wins, in about half the time.")
QUIET_ROADS = Option(
    "quiet-roads", "Quiet roads", "House rule: no duel in the Gap, at either end, or when a card moves you."
)


class XanthQuest(StepRules[Deck, Board, RaceView]):
    id = "xanth"
    title = "Xanth Quest"
    blurb = "A race through a land of puns and monsters, over the Gap Chasm and back. Unofficial."
    manual = MANUAL
    seats = range(2, 9)
    options = (ONE_WAY, QUIET_ROADS)
    adjustments = ADJUSTMENTS
    avatar = "hero"
    cast = ("Bink", "Trent", "Irene", "Dor", "Smash", "Grundy", "Millie", "Humfrey")
    takes_deck = True

    content_type = Deck
    state_type = position_type(Board, turns, encounters, party, duels)
    event_type = tagged(Event, events)
    scene_type = Race

    @classmethod
    def standard_content(cls) -> Deck:
        return built_in("xanth", Deck)

    @property
    def info(self) -> GameInfo:
        info = replace(self.declared_info(), deck=self.content.title)
        if self.content.edition == 1:
            return with_earlier_rules(info, QUIET_ROADS.about, without=[QUIET_ROADS])
        return info

    def content_for_rematch(self) -> Deck:
        return replace(self.content, edition=self.standard_content().edition)

    @classmethod
    def content_from(cls, deck: content.Deck) -> Deck:
        return custom.with_cards(cls.standard_content(), deck)

    def cards_met(self, happened: Iterable[Event], /) -> Iterator[tuple[int, str]]:
        for event in happened:
            if isinstance(event, events.Drew | events.Visited | events.Healed):
                yield event.seat, self.content.by_id[event.card].name

    def start(self, setup: Setup, play: Play) -> State:
        first = play.chance.below(setup.seats)
        board = Board(
            heroes=[Hero() for _ in range(setup.seats)],
            deck=Pile.shuffled(self.content.by_id, play.chance),
            one_way=ONE_WAY.id in setup.options,
            first=first,
            turn=first,
            quiet_roads=self.content.edition == 1 or QUIET_ROADS.id in setup.options,
        )
        play.tell(events.Began(first))
        return self.begin(board, play, turns.BeginTurn())

    def view(self, state: State, seat: int | None) -> RaceView:
        return view.view_of(Race(self.content, state), seat)

    def outcome(self, state: State) -> Outcome | None:
        return None if state.board.winner is None else Outcome((state.board.winner,))

    def turn(self, state: State) -> int:
        return state.board.turn

    def round(self, state: State) -> int:
        return state.board.round

    def describe(self, seen: RaceView, /) -> Summary:
        return view.describe(seen)

    def advise(self, seen: RaceView, question: Question, chance: Chance, /) -> str:
        return computer.advise(self.content, seen, question)

    def adjust(self, state: State, what: str, seat: int, value: str, play: Play) -> None:
        race = self.scene(state, play)
        adjust(race, what, seat, value)
        race.run()

    def suggest(self, seen: RaceView, what: str, /) -> list[str]:
        gifts = (card.name for card in self.content.cards if card.type in ("aid", "companion"))
        return list(dict.fromkeys(gifts)) if what == GIVE.id else []
