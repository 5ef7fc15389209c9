"""Distributions with whole-number weights, and the budget that their arithmetic draws on."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate, chain, repeat
from math import lcm
from operator import add, mul, sub

from engine.dice.faces import Value

NEGLIGIBLE = 1e-14
"""A run of explosions is followed until it is less likely than this."""


class TooCostly(Exception):
    """Exact odds would take too long, or there is no method for them."""


class Budget:
    """Work is paid for before it is done. A unit is about one addition of small numbers."""

    def __init__(self, units: float) -> None:
        self._left = units
        self.endless = False
        """True once a run of explosions has been cut short."""

    def spend(self, operations: float, bits: float = 0) -> None:
        self._left -= 20 + operations * (1 + bits / 700)
        if self._left < 0:
            raise TooCostly


class Spread:
    """`values` ascend. Where they are a range, weights may be 0, but not at its ends."""

    def __init__(self, values: Sequence[Value], weights: list[int]) -> None:
        self.values, self.weights, self.total = values, weights, sum(weights)

    @classmethod
    def certain(cls, value: Value) -> "Spread":
        return cls(range(value, value + 1) if isinstance(value, int) else [value], [1])

    @classmethod
    def of(cls, weights: Mapping[Value, int]) -> "Spread":
        values = sorted(value for value, weight in weights.items() if weight)
        if values and all(isinstance(value, int) for value in values):
            whole = range(int(values[0]), int(values[-1]) + 1)
            if len(whole) <= 4 * len(values):
                return cls(whole, [weights.get(value, 0) for value in whole])
        return cls(values, [weights[value] for value in values])

    def __len__(self) -> int:
        return len(self.weights)

    @property
    def bits(self) -> int:
        return self.total.bit_length()

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(map(mul, self.values, self.weights)), self.total)

    @property
    def is_flat(self) -> bool:
        return isinstance(self.values, range) and self.weights.count(self.weights[0]) == len(self)

    def items(self) -> Iterable[tuple[Value, int]]:
        return ((value, weight) for value, weight in zip(self.values, self.weights, strict=True) if weight)

    def mapped(self, function: Callable[[Value], Value], budget: Budget, cost: int = 14) -> "Spread":
        budget.spend(len(self) * cost * (1 if isinstance(self.values, range) else 6), self.bits / cost)
        weights: dict[Value, int] = defaultdict(int)
        for value, weight in self.items():
            weights[function(value)] += weight
        return Spread.of(weights)

    def split(self, test: Callable[[Value], bool], budget: Budget) -> tuple["Spread", "Spread"]:
        """The values that pass and those that fail, with their weights. Either may be empty."""
        budget.spend(len(self) * 16)
        passed: dict[Value, int] = {}
        failed: dict[Value, int] = {}
        for value, weight in self.items():
            (passed if test(value) else failed)[value] = weight
        return Spread.of(passed), Spread.of(failed)

    def negated(self, budget: Budget) -> "Spread":
        budget.spend(len(self))
        values = self.values
        if isinstance(values, range):
            return Spread(range(1 - values.stop, 1 - values.start), self.weights[::-1])
        return self.mapped(lambda value: -value, budget)

    def paired(
        self, other: "Spread", join: Callable[[Value, Value], Value], budget: Budget, cost: int
    ) -> "Spread":
        budget.spend(len(self) * len(other) * (cost + product_cost(self, other)))
        weights: dict[Value, int] = defaultdict(int)
        seconds = list(other.items())
        for first, weight in self.items():
            for second, factor in seconds:
                weights[join(first, second)] += weight * factor
        return Spread.of(weights)

    def plus(self, other: "Spread", budget: Budget) -> "Spread":
        long, short = (self, other) if len(self) >= len(other) else (other, self)
        if not (isinstance(long.values, range) and isinstance(short.values, range)):
            whole = all(isinstance(value, int) for value in chain(long.values, short.values))
            return long.paired(short, add, budget, 8 if whole else 150)
        size, start = len(long) + len(short) - 1, long.values.start + short.values.start
        if len(short) == 1:
            budget.spend(size / 4, long.bits)
            return Spread(range(start, start + size), long.weights)
        for flat, rest in ((long, short), (short, long)):
            if flat.is_flat:
                budget.spend(3 * size, rest.bits)
                sums = list(accumulate(chain(rest.weights, repeat(0, len(flat) - 1))))
                return Spread(
                    range(start, start + size), list(map(sub, sums, chain(repeat(0, len(flat)), sums)))
                )
        budget.spend(len(long) * len(short) * product_cost(long, short))
        weights = [0] * size
        for at, factor in enumerate(short.weights):
            stretch = slice(at, at + len(long))
            weights[stretch] = map(add, weights[stretch], map(mul, long.weights, repeat(factor)))
        return Spread(range(start, start + size), weights)

    def repeated(self, count: int, budget: Budget) -> "Spread":
        """The sum of `count` independent copies."""
        if count <= 1:
            return self if count else Spread.certain(0)
        if not isinstance(self.values, range):
            result = self
            for _ in range(count - 1):
                result = result.plus(self, budget)
            return result
        size, start = count * (len(self) - 1) + 1, count * self.values.start
        if self.is_flat:
            budget.spend(size * 10, count * len(self).bit_length())
            return Spread(range(start, start + size), _flat_power(len(self), count))
        budget.spend(size * len(self) * (3 + count * self.bits / 800 * (1 + self.bits / 60)))
        return Spread(range(start, start + size), _power(self.weights, count))


def product_cost(a: Spread, b: Spread) -> float:
    """Of multiplying one weight from each, and adding the result to another."""
    return 2 + (a.bits + b.bits) / 700 + a.bits * b.bits / 30_000


def mixture(cases: Iterable[tuple[int, Spread]], budget: Budget) -> Spread:
    """One of the spreads, chosen by the weights beside them."""
    possible = [(weight, spread) for weight, spread in cases if weight]
    if len(possible) == 1:
        return possible[0][1]
    common = lcm(*(spread.total for _, spread in possible))
    weights: dict[Value, int] = defaultdict(int)
    for share, spread in possible:
        factor = share * (common // spread.total)
        budget.spend(len(spread) * (12 + spread.bits * factor.bit_length() / 30_000), common.bit_length() / 6)
        for value, weight in spread.items():
            weights[value] += weight * factor
    return Spread.of(weights)


def _power(weights: list[int], count: int) -> list[int]:
    """A polynomial's power by J. C. P. Miller's recurrence, whose cost does not grow as count squared."""
    terms = [(at, weight) for at, weight in enumerate(weights) if at and weight]
    result = [weights[0] ** count]
    for k in range(1, count * (len(weights) - 1) + 1):
        total = sum(((count + 1) * at - k) * weight * result[k - at] for at, weight in terms if at <= k)
        result.append(total // (k * weights[0]))
    return result


def _flat_power(sides: int, count: int) -> list[int]:
    """The same for plain dice, where the derivative of ((1 - x^s) / (1 - x))^n leaves three terms."""
    ways = [0] * sides + [1]
    for k in range(count * (sides - 1)):
        total = (k + count) * ways[-1] + (k + 1 - sides - count * sides) * ways[-sides]
        ways.append((total + (count * sides - count - k + sides) * ways[-sides - 1]) // (k + 1))
    return ways[sides:]
