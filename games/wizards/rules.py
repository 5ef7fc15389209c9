"""Wizard's Quest, as the engine sees it."""

from collections.abc import Sequence
from typing import Any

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
from engine.standing import Ruling, Settings, StandingOrder
from engine.steps import Position, StepRules, position_type, tagged
from games.wizards import blank, hand, opening, petitions, standing, turns, wilds
from games.wizards.adjustments import ADJUSTMENTS, GIVE, HORDE, TROOPS, adjust
from games.wizards.computer import advise
from games.wizards.content import HELPFUL, Marnon
from games.wizards.events import cards, war
from games.wizards.events import opening as opening_events
from games.wizards.events import wilds as wild_events
from games.wizards.island import TABLE_SIZES
from games.wizards.manual import FIRST_EDITION, MANUAL
from games.wizards.report import describe
from games.wizards.state import EMPTY, MOST_ORCS, MOST_UNITS, Board, Player, Quest, Turn, Variant
from games.wizards.view import QuestView, view_of
from games.wizards.war import battles, campaigns, marches, muster

State = Position[Board, Any]

ORC_WARS = Option("orc-wars", "Orcs fight orcs", "Frenzied orcs attack other orcs too.", default=True)
CARRY_HOME = Option(
    "carry-home", "Carry treasures home", "Without this, capturing your third treasure wins.", default=True
)
BLANK_CARD = Option(
    "blank-card", "Blank card events", "The blank card rolls one of eleven events.", default=True
)
OWN_SETUP = Option("own-setup", "Set up in turns", "Pick castles, claim land and hide treasures yourselves.")
OPEN_TUNNEL = Option(
    "open-tunnel", "Dry tunnel", "House rule: the tunnel still crosses the river if the bridges fall."
)
LOOSE_TREASURE = Option(
    "loose-treasure", "Leave treasures", "House rule: an army may march on and leave a treasure under guard."
)
HOUSE_RULES = (OPEN_TUNNEL, LOOSE_TREASURE)


class WizardsQuest(StepRules[Marnon, Board, QuestView]):
    id = "wizards"
    title = "Wizard's Quest"
    blurb = "A war for three treasures, on an island of orcs with a hungry dragon. Unofficial."
    manual = MANUAL
    seats = TABLE_SIZES
    options = (ORC_WARS, CARRY_HOME, BLANK_CARD, OWN_SETUP, *HOUSE_RULES)
    adjustments = ADJUSTMENTS
    cast = ("Aldric", "Brenna", "Corwin", "Delyth", "Edmund", "Fiora")

    content_type = Marnon
    state_type = position_type(
        Board, opening, turns, wilds, petitions, blank, hand, muster, campaigns, battles, marches
    )
    event_type = tagged(Event, opening_events, war, wild_events, cards)
    scene_type = Quest

    @classmethod
    def standard_content(cls) -> Marnon:
        return built_in("wizards", Marnon)

    @property
    def info(self) -> GameInfo:
        info = self.declared_info()
        return (
            info if self.content.as_printed else with_earlier_rules(info, FIRST_EDITION, without=HOUSE_RULES)
        )

    def content_for_rematch(self) -> Marnon:
        return self.standard_content()

    def start(self, setup: Setup, play: Play) -> State:
        island, first = self.content.island, play.chance.below(setup.seats)
        variant = (option.id in setup.options for option in (ORC_WARS, CARRY_HOME, BLANK_CARD))
        house = (option.id in setup.options or not self.content.as_printed for option in HOUSE_RULES)
        board = Board(
            variant=Variant(*variant, *house),
            players=[Player() for _ in range(setup.seats)],
            armies=dict.fromkeys(island.by_id, EMPTY),
            deck=Pile.shuffled(self.content.cards, play.chance),
            entries=island.tunnel,
            first=first,
            seat=first,
            turn=Turn(),
        )
        play.tell(opening_events.Began(first))
        set_up = opening.TakeTurns() if OWN_SETUP.id in setup.options else opening.Deal()
        return self.begin(board, play, set_up, turns.BeginRound())

    def view(self, state: State, seat: int | None) -> QuestView:
        return view_of(Quest(self.content, state), seat)

    def outcome(self, state: State) -> Outcome | None:
        board = state.board
        return Outcome(board.winners, finished=not board.out_of_time) if board.winners else None

    def round(self, state: State) -> int:
        return max(1, state.board.round)

    def describe(self, view: QuestView, /) -> Summary:
        return describe(view)

    def advise(self, view: QuestView, question: Question, chance: Chance, /) -> str:
        return advise(view, question, chance)

    def standing_orders(self, view: QuestView, /) -> Sequence[StandingOrder]:
        return standing.orders_for(view)

    def follow(
        self, view: QuestView, question: Question, settings: Settings, /, *, woken: bool
    ) -> Ruling | None:
        return standing.follow(view, question, settings, woken=woken)

    def alarm(self, events: Sequence[Event], seat: int, settings: Settings, /) -> str:
        return standing.alarm(events, seat, settings)

    def adjust(self, state: State, what: str, seat: int, value: str, play: Play) -> None:
        quest = self.scene(state, play)
        adjust(quest, what, seat, value)
        quest.run()

    def suggest(self, view: QuestView, what: str, /) -> list[str]:
        if what in (TROOPS.id, HORDE.id):
            most = MOST_ORCS if what == HORDE.id else MOST_UNITS
            return [f"{space} {min(army.units, most)}" for space, army in view.armies.items()]
        return [card.name for card in self.content.petitions if what == GIVE.id and card.effect in HELPFUL]
