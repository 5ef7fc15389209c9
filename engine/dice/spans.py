"""The least and most that a roll can come to, found without rolling.

A span is never narrower than the truth, and is exact for all but odd mixtures. Working one out
refuses what is sure to fail, or can pass the largest value.
"""

from collections.abc import Iterable
from fractions import Fraction
from math import floor, inf
from typing import NamedTuple

from engine.dice import arithmetic, limits, tree
from engine.dice.extent import Bound, Extent, times
from engine.dice.faces import faces_of
from engine.errors import Refusal


class Span(NamedTuple):
    low: Bound
    """An end with no limit is infinite, and nothing else is a float."""
    high: Bound
    whole: bool = True

    def cut(self) -> "Span":
        """Toward zero, as a total is."""
        low, high = (end if isinstance(end, float) else int(end) for end in (self.low, self.high))
        return Span(low, high)


_ANYTHING = Span(-inf, inf, whole=False)


def command_span(command: tree.Command) -> Span:
    ends = [(part.repeats, span(part.root).cut()) for part in command.parts]
    return Span(sum(n * one.low for n, one in ends), sum(n * one.high for n, one in ends))


def span(node: tree.Node, thinned: tuple[tree.Dice, ...] = ()) -> Span:
    """`thinned` are pools from which a group around them may drop any dice."""
    match node:
        case tree.Number():
            return Span(node.value, node.value, node.value.denominator == 1)
        case tree.Dice():
            extent = extent_of(node)
            low, high = extent.total(node.handling.tally)
            return Span(min(low, 0), max(high, 0)) if node in thinned else Span(low, high)
        case tree.Chain():
            result = span(node.first, thinned)
            for sign, operand in node.rest:
                result = _combine(sign, result, span(operand, thinned))
            return result
        case tree.Call():
            return _call(node.function, [span(argument, thinned) for argument in node.arguments])
        case tree.Group():
            return _group(node)
        case tree.Pick():
            return _pick(node)
        case tree.Judged():
            for child in node.children:
                span(child)
            return Span(-inf, inf)
        case tree.Negative():
            inner = span(node.inner, thinned)
            return Span(-inner.high, -inner.low, inner.whole)
    assert isinstance(node, tree.Wrapper)
    return span(node.inner, thinned)


def extent_of(dice: tree.Dice) -> Extent:
    count, sides = span(dice.count).cut(), span(dice.sides).cut()
    if count.low < 0:
        raise Refusal("The number of dice cannot be negative. If it is rolled, put max(0, …) round it.")
    if sides.low < 1:
        raise limits.no_sides()
    if count.low > limits.MOST_DICE or limits.MOST_DICE < count.high < inf:
        raise limits.too_many_dice()
    if sides.low > limits.MOST_SIDES or limits.MOST_SIDES < sides.high < inf:
        raise limits.too_many_sides()
    extents = []
    for size in dict.fromkeys((sides.low, min(sides.high, limits.MOST_SIDES))):
        faces = faces_of(dice.kind, int(size))
        extent = Extent(count.low, count.high, faces[0], faces[-1])
        for modifier in dice.handling.modifiers:
            extent = extent.after(modifier, faces)
        extents.append(extent)
    if len(extents) == 1:
        return extent
    # Which faces a modifier leaves depends on the die, so only the outer ends are sure.
    lowest = min(1, *(each.low for each in extents))
    fewest, most = min(each.fewest for each in extents), max(each.most for each in extents)
    return Extent(fewest, most, lowest, max(sides.high, *(each.high for each in extents)))


def _hull(values: Iterable[Bound], whole: bool) -> Span:
    ends = [value if isinstance(value, float) else arithmetic.checked(value) for value in values]
    return Span(min(ends), max(ends), whole)


