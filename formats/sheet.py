"""What every format is read into: records under known columns, each with its place in the file."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import NamedTuple, TypeVar

from decks.content import LONGEST_NAME, LONGEST_TEXT, MOST_ROWS
from engine.errors import Refusal
from engine.prose import listing, one_line, shorten

T = TypeVar("T")

MOST_COLUMNS = 50
LONGEST_LINE = 13_000
LONG_TEXT = 1000
"""Longer text than this is accepted with a note."""

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u2060]")
_FORMULA_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NUM!|NULL!|SPILL!|ERROR!|NAME\?|N/A)")
_WHOLE = re.compile(r"\+?([0-9]{1,12}|[1-9][0-9]{0,2}(?:[, '’][0-9]{3}){1,3})(?:[.,](?:0{1,2}|0{4,}))?")


class Fault(Refusal):
    """Something wrong with a file. The message starts in lower case, as the file's name goes before it."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(f"{place}: {cause}" if place else cause)
        self.place, self.cause = place, cause


def too_many_rows() -> Fault:
    return Fault("", f"it has more than {MOST_ROWS:,} rows, which is the limit. Split it up.")


def too_many_columns(place: str = "") -> Fault:
    return Fault(place, f"it has more than {MOST_COLUMNS} columns, which is the limit. Delete some.")


def quote(text: str) -> str:
    return f'"{shorten(one_line(text[:200]), 40)}"'


def clean(text: str) -> str:
    """Text with its line breaks, but without stray spaces or anything unseen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split())
    # Whatever is longer than this will be refused for its length, so the rest need not be looked at.
    lines = unicodedata.normalize("NFC", _INVISIBLE.sub("", text.strip()[: 2 * LONGEST_LINE])).splitlines()
    return "\n".join(map(one_line, lines)).strip()


def written_out(number: str) -> str:
    """With ordinary digits, and with a spreadsheet's 1.5E+03 as 1500."""
    number = unicodedata.normalize("NFKC", number)
    if not re.fullmatch(r"[0-9](?:[.,][0-9]{1,17})?[eE][-+]?[0-9]{1,2}", number):
        return number
    return f"{Decimal(number.replace(',', '.')).normalize():f}"


def whole_number(text: str) -> int | None:
    """Reads 2, 2.0, '2,0' and '1,000'. '1.000' could be one or a thousand, so it is neither."""
    found = _WHOLE.fullmatch(written_out(text))
    return int(re.sub("[^0-9]", "", found[1])) if found else None


class Line(NamedTuple):
    """A line of a list, with one cell, or a row of a grid."""

    number: int
    cells: Sequence[str]
    unit: str = "line"

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"


class Section(NamedTuple):
    """One of several lists among the same lines."""

    label: str
    lines: Sequence[Line]
    likely: bool = True
    left_out: Sequence[Line] = ()
    """Titles and headings that stood among its lines."""


class Unheaded(str):
    """What a column that has no heading is called."""

    @classmethod
    def at(cls, position: int) -> "Unheaded":
        return cls(f"Column {position + 1}")


@dataclass(frozen=True)
class Record:
    place: str
    """Such as 'line 3'."""
    values: Mapping[str, str]
    """By the layout's name for each column."""
    others: Mapping[str, str] = field(default_factory=dict)
    """The cells of other columns that are not blank, by the file's own headings."""

    def __getitem__(self, column: str) -> str:
        return self.values.get(column, "")

    def fault(self, cause: str) -> Fault:
        return Fault(self.place, cause)

    def name(self, column: str = "name") -> str:
        name = " ".join(self[column].split())
        if not name:
            raise self.fault(f"the {column} is missing. Fill it in, or delete the row.")
        return self.within(name, column, LONGEST_NAME)

    def text(self, column: str = "text") -> str:
        return self.within(self[column], column, LONGEST_TEXT)

    def within(self, text: str, what: str, limit: int) -> str:
        if _FORMULA_ERROR.fullmatch(text):
            raise self.fault(f"the {what} is a spreadsheet's error, {text}. Mend its formula.")
        if len(text) > limit:
            raise self.fault(f"the {what} {quote(text)} is over the limit of {limit:,} characters.")
        return text

    def number(self, column: str, blank: int) -> int:
        text = self[column]
        number = whole_number(text.strip("xX× ") or text) if text else blank
        if number is None:
            raise self.fault(f"the {column} {quote(text)} is not a whole number. Write it like 0, 3 or 1000.")
        return number


