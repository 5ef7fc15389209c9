"""An open table with loaded dice, saved and loaded around every order. Ann is the GM."""

from msgspec import Raw

from campaign.characters.sheets import NewCharacter
from campaign.core.content import TableContent
from campaign.core.values import Money
from campaign.inventory.granting import Grant
from campaign.rules import OpenTable
from engine import codec
from engine.contract import Setup
from engine.errors import Refusal
from engine.hosting.match import Command, Match
from engine.prose import plain, strong
from tests.support.table import NAMES, LoadedDice

ANN, BEN, CY = range(3)


class Evening:
    def __init__(self, *contents):
        self.rules = OpenTable(OpenTable.standard_content().joined(TableContent.of(contents)))
        self.content = self.rules.content
        self.dice = LoadedDice()
        self.state = Match.start(self.rules, Setup(1), self.dice)[0].state
        self.deck = next(iter(self.state.decks))
        self.events = []

    def give(self, seat, *orders, dice=()):
        """Every die that is given must be used."""
        self.dice.faces, self.events = list(dice), []
        for order in orders:
            state = codec.load_state(self.rules, codec.encode(self.state), self.rules.version)
            match = Match(self.rules, state, self.dice)
            self.events += match.make(Command(seat, Raw(codec.encode(order)))).events
            self.state = match.state
        assert not self.dice.faces
        return self

    def refusal(self, seat, order, dice=()):
        try:
            self.give(seat, order, dice=dice)
        except Refusal as refusal:
            return plain(str(refusal), NAMES)
        raise AssertionError(f"{order} was obeyed")

    def story(self, seat=None):
        """What the last orders showed that seat."""
        return plain(
            "\n".join(event.tell(self.content) for event in self.events if event.seen_by(seat)), NAMES
        )

    def character(self, seat, name, purse=0):
        number = self.give(seat, NewCharacter(strong(name))).state.players[seat].character
        self.give(ANN, Grant((number,), Money(purse)))
        return number

    @property
    def purses(self):
        return [character.purse for character in self.state.characters.values()]

    @property
    def pile(self):
        return self.state.decks[self.deck]

    def hand(self, seat):
        return self.state.players[seat].hand