def _combine(sign: str, a: Span, b: Span) -> Span:
    whole = a.whole and b.whole
    if sign == "+":
        return _hull((a.low + b.low, a.high + b.high), whole)
    if sign == "-":
        return _hull((a.low - b.high, a.high - b.low), whole)
    if a.low == a.high and b.low == b.high:
        value = arithmetic.apply(sign, Fraction(a.low), Fraction(b.low))
        return Span(value, value, value.denominator == 1)
    if sign == "*":
        return _hull((times(x, y) for x in (a.low, a.high) for y in (b.low, b.high)), whole)
    if sign == "^":
        return _power(a, b)
    if sign in arithmetic.TESTS:
        if sign in ("=", "!=") and a.low <= b.high and b.low <= a.high:
            return Span(0, 1)
        test = arithmetic.TESTS[sign]
        return _hull((int(test(a.low, b.high)), int(test(a.high, b.low))), True)
    if b.low == b.high == 0:
        raise arithmetic.division_by_zero()
    if sign == "%":
        if a.low >= 0 and a.high < b.low:
            return a._replace(whole=whole)
        top = max(b.high - whole, 0)
        return Span(min(b.low + whole, 0), min(top, a.high) if a.low >= 0 else top, whole)
    if b.low <= 0 <= b.high:
        return _ANYTHING
    inverse = _hull((0 if isinstance(end, float) else 1 / Fraction(end) for end in (b.low, b.high)), False)
    quotient = _hull((times(x, y) for x in (a.low, a.high) for y in (inverse.low, inverse.high)), False)
    return quotient if sign == "/" else _call("floor", [quotient])


def _power(base: Span, exponent: Span) -> Span:
    if exponent.low < 0 and base.low <= 0 <= base.high:
        return _ANYTHING
    whole = base.whole and exponent.low >= 0
    if any(isinstance(end, float) for end in (*base, *exponent)):
        if base.low >= 1 and exponent.low >= 0:
            return Span(arithmetic.apply("^", Fraction(base.low), floor(exponent.low)), inf, whole)
        return Span(0 if base.low >= 0 else -inf, inf, whole)
    bases = {base.low, base.high, min(max(0, base.low), base.high)}
    # A negative base has its extremes at the last two powers, one odd and one even.
    near = (exponent.low, exponent.low + 1, exponent.high - 1, exponent.high)
    powers = [power for power in near if exponent.low <= power <= exponent.high]
    return _hull((arithmetic.apply("^", Fraction(x), Fraction(y)) for x in bases for y in powers), whole)


def _call(function: str, spans: list[Span]) -> Span:
    if function in ("min", "max"):
        choose = min if function == "min" else max
        whole = all(each.whole for each in spans)
        return Span(choose(each.low for each in spans), choose(each.high for each in spans), whole)
    [(low, high, whole)] = spans
    if function == "abs":
        return Span(max(low, -high, 0), max(-low, high), whole)
    rounded = arithmetic.FUNCTIONS[function]
    return _hull((end if isinstance(end, float) else rounded(end) for end in (low, high)), True)


def _group(group: tree.Group) -> Span:
    spans = [span(part) for part in group.parts]
    whole, tally = all(each.whole for each in spans), group.handling.tally
    lows, highs = sorted(each.low for each in spans), sorted(each.high for each in spans)
    for modifier in group.handling.modifiers:
        if not isinstance(modifier, tree.Rank):
            lows, highs = [min(low, 0) for low in lows], [max(high, 0) for high in highs]
            break
        kept = slice(*modifier.window(len(lows)))
        lows, highs = lows[kept], highs[kept]
    if tally:
        return Span(-len(lows) if tally.failure else 0, len(lows) * (2 if tally.double else 1))
    return _hull((sum(lows), sum(highs)), whole)


def _pick(pick: tree.Pick) -> Span:
    outer = span(pick.inner, pick.pools)
    if not pick.is_sum:
        return outer
    extents = [extent_of(pool) for pool in pick.pools]
    extent = Extent(
        sum(each.fewest for each in extents),
        sum(each.most for each in extents),
        min(each.low for each in extents),
        max(each.high for each in extents),
    )
    for modifier in pick.handling.modifiers:
        extent = extent.after(modifier, ())
    low, high = extent.total(None)
    return Span(max(low, outer.low), min(high, outer.high))
