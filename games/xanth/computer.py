"""A computer player: it keeps its strongest cards, wastes no Aid, and hinders the leader."""

from itertools import combinations

from engine.contract import Question
from games.xanth.deck import Deck
from games.xanth.party import PASS
from games.xanth.state import START
from games.xanth.view import Contest, Pawn, RaceView


def advise(deck: Deck, view: RaceView, question: Question) -> str:
    cards = {choice.id: deck.by_id[choice.id].power for choice in question.choices if choice.id in deck.by_id}
    targets = {
        choice.id: view.pawns[choice.target] for choice in question.choices if choice.target is not None
    }
    match question.key:
        case "aid" | "duel-aid" if view.contest:
            return _aid(view, view.contest, cards)
        case "discard" | "lose":
            return min(cards, key=cards.__getitem__)
        case "heal":
            return max(cards, key=cards.__getitem__)
        case "duel":
            return min(targets, key=lambda c: (targets[c].power + targets[c].aid_power, targets[c].to_go))
        case "send-back":
            return min(targets, key=lambda c: (not _can_go_back(view, targets[c]), targets[c].to_go))
    return question.choices[0].id


def _can_go_back(view: RaceView, pawn: Pawn) -> bool:
    return pawn.space not in (view.gap, view.spaces if pawn.homeward else START)


def _aid(view: RaceView, contest: Contest, hand: dict[str, int]) -> str:
    needed, held = contest.shortfall, sum(hand.values())
    if contest.rival is not None:
        # Hands are public, so a bidding war that would be lost is not worth starting.
        spare = held - needed - view.pawns[contest.rival].aid_power
        if spare < 0 or (spare == 0 and needed == 0):
            return PASS
        needed += spare > 0
    plays = (play for size in range(1, len(hand) + 1) for play in combinations(hand, size))
    enough = (play for play in plays if sum(hand[card] for card in play) >= needed)
    return min(enough, key=lambda play: sum(hand[card] for card in play))[0]
