"""The exact odds of a tree, by the cheapest method that fits each pool."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from itertools import takewhile
from operator import add, mul, sub

from engine.dice import arithmetic, tree
from engine.dice.faces import Value, faces_of
from engine.dice.odds import hands
from engine.dice.odds.ranked import kept_sum
from engine.dice.odds.single import Single, is_independent, keeps_one_die
from engine.dice.odds.spread import Budget, Spread, TooCostly, mixture
from engine.dice.odds.systems import check_odds
from engine.dice.spans import span
from engine.dice.systems.rules import Check

_LINEAR = {"+": add, "-": sub, "*": mul}


class Exact:
    """Each method raises `TooCostly` rather than go past the budget."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self.outcomes: dict[str, float] = {}
        """The chance of each outcome of the last system that was worked out."""

    def command(self, command: tree.Command) -> Spread:
        result = Spread.certain(0)
        for part in command.parts:
            result = result.plus(self._cut(part.root).repeated(part.repeats, self._budget), self._budget)
        return result

    def mean(self, node: tree.Node) -> Fraction:
        """Of a whole-valued node. Means add up and multiply, which is far cheaper than the full odds."""
        node = tree.unwrapped(node)
        if isinstance(node, tree.Negative):
            return -self.mean(node.inner)
        if isinstance(node, tree.Chain) and all(sign in _LINEAR for sign, _ in node.rest):
            mean = self.mean(node.first)
            for sign, operand in node.rest:
                mean = _LINEAR[sign](mean, self.mean(operand))
            return mean
        if isinstance(node, tree.Dice) and all(map(is_independent, node.handling.modifiers)):
            sides = self._cut(node.sides)
            if len(sides) == 1:
                single = Single(faces_of(node.kind, int(sides.values[0])), self._budget)
                worth = single.worth(single.fresh, node.handling.modifiers, node.handling.tally)
                self._budget.spend(len(worth), worth.bits)
                return self._cut(node.count).mean * worth.mean
        return self._spread(node).mean

    def _cut(self, node: tree.Node) -> Spread:
        spread = self._spread(node)
        return spread if span(node).whole else spread.mapped(int, self._budget)

    def _spread(self, node: tree.Node) -> Spread:
        budget = self._budget
        match node:
            case tree.Number():
                return Spread.certain(node.value)
            case tree.Dice():
                return self._dice(node)
            case tree.Chain():
                result = self._spread(node.first)
                for sign, operand in node.rest:
                    result = self._combined(sign, result, self._spread(operand))
                return result
            case tree.Call():
                result, *others = map(self._spread, node.arguments)
                if function := arithmetic.FUNCTIONS.get(node.function):
                    return result.mapped(function, budget, 40)
                for other in others:
                    result = self._combined(node.function, result, other)
                return result
            case tree.Group():
                parts = [hands.hands_of(self._spread(part), budget) for part in node.parts]
                return self._selected(parts, node.handling.modifiers, node.handling.tally)
            case Check():
                result, self.outcomes = check_odds(node, self._cut, budget)
                return result
            case tree.Pick():
                return self._pick(node)
            case tree.Negative():
                return self._spread(node.inner).negated(budget)
        assert isinstance(node, tree.Wrapper)
        return self._spread(node.inner)

    def _combined(self, sign: str, left: Spread, right: Spread) -> Spread:
        budget = self._budget
        if sign in ("+", "-"):
            return left.plus(right if sign == "+" else right.negated(budget), budget)
        whole = all(isinstance(value, int) for side in (left, right) for value in side.values[:64])
        cost = 12 if whole and sign not in ("/", "^") else 200
        return left.paired(right, partial(arithmetic.apply, sign), budget, cost)

    def _selected(
        self, parts: list[hands.Hands], modifiers: Sequence[tree.Modifier], tally: tree.Tally | None
    ) -> Spread:
        budget = self._budget
        if not modifiers:
            result = Spread.certain(0)
            for part in parts:
                result = result.plus(hands.totals(part, tally, budget), budget)
            return result
        together = hands.joined(parts, modifiers, budget)
        for modifier in modifiers:
            together = hands.selected(together, modifier, budget)
        return hands.totals(together, tally, budget)

    def _pick(self, pick: tree.Pick) -> Spread:
        inner, modifiers = tree.unwrapped(pick.inner), pick.handling.modifiers
        while isinstance(inner, tree.Pick):
            modifiers = (*inner.handling.modifiers, *modifiers)
            inner = tree.unwrapped(inner.inner)
        if not modifiers:
            return self._spread(inner)
        if isinstance(inner, tree.Dice):
            return self._dice(inner, modifiers)
        if not pick.is_sum:
            raise TooCostly
        parts = []
        for dice in pick.pools:
            count, sides = self._cut(dice.count), self._cut(dice.sides)
            if len(count) * len(sides) > 1:
                raise TooCostly
            single = Single(faces_of(dice.kind, int(sides.values[0])), self._budget)
            parts.append(
                hands.Pool(single).hands(single.fresh, int(count.values[0]), dice.handling.modifiers)
            )
        return self._selected(parts, modifiers, None)

    def _dice(self, dice: tree.Dice, further: Sequence[tree.Modifier] = ()) -> Spread:
        modifiers, counts, cases = [*dice.handling.modifiers, *further], self._cut(dice.count), []
        sizes = self._cut(dice.sides)
        self._budget.spend(len(sizes) * (len(counts) * 200 + int(sizes.values[-1])) / 2)
        for sides, share in sizes.items():
            single = Single(faces_of(dice.kind, int(sides)), self._budget)
            for count, weight in counts.items():
                cases.append((share * weight, self._pool(single, int(count), modifiers, dice.handling.tally)))
        return mixture(cases, self._budget)

    def _pool(
        self, single: Single, count: int, modifiers: list[tree.Modifier], tally: tree.Tally | None
    ) -> Spread:
        budget, die = self._budget, single.fresh
        if all(map(is_independent, modifiers)):
            return single.worth(die, modifiers, tally).repeated(count, budget)
        leading = list(takewhile(keeps_one_die, modifiers))
        for modifier in leading:
            die = single.changed(die, modifier)
        rest = modifiers[len(leading) :]
        ranks = [modifier for modifier in rest if isinstance(modifier, tree.Rank)]
        if len(ranks) == len(rest):
            return kept_sum(die, count, ranks, tally.score if tally else _itself, budget)
        return hands.totals(hands.Pool(single).hands(die, count, rest), tally, budget)


def _itself(value: Value) -> Value:
    return value
