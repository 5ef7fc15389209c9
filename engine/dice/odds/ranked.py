"""The odds of keeping dice by rank, when they are alike and independent."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from math import comb

from engine.dice.faces import Value
from engine.dice.odds.spread import Budget, Spread
from engine.dice.tree import Rank


def kept_sum(
    die: Spread, count: int, ranks: Iterable[Rank], score: Callable[[Value], Value], budget: Budget
) -> Spread:
    """Deals the faces out in order, so that each die's rank is known when it is placed."""
    start, stop = 0, count
    for rank in ranks:
        first, last = rank.window(stop - start)
        start, stop = start + first, start + last
    if start == stop:
        return Spread.certain(0)
    budget.spend(len(die) * 20)
    faces = list(die.items())
    if count - start < stop:
        # From the top, the kept dice are all placed sooner.
        faces.reverse()
        start, stop = count - stop, count - start

    bits, left = count * die.bits, die.total
    placing: list[dict[Value, int]] = [{0: 1}, *({} for _ in range(stop - 1))]
    done: dict[Value, int] = defaultdict(int)
    for face, weight in faces:
        points, after = score(face), [defaultdict[Value, int](int) for _ in placing]
        for placed, sums in enumerate(placing):
            if not sums:
                continue
            free, room = count - placed, stop - placed
            budget.spend((len(sums) * 4 + 30) * (room + 1) * (1 + bits * bits / 400_000))
            filling = left**free
            for number in range(room):
                ways = comb(free, number) * weight**number
                filling -= ways * (left - weight) ** (free - number)
                gain, into = points * max(placed + number - max(placed, start), 0), after[placed + number]
                for total, had in sums.items():
                    into[total + gain] += had * ways
            # Once the kept ranks are filled, the other dice may show anything that is left.
            gain = points * (stop - max(placed, start))
            for total, had in sums.items():
                done[total + gain] += had * filling
        placing, left = list(after), left - weight
    return Spread.of(done)
