"""Random orders for the door, clocks and the oracle."""

from campaign.clocks import orders as keeping
from campaign.core.values import HOME
from campaign.oracle import orders as oracle
from campaign.people import leaving


def table_order(whims):
    one, state = whims.one, whims.state
    clock, player = one(state.clocks), one([1, 2, 3])
    gone = one((seat for seat, each in state.players.items() if each.out), player)
    whims.seat = one([0, 0, whims.seat])
    return one([
        whims.one([leaving.Dismiss(player, HOME), leaving.Depart(player)]),
        leaving.Admit(gone),
        leaving.OfferCharacters(gone),
        *[keeping.MakeClock(whims.chance.die(10**6), whims.name, one([2, 6]), whims.flip())] * 2,
        keeping.TickClock(clock, one([1, 5, -1])),
        keeping.RenameClock(clock, whims.name),
        keeping.RevealClock(clock),
        keeping.RemoveClock(clock),
        oracle.AskOracle(whims.name, 30, one(["sometimes", "always"]), (one(whims.content.tables),)),
    ])  # fmt: skip
