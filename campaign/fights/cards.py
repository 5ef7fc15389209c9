"""A turn order dealt from 52 cards and two jokers. A card is its place among them, from 1 up."""

from campaign.fights.state import Fight
from engine.chance import Chance

CARDS = 54
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
_SUITS = "♣♦♥♠"


def is_joker(card: int) -> bool:
    return card > CARDS - 2


def card_name(card: int) -> str:
    rank, suit = divmod(card - 1, len(_SUITS))
    return "Joker" if is_joker(card) else _RANKS[rank] + _SUITS[suit]


def deal(fight: Fight, chance: Chance) -> int:
    """Any card that has not been dealt since the shuffle, so there is no order to keep secret."""
    if len(set(fight.dealt)) >= CARDS:
        fight.dealt = [fighter.card for fighter in fight.fighters if fighter.card]
    left = [card for card in range(1, CARDS + 1) if card not in fight.dealt]
    fight.dealt.append(left[chance.die(len(left)) - 1])
    return fight.dealt[-1]


def deal_round(fight: Fight, chance: Chance) -> None:
    """The deck is shuffled after a round in which a joker was dealt."""
    if any(map(is_joker, fight.dealt)):
        fight.dealt = []
    for fighter in fight.fighters:
        fighter.card = 0
    for fighter in fight.fighters:
        fighter.card = fighter.score = deal(fight, chance)
    fight.sort()
