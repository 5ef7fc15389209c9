"""What a GM may put right in a quest."""

from engine.contract import SKIP, Adjustment
from engine.errors import Refusal
from engine.prose import listing, who
from engine.steps import Ask
from games.myths import events, turns
from games.myths.battles import Battle
from games.myths.realm import GOODS, ITEMS, Good
from games.myths.state import Quest
from games.myths.words import goods

_A_GOOD = listing(GOODS, "or")

MOVE = Adjustment("move", "Move the pawn", "a square, such as 20 or 13b")
GIVE = Adjustment("give", "Give gold, a potion or an item", _A_GOOD)
TAKE = Adjustment("take", "Take gold, a potion or an item", _A_GOOD)
REFRESH = Adjustment("refresh", "Restore HP, MP and missed turns")
ADJUSTMENTS = (SKIP, MOVE, GIVE, TAKE, REFRESH)


def adjust(quest: Quest, what: str, seat: int, value: str) -> None:
    hero, value = quest.heroes[seat], value.strip().casefold()
    if what == SKIP.id:
        _skip(quest, seat)
    elif not isinstance(quest.steps[-1], turns.Travel | Battle):
        raise Refusal(f"Wait until {who(quest.seat)} has finished this turn, or skip it.")
    elif what == MOVE.id:
        _move(quest, seat, value)
    elif what == GIVE.id:
        _give(quest, seat, _good(value))
    elif what == TAKE.id:
        _take(quest, seat, _good(value))
    else:
        hero.hp, hero.mp, hero.missed_turns = 1, 1, 0
        quest.tell(events.Adjusted(seat, "refresh"))


def _skip(quest: Quest, seat: int) -> None:
    step = quest.steps[-1]
    assert isinstance(step, Ask)
    question = next((question for question in step.ask(quest) if question.seat == seat), None)
    if question is None:
        raise Refusal(f"The game is not waiting for {who(seat)}.")
    quest.tell(events.Adjusted(seat, "skip"))
    if seat == quest.seat:
        # A battle that is skipped is still owed.
        quest.hero.rematch, quest.board.extra_turns = isinstance(step, Battle), 0
        quest.steps[:] = [turns.EndTurn()]
    else:
        quest.steps.pop()
        step.answer(quest, seat, question.default or question.choices[0].id)


def _move(quest: Quest, seat: int, at: str) -> None:
    if at not in quest.map.places or quest.map.square(at).kind == "dragon":
        last = len(quest.map.road) - 1
        raise Refusal(f"Give a square from 1 to {last}, or one on a loop: its Inn's number and a letter.")
    quest.place(quest.heroes[seat], at)
    quest.tell(events.Adjusted(seat, "move", at=at))
    if seat == quest.seat:
        quest.steps[-1] = turns.Travel()


def _good(name: str) -> Good:
    good = next((good for good in GOODS if name in (good, f"{good} potion", f"magic {good}")), None)
    if good is None:
        raise Refusal(f"Name one of {_A_GOOD}.")
    return good


def _give(quest: Quest, seat: int, good: Good) -> None:
    """An item exists once, so it leaves wherever it was."""
    if good in ITEMS:
        quest.board.lying = [item for item in quest.board.lying if item != good]
        for hero in quest.heroes:
            hero.pack = [held for held in hero.pack if held != good]
    quest.heroes[seat].pack.append(good)
    quest.tell(events.Adjusted(seat, "give", good=good))


def _take(quest: Quest, seat: int, good: Good) -> None:
    """An item goes back to its square."""
    if good not in quest.heroes[seat].pack:
        raise Refusal(f"{who(seat)} does not have {goods(good)}.")
    quest.heroes[seat].pack.remove(good)
    quest.board.lying += (item for item in quest.map.items if item == good)
    quest.tell(events.Adjusted(seat, "take", good=good))
