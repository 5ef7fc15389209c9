"""Orders for a duel, at an open table or in a channel with no game."""

from typing import NamedTuple

from campaign.commands.builder import OrderBuilder
from campaign.core.orders import TableOrder
from campaign.core.values import RollSpec
from campaign.duels import orders as rounds
from campaign.duels.state import Contest
from campaign.rolls.building import USUAL_DICE
from engine.hosting.session import Person
from engine.prose import strong


class Terms(NamedTuple):
    contest: Contest
    best_of: int
    stake: str | None
    dice: str | None


def challenge(table: OrderBuilder, rival: Person, terms: Terms) -> TableOrder:
    if terms.dice:
        table.dice(terms.dice)
    stake = table.currency.parse(terms.stake) if terms.stake else 0
    seat = table.player(rival.id, rival.name) if table.session.main else 1
    dice = table.quote(terms.dice) if terms.dice else strong(USUAL_DICE)
    return rounds.Challenge(table.ticket, seat, terms.contest, terms.best_of, stake, dice, table.here)


def strike(table: OrderBuilder, ticket: int, round: int, pick: int) -> TableOrder:
    duel = table.view.duels.get(ticket)
    dice = table.dice_asked(duel.dice) if duel and duel.contest == "roll" else RollSpec(USUAL_DICE)
    return rounds.Strike(ticket, round, pick, dice)
