"""A free duel is an open table that takes one duel's orders alone."""

from msgspec import Raw

from campaign.duels.orders import Accept, Challenge, Strike
from engine.codec import encode
from engine.hosting.match import Command
from tests.campaign.audit import cards, disguise, hidden

__all__ = ["cards", "disguise", "hidden", "next_move"]

ENDS = True


def next_move(match, chance):
    duel = match.state.duels.get(1)
    order = Challenge(1, 1, best_of=9) if duel is None else Strike(1, duel.round) if duel.round else Accept(1)
    return Command(chance.below(2), Raw(encode(order)))
