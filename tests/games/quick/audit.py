"""The quick deck is an open table that takes card orders alone."""

from msgspec import Raw

from engine.codec import encode
from engine.hosting.match import Command
from tests.campaign.audit import cards, disguise, hidden
from tests.campaign.whims.orders import Whims

__all__ = ["cards", "disguise", "hidden", "next_move"]

ENDS = False


def next_move(match, chance):
    whims = Whims(match.rules.content, match.state, chance)
    return Command(whims.seat, Raw(encode(whims.cards())))