@dataclass
class Sheet:
    records: list[Record]
    title: str = ""
    """The name that the file gives it."""
    headings: dict[str, str] = field(default_factory=dict)
    """The file's own heading for each of the layout's columns."""
    settings: dict[str, str] = field(default_factory=dict)
    """What is said of the whole, such as its dice."""
    notes: list[str] = field(default_factory=list)
    """Whatever was guessed or left out, for the user to check."""
    faults: list[Fault] = field(default_factory=list)
    """Of the rows that cannot be read. The rest are kept only if the user asks."""
    order: Sequence[str] = ()
    """A grid's headings, from left to right."""
    names_from: str = ""
    """The column that gives the names, where none is headed Name: the user's choice, or else a guess."""
    name_columns: Sequence[str] = ()
    """The columns that could."""

    @contextmanager
    def row(self) -> Iterator[None]:
        """A fault inside this costs one row, and not the file."""
        try:
            yield
        except Fault as fault:
            self.faults.append(fault.with_traceback(None))

    def each(self, read: Callable[[Record], T]) -> list[tuple[Record, T]]:
        """The records that can be read, with what was read from each."""
        found = []
        for record in self.records:
            with self.row():
                found.append((record, read(record)))
        if self.faults and not found:
            raise self.faults[0]
        return found

    @property
    def other_headings(self) -> list[str]:
        return list(dict.fromkeys(heading for record in self.records for heading in record.others))

    def adopt(self, heading: str, column: str) -> None:
        """Treat the column under `heading` as the layout's `column`."""
        was = next((each for each, its in self.headings.items() if its == heading), "")
        self.headings.pop(was, None)
        self.headings[column] = heading
        for at, record in enumerate(self.records):
            values, others = dict(record.values), dict(record.others)
            values[column] = values.pop(was, "") or others.pop(heading, "")
            self.records[at] = Record(record.place, values, others)

    def require(self, column: str) -> None:
        if self.headings and not any(column in record.values for record in self.records):
            found = listing(map(quote, [*self.headings.values(), *self.other_headings][:6]))
            heading = column.title() if len(column) > 2 else column.upper()
            raise Fault("", f"no column is headed {heading}. Add one, or rename one of {found}.")


@dataclass(frozen=True)
class Layout:
    """The columns of one kind of content, and how to read it when a file has no headings."""

    columns: Mapping[str, str]
    """For each column, a pattern for its headings as `headings.plain` gives them. Earlier ones win a tie."""
    main: str
    """The column that no record can do without."""
    pair: tuple[str, str]
    """The columns of `key: value`."""
    example: str
    """Headings to suggest."""
    from_list: Callable[[Sequence[Line]], Sheet] | None = None
    """Reads plain lines. Without it, each is a cell of the main column."""
    guess: Callable[[Sequence[Sequence[str]]], Sequence[str] | None] = lambda columns: None
    """Given the cells of each column of a grid with no headings, names the columns if that is safe."""
    split: Callable[[Sequence[Line]], Sequence[Section]] = lambda lines: ()
    """Finds the several lists among plain lines or the rows of a grid, if they are not all one."""

    @cached_property
    def spellings(self) -> tuple[re.Pattern[str], dict[str, tuple[str, int]]]:
        """One pattern for every heading, and the column and rank that each of its named groups stands for."""
        ranked = [
            (c, rank, each)
            for c, pattern in self.columns.items()
            for rank, each in enumerate(pattern.split())
        ]
        pattern = "|".join(f"(?P<g{at}>{spelling})" for at, (_, _, spelling) in enumerate(ranked))
        return re.compile(pattern), {f"g{at}": (column, rank) for at, (column, rank, _) in enumerate(ranked)}
