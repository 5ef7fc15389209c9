"""How pawns travel the track."""

from typing import Literal

from games.xanth import events
from games.xanth.state import START, Race


def move(race: Race, seat: int, how: Literal["roll", "forward", "back"]) -> None:
    """Move a pawn 1D6 spaces. The Gap and both ends of the track stop it short."""
    hero, gap, end = race.board.heroes[seat], race.content.gap, race.content.spaces
    die = race.chance.die(6)
    towards_end = hero.homeward == (how == "back")
    if towards_end:
        hero.space = min(hero.space + die, gap if hero.space < gap else end)
    else:
        hero.space = max(hero.space - die, gap if hero.space > gap else START)
    hero.way_across = False
    race.tell(events.Moved(seat, die, hero.space, how))

    if hero.space != (START if hero.homeward else end):
        return
    if hero.homeward or race.board.one_way:
        _win(race, seat)
    else:
        hero.homeward = True
        race.tell(events.TurnedRound(seat))


def shift(race: Race, seat: int, how: Literal["forward", "back"]) -> bool:
    """Move a pawn for a card or a table, which cannot reach into the Gap. True if it moved."""
    if race.in_gap(race.board.heroes[seat]):
        race.tell(events.HeldFast(seat))
        return False
    move(race, seat, how)
    return True


def delay(race: Race, seat: int) -> None:
    hero = race.board.heroes[seat]
    hero.missed_turns += 1
    race.tell(events.Delayed(seat, hero.missed_turns))


def _win(race: Race, seat: int) -> None:
    race.board.winner = seat
    race.steps.clear()
    race.tell(events.Won(seat))
