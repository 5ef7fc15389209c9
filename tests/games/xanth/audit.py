"""What the shared suite needs to know about Xanth Quest's cards and secrets."""


def cards(state):
    board = state.board
    held = [card for hero in board.heroes for card in hero.aid + hero.companions]
    return [*board.deck.cards, *board.deck.discards, *board.in_play, *board.locations.values(), *held]


def _known(state, seat):
    return 0 if seat is None else state.board.heroes[seat].foresight


def hidden(state, seat):
    return set(state.board.deck.cards[_known(state, seat) :])


def disguise(state, seat):
    deck, known = state.board.deck.cards, _known(state, seat)
    deck[known:] = reversed(deck[known:])
