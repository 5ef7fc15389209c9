"""Which cards decide games: those that go to the winner more, or less, than the other cards do.

Winners take more turns, and so meet more of every card. Each card is therefore compared with the winner's
share of all the cards met in the same game. Games, not draws, are what vary independently.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from engine.contract import AnyRules
from services.simulating.simulation import Game

FEWEST_GAMES = 30
"""A card met in fewer games than this is never called clear, as the normal approximation would not hold."""
SMALLEST_LIFT = 0.02
"""One strong card leaves all the others a little below the average, which is not worth telling."""


class CardStats(NamedTuple):
    name: str
    met: int
    win_rate: float
    """How often whoever met it went on to win."""
    lift: float
    """That, less the same rate for all the cards of those games."""
    clear: bool
    """True if luck alone would single out any card like this in under one run of twenty."""
    margin: float
    """Of the lift, at 95% confidence."""


@dataclass
class _Score:
    games: int = 0
    met: int = 0
    won: int = 0
    excess: float = 0
    squares: float = 0


class Meetings(NamedTuple):
    """How often each card was met in one game, and how often by somebody who went on to win."""

    met: Counter[str]
    won: Counter[str]


def meetings_in(rules: AnyRules, game: Game) -> Meetings:
    winners = game.match.outcome.winners if game.match.outcome else ()
    results = (game.opening, *(result for _, result in game.moves))
    meetings = list(rules.cards_met(event for result in results for event in result.events))
    return Meetings(
        Counter(card for _, card in meetings), Counter(c for seat, c in meetings if seat in winners)
    )


def ranked(games: Sequence[Meetings], *, together: bool = False) -> list[CardStats]:
    """The most helpful first. Where all win `together`, a card is compared with those of all the games."""
    scores: defaultdict[str, _Score] = defaultdict(_Score)
    overall = sum(game.won.total() for game in games) / (sum(game.met.total() for game in games) or 1)
    for game in games:
        share = overall if together else game.won.total() / (game.met.total() or 1)
        for card, met in game.met.items():
            score, excess = scores[card], game.won[card] - met * share
            score.games += 1
            score.met += met
            score.won += game.won[card]
            score.excess += excess
            score.squares += excess**2
    # Bonferroni's correction: of many cards, some always look lucky.
    bar = NormalDist().inv_cdf(1 - 0.025 / (len(scores) or 1))
    found = []
    for card, score in scores.items():
        lift, error = score.excess / score.met, sqrt(score.squares) / score.met
        clear = score.games >= FEWEST_GAMES and abs(lift) > bar * error and abs(lift) >= SMALLEST_LIFT
        found.append(CardStats(card, score.met, score.won / score.met, lift, clear, 1.96 * error))
    return sorted(found, key=lambda card: (-card.lift, card.name))


class CardTally:
    def __init__(self, rules: AnyRules) -> None:
        self._rules = rules
        self._games: list[Meetings] = []

    def add(self, game: Game) -> None:
        self._games.append(meetings_in(self._rules, game))

    def ranked(self) -> list[CardStats]:
        return ranked(self._games)
