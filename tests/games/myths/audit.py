"""What the shared suite needs to know about the cards, items and secrets of Myths & Magic."""

from msgspec.structs import replace

from games.myths.fights import BEATS, Fight
from games.myths.realm import ITEMS


def cards(state):
    board = state.board
    held = [thing for hero in board.heroes for thing in hero.boons + [g for g in hero.pack if g in ITEMS]]
    return [*board.deck.cards, *board.deck.discards, *board.lying, *held]


def hidden(state, seat):
    return set(state.board.deck.cards)


def disguise(state, seat):
    state.board.deck.cards.reverse()
    match state.steps[-1:]:
        case [Fight(laid=(owner, stance)) as fight] if owner != seat:
            state.steps[-1] = replace(fight, laid=(owner, BEATS[stance]))
