"""The totals that a table's rows stand for, and the dice that they need."""

import re
from bisect import bisect
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from decks.content import Row
from engine import dice
from engine.errors import Refusal
from formats import digits
from formats.sheet import Fault, Record, Sheet, quote, written_out

ROLL_AGAIN = "Nothing is listed for this total. Roll again."
DICE = re.compile(
    r"(?<![a-z0-9])[0-9]{0,3}[dw](?:[0-9]{1,7}|%)(?: ?[-+*] ?(?:[0-9]{0,3}d)?[0-9]{1,7}){0,5}(?![a-z0-9])",
    re.IGNORECASE,
)

_N = r"[-−]?[0-9]{1,7}(?:[.,]00?)?"
RANGE = (
    rf"(?P<low>{_N})(?: ?(?:--?|[‐‑‒–—−~/&]|\.\.\.?|to|or|,) ?(?P<high>{_N})"
    r"|(?P<up> ?\+| (?:or|and) (?:more|higher|above|over|up))"
    r"|(?P<down> (?:or|and) (?:less|lower|below|under)))?"
    rf"|(?:<=|≤) ?(?P<most>{_N})|(?:>=|≥) ?(?P<least>{_N})"
)
_MONTH = "(?:jan|feb|f[eé]v|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nil]|aug|ao[uû]|sep|o[ck]t|nov|d[eéi][cz])[a-zé]*"
_DATE = re.compile(
    rf"[0-9]+\.?[-/ ]?{_MONTH}\.?(?:[-/ ][0-9]+)?|{_MONTH}[-/ .]+[0-9]+(?:, [0-9]+)?"
    r"|[0-9]+([-/.])[0-9]+\1[0-9]+(?:[ T][0-9:]+)?|4[0-9]{4}",
    re.IGNORECASE,
)
_USUAL_SIDES = (4, 6, 8, 10, 12, 20)


class Span(NamedTuple):
    """None is an open end, as in '12+'."""

    low: int | None
    high: int | None
    record: Record
    text: str


def span_of(cell: str, record: Record, text: str) -> Span:
    found = re.fullmatch(RANGE, written_out(cell).strip("'()[]").rstrip(".:"), re.IGNORECASE)
    if found is None:
        raise _not_a_range(cell, record)
    low, high = _total(found["low"] or found["least"]), _total(found["high"] or found["most"])
    if found["down"]:
        low, high = None, low
    elif found["low"] and not found["high"] and not found["up"]:
        high = low
    if found["high"] and re.search("[,/&]|or", cell) and (low or 0) + 1 != high and high != 0:
        raise record.fault(f"{quote(cell)} is not one range. Write it like 1-3, or give each number a row.")
    return Span(low, high, record, text)


def _total(number: str | None) -> int | None:
    return None if number is None else int(re.split("[.,]", number.replace("−", "-"))[0])


def _not_a_range(cell: str, record: Record) -> Fault:
    if _DATE.fullmatch(cell):
        return record.fault(
            f"a spreadsheet turned the range into a date, {quote(cell)}. Format that column as Text and"
            " type the ranges again, or write them like 1 to 2."
        )
    if not cell:
        return record.fault("the roll is missing. Give every row one, or none of them.")
    return record.fault(f"the roll {quote(cell)} is not a number or a range, like 5, 1-3 or 12+.")


def tidy(expression: str) -> str:
    """'D%' is '1d100'. German books write W for D."""
    expression = re.sub(r"(?<![a-z])w(?=[0-9])", "d", expression.lower().replace(" ", ""))
    return re.sub(r"(?<![0-9a-z)])d", "1d", expression.replace("d%", "d100"))


def bounds(expression: str) -> tuple[int, int]:
    try:
        least, most = dice.stored_bounds(expression)
    except Refusal as refusal:
        raise Fault("", f"I cannot roll its dice, {quote(expression)}. {refusal}") from refusal
    if most is None:
        raise Fault("", f"its dice, {quote(expression)}, have no limit to their total. Use dice that do.")
    return least, most


