"""Sets up a race for a test. Seat 0 goes first."""

from games.xanth.rules import XanthQuest
from tests.support.table import Table

RULES = XanthQuest(XanthQuest.standard_content())


def xanth(*heroes, players=2, top=(), discards=(), locations=None, options=()):
    """Each of `heroes` is a dict of that seat's fields. Named cards are taken out of the deck."""
    table = Table(RULES, max(players, len(heroes)), options)
    board = table.board
    for hero, fields in zip(board.heroes, heroes, strict=False):
        for name, value in fields.items():
            setattr(hero, name, value)
    board.locations.update(locations or {})
    board.deck.discards += discards
    held = [card for hero in board.heroes for card in hero.aid + hero.companions]
    for card in (*top, *discards, *held, *board.locations.values()):
        board.deck.cards.remove(card)
    board.deck.cards[:0] = top
    return table


def drawing(card, *dice, hero=None, others=(), then=(), **setting):
    """Seat 0 rolls a 1 from space 9, unless `hero` says otherwise, and draws `card`."""
    table = xanth({"space": 9, **(hero or {})}, *others, top=[card, *then], **setting)
    return table.play("roll", "draw", dice=[1, *dice])


def hero(table, seat=0):
    return table.board.heroes[seat]
