"""Twenty One Turn Hero, as the engine sees it."""

from msgspec.structs import replace

from decks.reader import built_in
from engine.chance import Chance
from engine.contract import Choice, Event, GameInfo, Option, Outcome, Play, Question, Rules, Setup, Summary
from engine.prose import count, strong
from engine.puzzles import Score, Solution
from engine.steps import tagged
from games.hero21 import choices, computer, events, turns, view
from games.hero21.events import terms_of
from games.hero21.hero import Hero
from games.hero21.land import Square, read_land
from games.hero21.manual import MANUAL
from games.hero21.route import route_lines, stops_of
from games.hero21.sheet import Sheet
from games.hero21.solver import best_route
from games.hero21.state import Game
from games.hero21.view import QuestView

EASY = Option("easy", "Easy", "An 8×8 map and 4 potions.")
CLASSIC = Option("classic", "Classic", "A 10×10 map and no limit on potions, as the game was printed.")
PUZZLE = Option("puzzle", "Puzzle", "A 9×9 map and 5 potions, and a longer way to go.")

LONGEST_BAR = 30


class TwentyOneTurnHero(Rules[Sheet, Game, QuestView]):
    """Also implements `engine.puzzles.Solvable` and `DailyPuzzle`."""

    id = "hero21"
    title = "Twenty One Turn Hero"
    blurb = "A puzzle for one, with no dice: earn gold, buy time, and beat the Sorcerer by turn 21."
    manual = MANUAL
    seats = range(1, 2)
    options = (EASY, CLASSIC, PUZZLE)
    cast = ("Hero",)
    slow = True

    content_type = Sheet
    state_type = Game
    event_type = tagged(Event, events)

    @classmethod
    def standard_content(cls) -> Sheet:
        return built_in("hero21", Sheet)

    @property
    def info(self) -> GameInfo:
        """The options give the sizes and potions of the sheet that is being played."""
        options = (replace(each, about=f"{terms_of(self.content.mode(each.id))}.") for each in self.options)
        return replace(self.declared_info(), options=tuple(options))

    def content_for_rematch(self) -> Sheet:
        return self.standard_content()

    def start(self, setup: Setup, play: Play) -> Game:
        """One option fixes the mode. With none or several, the player is asked."""
        modes = tuple(mode.id for mode in self.content.modes)
        game = Game(tuple(mode for mode in modes if mode in setup.options) or modes)
        if len(game.modes) == 1:
            turns.set_out(self.content, game, game.modes[0], play)
        return game

    def questions(self, state: Game) -> list[Question]:
        if state.quest is None:
            return [choices.ask_mode(self.content, state.modes)]
        return [] if state.quest.ending else [choices.ask_move(self.content, state.quest)]

    def apply(self, state: Game, question: Question, choice: Choice, play: Play) -> None:
        quest = state.quest
        if quest is None:
            turns.set_out(self.content, state, choice.id, play)
        elif choice in (choices.FAR, choices.NEAR):
            quest.looking_far = choice == choices.FAR
        elif choice == choices.WIDE:
            quest.looking_wide = True
        elif choice == choices.GIVE_UP:
            turns.end(quest, "gave up", play)
        elif choice.verb == "shop":
            turns.shop(self.content, quest, choice.id, play)
        else:
            turns.move(self.content, quest, Square.called(choice.id), play)

    def view(self, state: Game, seat: int | None) -> QuestView:
        return view.view_of(self.content, state)

    def outcome(self, state: Game) -> Outcome | None:
        if state.quest is None or state.quest.ending is None:
            return None
        return Outcome((0,) if state.quest.ending == "won" else ())

    def round(self, state: Game) -> int:
        """A round is a move."""
        quest = state.quest
        return max(1, quest.moves + (quest.ending is None)) if quest else 1

    def describe(self, seen: QuestView, /) -> Summary:
        return view.describe(seen)

    def advise(self, seen: QuestView, question: Question, chance: Chance, /) -> str:
        if seen.quest is None:
            return chance.pick(question.choices).id
        return computer.advise(self.content, seen.quest, question)

    def solve(self, text: str, potions: int | None) -> Solution:
        land, hero = read_land(self.content, text), Hero(potions)
        route = best_route(self.content, land, hero)
        if route is None:
            return Solution(None, (), ())
        stops = stops_of(self.content, land, hero, route)
        return Solution(len(stops), stops, tuple(route_lines(stops)))

    @classmethod
    def daily_options(cls) -> tuple[str, ...]:
        return (PUZZLE.id,)

    @classmethod
    def score(cls, seen: QuestView, /) -> Score:
        quest = seen.quest
        return Score(quest.ending == "won", quest.moves, quest.par) if quest else Score(False, 0, 0)

    @classmethod
    def boast(cls, score: Score, /) -> tuple[str, ...]:
        """A tile for each move: green up to par and yellow beyond it, or black in a lost game."""
        moves = min(score.moves, LONGEST_BAR)
        if not score.won:
            return f"Lost after {count(score.moves, 'move')} (par {score.par})", "⬛" * moves + "💀"
        bar = "🟩" * min(moves, score.par) + "🟨" * (moves - score.par) + "🏆"
        return f"Won in {strong(count(score.moves, 'move'))} (par {score.par})", bar
