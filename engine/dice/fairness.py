"""A player's results on one kind of die, against what a fair die would give."""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt

from engine.prose import count, strong


def unevenness(times: Sequence[int]) -> float:
    """The chance that a fair die would be at least this uneven, by Pearson's chi-squared test.

    This is the closed form for an even number of faces.
    """
    expected = sum(times) / len(times)
    statistic = sum((seen - expected) ** 2 for seen in times) / expected
    chance, term = erfc(sqrt(statistic / 2)), sqrt(2 * statistic / pi) * exp(-statistic / 2)
    for odd in range(3, len(times), 2):
        chance, term = chance + term, term * statistic / odd
    return min(chance, 1)


def verdict(times: Sequence[int]) -> str:
    """`times` is how often each face came up, from 1."""
    sides, rolls = len(times), sum(times)
    mean = sum(face * seen for face, seen in enumerate(times, 1)) / rolls
    text = (
        f"{strong(f'd{sides}')}: {count(rolls, 'roll')}, with a mean of {strong(f'{mean:.2f}')} against"
        f" {(sides + 1) / 2}. You rolled {times[-1]:,} × {sides} and {times[0]:,} × 1, where"
        f" {rolls / sides:,.1f} of each is expected."
    )
    # The test is sound once each face is expected five times.
    if rolls < 5 * sides:
        return f"{text} It takes {5 * sides} rolls to judge the die."
    chance = unevenness(times)
    if chance >= 0.05:
        return f"{text} That is ordinary: fair dice are at least this uneven for {chance:.0%} of players."
    share = f"1 player in {round(1 / chance):,}" if chance > 1e-4 else "fewer than 1 player in 10,000"
    return f"{text} That is unusual: fair dice are this uneven for {share}."
