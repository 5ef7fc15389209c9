"""Records as a roll table."""

import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from math import gcd, lcm

import msgspec

from decks.content import LONGEST_NAME, LONGEST_TEXT, InlineDice, Link, RollTable, Row, pieces
from engine import dice
from engine.errors import Refusal
from engine.prose import shorten, strong
from formats import book, digits, lists, ranges
from formats.headings import plain
from formats.kind import Kind, note_columns, note_long_text
from formats.sheet import Fault, Layout, Record, Sheet, Unheaded, quote, whole_number, written_out

HEAVIEST = 1_000_000
"""The most that weights may add up to, since they become the sides of one die."""
MOST_ROLLS = 100
"""Dice and tables in one row."""
MOST_EXPRESSIONS = 1000

_TOPICS = ("name", "encounter", "event", "item", "effect", "description")


def _guess(columns: Sequence[Sequence[str]]) -> Sequence[str] | None:
    rolls = [all(re.fullmatch(ranges.RANGE, cell) for cell in column) for column in columns]
    if rolls == [False, True]:
        return (
            ("result", "roll") if any(whole_number(c) is None for c in columns[1]) else ("result", "weight")
        )
    if rolls[:3] == [True, True, False]:
        return "low", "high", "result"
    return ("roll", "result") if rolls[0] or (len(rolls) == 2 and re.match("[0-9]", columns[0][0])) else None


def _find_rolls(sheet: Sheet) -> None:
    """A first column of ranges holds the rolls, whatever its heading."""
    if {"roll", "low", "weight"} & set(sheet.headings):
        return
    for heading in sheet.other_headings[:1]:
        cells = [record.others.get(heading, "") for record in sheet.records]
        if all(re.fullmatch(ranges.RANGE, cell) for cell in cells):
            sheet.adopt(heading, "roll")
            sheet.notes.append(f"I took {quote(heading)} to be the roll.")


def _has_whole_results(sheet: Sheet) -> bool:
    """Beside a column called Result, the others are the author's notes. Otherwise they are part of it."""
    return "result" in sheet.headings and plain(sheet.headings["result"]).removesuffix("s") not in _TOPICS


def _text(record: Record, sheet: Sheet, checked: set[str]) -> str:
    text = record["result"]
    if not _has_whole_results(sheet):
        labelled = bool(text) or len(record.others) > 1
        more = (
            f"{heading}: {cell}" if labelled and not isinstance(heading, Unheaded) else cell
            for heading, cell in record.others.items()
        )
        text = "; ".join(filter(None, (text, *more)))
    if not text:
        raise record.fault("the result is missing. Write one, even if it is only Nothing.")
    rolled = [
        piece for piece in pieces(record.within(text, "result", LONGEST_TEXT)) if not isinstance(piece, str)
    ]
    if len(rolled) > MOST_ROLLS:
        raise record.fault(f"the result rolls more than {MOST_ROLLS} times, which is the limit.")
    for piece in rolled:
        if isinstance(piece, Link):
            record.within(piece.table, "table's name", LONGEST_NAME)
        elif isinstance(piece, InlineDice) and piece.expression not in checked:
            if len(checked) >= MOST_EXPRESSIONS:
                raise record.fault(f"the table passes the limit of {MOST_EXPRESSIONS:,} different rolls.")
            try:
                dice.stored(piece.expression)
            except Refusal as refusal:
                raise record.fault(f"I cannot roll {quote(piece.expression)}. {refusal}") from refusal
            checked.add(piece.expression)
    return text


def _roll(record: Record) -> str:
    return record["roll"] or " to ".join(filter(None, (record["low"], record["high"])))


def _weight(record: Record) -> Fraction:
    text = written_out(record["weight"].removesuffix("%").strip())
    if (whole := whole_number(text or "1")) is not None:
        return Fraction(whole)
    if not re.fullmatch(r"[0-9]{0,6}[.,][0-9]{1,2}|0[.,][0-9]{1,6}|[0-9]{1,6}/[1-9][0-9]{0,2}", text):
        raise record.fault(f"the weight {quote(record['weight'])} is not a number, like 3, 0.5 or 25%.")
    return Fraction(text.replace(",", "."))


