"""A game of Wizard's Quest in a chosen position. Ann rules from Gale, Ben from Jet and Cy from Ivy."""

from engine.contract import Play
from engine.hosting.match import Match
from engine.piles import Pile
from engine.steps import Position
from games.wizards.petitions import Ponder
from games.wizards.rules import WizardsQuest
from games.wizards.state import EMPTY, ORCS, Army, Board, Player, Treasure, Turn, Variant
from games.wizards.turns import BeginTurn, EndTurn
from games.wizards.war.campaigns import Proceed
from tests.support.table import LoadedDice, Table

RULES = WizardsQuest(WizardsQuest.standard_content())
CONTENT, ISLAND = RULES.content, RULES.content.island
VARIANT = ("orc-wars", "carry-home", "blank-card")
HOUSE = ("open-tunnel", "loose-treasure")
RING, CHALICE, CROWN = range(3)
HOMES = ("Gale", "Jet", "Ivy")


def ann(units, leader=None):
    return Army(0, units, leader)


def ben(units, leader=None):
    return Army(1, units, leader)


def orcs(units):
    return Army(ORCS, units)


def treasure(space, status="hidden", prize=RING, owner=0):
    return Treasure(owner, space, prize, status)


class Game(Table):
    def __init__(self, position, steps, dice):
        self.rules, self.dice = RULES, LoadedDice(dice)
        play = Play(self.dice)
        quest = RULES.scene(position, play)
        quest.then(*steps)
        quest.run()
        assert not self.dice.faces, f"{self.dice.faces} were never rolled"
        self.match, self.events = Match(RULES, position, self.dice), play.events

    def __getitem__(self, space):
        return self.board.armies[space]

    def choice(self, choice_id):
        return self.questions[0].choice(choice_id)

    def offered(self, kind):
        """What follows `kind:` in the id of each choice."""
        return [choice.partition(":")[2] for choice in self.choices if choice.startswith(f"{kind}:")]

    def view(self, seat=None):
        return RULES.view(self.match.state, seat)

    def advice(self):
        [question] = self.questions
        return RULES.advise(self.view(question.seat), question, self.dice)

    def idle(self):
        """Take the defaults until it is the next player's turn."""
        seat = self.board.seat
        while self.board.seat == seat:
            self.play(self.questions[0].default)
        return self


def game(
    *steps,
    dice=(),
    treasures=(),
    hand=(),
    top=(),
    without=(),
    seats=2,
    board=None,
    careful=True,
    house=(),
    **armies,
):
    """`hand` is Ann's, and `top` the top of the deck, both by effect. A `careful` game goes step by step."""
    deck = list(CONTENT.cards)

    def take(effect):
        return deck.pop(next(n for n, card in enumerate(deck) if CONTENT.cards[card].effect == effect))

    players = [Player(home, careful=careful) for home in HOMES[:seats]]
    players[0].hand, stacked = list(map(take, hand)), list(map(take, top))
    homes = {player.home: Army(seat, 1) for seat, player in enumerate(players)}
    fields = {
        "variant": Variant(
            *(option not in without for option in VARIANT), *(option in house for option in HOUSE)
        ),
        "players": players,
        "armies": dict.fromkeys(ISLAND.by_id, EMPTY) | homes | armies,
        "deck": Pile(stacked + deck),
        "entries": ISLAND.tunnel,
        "first": 0,
        "seat": 0,
        "turn": Turn(campaigns=1, transport=True),
        "treasures": list(treasures),
        "round": 1,
    }
    return Game(Position(Board(**fields | (board or {})), []), steps, dice)


def turn(**position):
    """At the start of Ann's turn."""
    return game(BeginTurn(), **position)


def campaign(**position):
    """Ann has placed her troops."""
    return game(Proceed(), EndTurn(), **position)


def phase(*steps, **position):
    """Just after `steps`."""
    return game(*steps, Ponder(), **position)
