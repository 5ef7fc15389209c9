"""What the shared suite needs to know about the cards and secrets of Wizard's Quest."""

from msgspec.structs import replace


def cards(state):
    board = state.board
    return [*board.deck.cards, *board.deck.discards, *(card for one in board.players for card in one.hand)]


def _unseen(state, seat):
    return [state.board.deck.cards, *(p.hand for other, p in enumerate(state.board.players) if other != seat)]


def hidden(state, seat):
    return {card for cards in _unseen(state, seat) for card in cards}


def disguise(state, seat):
    """Deals the deck and the other hands again, and swaps each player's unknown treasures."""
    pool = [card for cards in _unseen(state, seat) for card in cards]
    for cards in _unseen(state, seat):
        cards[:] = [pool.pop() for _ in cards]
    treasures = state.board.treasures
    for number, treasure in enumerate(treasures):
        if treasure.status == "hidden" and not (treasure.peeked and treasure.owner == seat):
            treasures[number] = replace(treasure, prize=(treasure.prize + 1) % 3)