def fit(spans: Sequence[Span], given: str, sheet: Sheet) -> tuple[str, tuple[Row, ...]]:
    """The dice, and rows that cover each of their totals once. A gap is a fault, and says to roll again."""
    spans = _zero_as_top(spans, given)
    ends = [end for span in spans for end in span[:2] if isinstance(end, int)]
    expression = _dice_for(min(ends), max(ends), given, spans, sheet.notes)
    least, most = bounds(expression)
    rows: list[Row] = []
    above, explained = spans[0].record, bool(sheet.faults)

    def fill(low: int, high: int, record: Record) -> None:
        rows.append(Row(low, high, ROLL_AGAIN))
        if not explained:
            sheet.faults.append(record.fault(_gap(low, high)))

    for span in sorted(spans, key=lambda span: -(10**9) if span.low is None else span.low):
        wanted = next_total(rows[-1].high, expression) if rows else least
        with sheet.row():
            low, high = _ends(span, expression, least, most, wanted)
            if rows and low <= rows[-1].high:
                raise span.record.fault(
                    f"{low} is already covered by {above.place}. Give each total one row. If this only"
                    " carries on the line above, join the two."
                )
            if low > wanted:
                _refuse_serial_date(span)
                fill(wanted, low - 1, span.record)
            rows.append(Row(low, high, span.text))
            above = span.record
    if not rows:
        raise sheet.faults[0]
    if rows[-1].high < most:
        explained = explained or any("no row covers" not in str(fault) for fault in sheet.faults)
        fill(next_total(rows[-1].high, expression), most, above)
    if rows[0].low < least or rows[-1].high > most:
        sheet.notes.append(
            f"{expression} rolls {least} to {most}, so its other rows come up only with a bonus."
        )
    return expression, tuple(rows)


def _ends(span: Span, expression: str, least: int, most: int, wanted: int) -> tuple[int, int]:
    """A row may lie wholly beyond the dice, for a bonus to reach, if it follows on from the one before."""
    low = min(least, span.high or 0) if span.low is None else span.low
    high = max(most, low) if span.high is None else span.high
    if low > high:
        raise span.record.fault(f"the range {low}-{high} runs backwards. Put the lower number first.")
    beyond = high < least or most < low <= wanted
    for total in () if beyond else (low, high):
        if not least <= total <= most:
            _refuse_serial_date(span)
            raise span.record.fault(f"{expression} cannot roll {total}. Change the row or the dice.")
    return low, high


def _refuse_serial_date(span: Span) -> None:
    """A date that has lost its format is a count of days since 1900."""
    if span.low == span.high and _DATE.fullmatch(str(span.low)):
        raise _not_a_range(str(span.low), span.record)


def _gap(low: int, high: int) -> str:
    return f"no row covers {low if low == high else f'{low} to {high}'}. Add one, or widen a range."


def next_total(total: int, expression: str) -> int:
    """Dice that are read as digits go from 16 to 21."""
    totals = _digit_totals(expression)
    return totals[at] if (at := bisect(totals, total)) < len(totals) else total + 1


@lru_cache(16)
def _digit_totals(expression: str) -> list[int]:
    return list(digits.totals(expression).values())


def _zero_as_top(spans: Sequence[Span], given: str) -> list[Span]:
    """00 is 100 on percentile dice and 0 is 10 on a d10, where the table does not start from it."""
    highest = max(max(span.low or 0, span.high or 0) for span in spans)
    top = 10 ** len(str(highest))
    starts_at_zero = spans[0].low == 0 and given not in ("1d10", "1d100") and highest != 99
    ends = [span for span in spans if span.high == 0 and (span.low or 0) >= 0]
    if len(ends) != 1 or any(span.low == 0 != span.high or (span.low or 0) < 0 for span in spans):
        return list(spans)
    [end] = ends
    if end.low == 0 and (starts_at_zero or highest != top - 1):
        return list(spans)
    return [span._replace(low=span.low or top, high=top) if span is end else span for span in spans]


def _dice_for(least: int, most: int, given: str, spans: Sequence[Span], notes: list[str]) -> str:
    if (
        least in (11, 111)
        and given in ("", f"1d{most}")
        and len(str(most)) == len(str(least))
        and "0" not in str(most)
    ):
        expression = digits.expression_for([int(digit) for digit in str(most)])
        totals = set(_digit_totals(expression))
        if (given or most in (66, 666)) and all(span.low is None or span.low in totals for span in spans):
            return expression
    if least == 0 and given == f"1d{most + 1}":
        return f"{given}-1"
    if given:
        return given
    if least == 1:
        return f"1d{most}"
    if least == 0:
        return f"1d{most + 1}-1"
    if 1 < least < 6 and most % least == 0 and most // least in _USUAL_SIDES:
        notes.append(
            f"It names no dice, so I took totals of {least} to {most} to mean {least}d{most // least}."
        )
        return f"{least}d{most // least}"
    for span in spans:
        _refuse_serial_date(span)
    raise spans[0].record.fault(
        f"the rolls run from {least} to {most}, and no dice are named. Head their column with dice, like 2d6."
    )