def _by_weight(sheet: Sheet, text_of: Callable[[Record], str], given: str) -> tuple[str, tuple[Row, ...]]:
    read = sheet.each(lambda record: (text_of(record), _weight(record)))
    texts, weights = [text for _, (text, _) in read], [weight for _, (_, weight) in read]
    scale = lcm(*(weight.denominator for weight in weights))
    sides = [int(weight * scale) for weight in weights]
    if scale > 1:
        common = gcd(*sides)
        sides = [each // common for each in sides]
    if not 0 < sum(sides) <= HEAVIEST:
        raise Fault("", f"as whole numbers, the weights must add up to between 1 and {HEAVIEST:,}.")
    if 0 in sides:
        sheet.notes.append(f"Left out the rows whose weight is 0, from {read[sides.index(0)][0].place}.")
    expression, least = f"1d{sum(sides)}", 1
    if given and not sheet.faults and not any(record["weight"] for record in sheet.records):
        expression, (least, most) = given, ranges.bounds(given)
        if most - least + 1 != len(texts):
            raise Fault(
                "",
                f"{given} has {most - least + 1} totals, but there are {len(texts)} rows. Number the rows.",
            )
    rows = []
    for width, text in zip(sides, texts, strict=True):
        if width:
            rows.append(Row(least, least + width - 1, text))
            least += width
    return expression, tuple(rows)


def _given_dice(sheet: Sheet) -> str:
    for setting in ("dice", "die", "formula", "roll", "diceexpression"):
        if sheet.settings.get(setting):
            return ranges.tidy(sheet.settings[setting])
    if as_digits := digits.named_in(sheet.headings.get("roll", "")[:200]):
        return as_digits
    if exact := re.fullmatch(r"Roll \((.*d.*)\)", sheet.headings.get("roll", "")):
        return ranges.tidy(exact[1])
    for words in (sheet.headings.get("roll", ""), sheet.headings.get("low", ""), sheet.title):
        if found := ranges.DICE.search(words[:200].replace("_", " ")):
            return ranges.tidy(found[0])
    return ""


def _build(name: str, sheet: Sheet) -> RollTable:
    _find_rolls(sheet)
    if not sheet.other_headings:
        sheet.require("result")
    text_of, given = partial(_text, sheet=sheet, checked=set()), _given_dice(sheet)
    if _has_whole_results(sheet):
        note_columns(sheet, "Left out these columns")
    if any(map(_roll, sheet.records)):
        read = sheet.each(lambda record: _spans(record, text_of(record), given))
        table = RollTable(name, *ranges.fit([span for _, spans in read for span in spans], given, sheet))
    else:
        table = RollTable(name, *_by_weight(sheet, text_of, given))
    note_long_text(sheet, (row.text for row in table.rows))
    return table


def _spans(record: Record, text: str, given: str) -> list[ranges.Span]:
    cell = _roll(record)
    runs = digits.runs(cell, given) if ";" in cell else []
    return [ranges.Span(*run, record, text) for run in runs] or [ranges.span_of(cell, record, text)]


def _suits(sheet: Sheet) -> bool:
    """Cards are numbered too, and a decklist's lines start with counts."""
    if {"Name", "Count", "Picture"} <= set(sheet.order) and "roll" not in sheet.headings:
        return False
    if _given_dice(sheet) or plain(sheet.headings.get("result", "")).startswith(
        ("result", "outcome", "encounter")
    ):
        return True
    if sheet.headings:
        return "low" in sheet.headings or bool(re.search("roll|dice", plain(sheet.headings.get("roll", ""))))
    rolls = [_roll(record) for record in sheet.records]
    counting = rolls == [str(number) for number in range(1, len(rolls) + 1)]
    return (counting and len(rolls) > 2) or any(roll and whole_number(roll) is None for roll in rolls)


def _totals(row: Row, joint: str) -> str:
    return str(row.low) if row.low == row.high else f"{row.low}{joint}{row.high}"


def _rows(table: RollTable) -> Iterator[Sequence[str]]:
    """A spreadsheet would take 1-2 for a date."""
    yield f"Roll ({table.dice})", "Result"
    yield from ((_totals(row, " to "), row.text) for row in table.rows)


def _lines(table: RollTable) -> Iterator[str]:
    return (f"{strong(_totals(row, '–'))} {shorten(' '.join(row.text.split()), 120)}" for row in table.rows)


def _data(table: RollTable) -> dict[str, object]:
    return {"dice": table.dice, "rows": msgspec.to_builtins(table.rows)}


_DIE = r"[0-9]*+[dw]([0-9]+|%)(\+[0-9]*d?[0-9]++)*"
_LAYOUT = Layout(
    columns={
        "roll": f"(roll|dice)?({_DIE}){{1,3}}(roll|result)?"
        " (die|dice)?rolls?(range)?|ranges? die|dice(result)?|wurf #|no|number",
        "low": "low|min|minimum|from|(roll|range)(low|min|start)|(low|min)roll",
        "high": "high|max|maximum|to|(roll|range)(high|max|end)|(high|max)roll",
        "weight": "weights?|weighting chance|probability|frequency|percent|%",
        "result": "results? outcomes? text entry|entries ergebnis|resultat|resultado "
        + " ".join(f"{topic}s?" for topic in _TOPICS),
    },
    main="result",
    pair=("roll", "result"),
    example="Roll (or the dice, like d20) and Result",
    from_list=book.from_list,
    guess=_guess,
    split=lists.split,
)
TABLE = Kind(
    content=RollTable,
    layout=_LAYOUT,
    build=_build,
    rows=_rows,
    lines=_lines,
    data=_data,
    sample="d6 Weather\n1-3 Clear\n4-5 Rain for 1d4 hours\n6 Fog",
    next_step="Anybody in this server can roll on a table with /table roll, unless (secret) is in its name.",
    suits=_suits,
)
