"""The map, and the file in which one is written."""

import re
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple, Self

from msgspec import Struct

from engine.errors import Refusal
from engine.prose import count, listing
from games.hero21.sheet import Sheet

CASTLE_KEY, SORCERER_KEY = "H", "S"

_PADDING = re.compile("[\\s,;|\"'\ufeff\u200b\x1a]")
"""What editors and spreadsheets put between and around the letters."""


class Square(NamedTuple):
    """Counted from the castle: `x` to the right and `y` upwards."""

    x: int
    y: int

    @classmethod
    def called(cls, name: str) -> Self:
        return cls(ascii_lowercase.index(name[0]), int(name[1:]) - 1)

    @property
    def name(self) -> str:
        """As in chess. The letter is small, since capitals belong to the turn track."""
        return f"{ascii_lowercase[self.x]}{self.y + 1}"

    def steps_to(self, other: "Square") -> int:
        return abs(self.x - other.x) + abs(self.y - other.y)


CASTLE = Square(0, 0)


class Land(Struct, frozen=True):
    rows: tuple[str, ...]
    """A key for each square, top row first."""

    @property
    def lair(self) -> Square:
        """The Sorcerer's square."""
        return Square(len(self.rows[0]) - 1, len(self.rows) - 1)

    def key(self, square: Square) -> str:
        return self.rows[-1 - square.y][square.x]

    def squares(self) -> Iterator[Square]:
        return (Square(x, y) for x in range(len(self.rows[0])) for y in range(len(self.rows)))


def read_land(sheet: Sheet, text: str) -> Land:
    """A map file's text. Letter case, blank lines and separators between the letters do not matter."""
    lines = (_PADDING.sub("", line) for line in re.split("\r*\n|\r", text))
    rows = {number: line for number, line in enumerate(lines, 1) if line}
    if not rows:
        raise Refusal("line 1: there is no map. Write one line of letters for each row, top row first.")
    for number, row in rows.items():
        _check_letters(sheet, number, row)
    widths = [len(row) for row in rows.values()]
    # The odd row out is the one to mend, even if it comes first.
    width = max(dict.fromkeys(widths), key=widths.count)
    for number, row in rows.items():
        if len(row) != width:
            raise Refusal(
                f"line {number}: this row has {count(len(row), 'square')}, but the map is {width} wide. "
                "Make every row the same length."
            )
    rows = {number: row.upper() for number, row in rows.items()}
    _check_corner(rows, SORCERER_KEY, "Sorcerer", (min(rows), width), "the end of the first row")
    _check_corner(rows, CASTLE_KEY, "castle", (max(rows), 1), "the start of the last row")
    return Land(tuple(rows.values()))


def _check_letters(sheet: Sheet, number: int, row: str) -> None:
    names: dict[str, str] = {terrain.key: terrain.name for terrain in sheet.terrains}
    names |= {CASTLE_KEY: "castle", SORCERER_KEY: "Sorcerer"}
    for place, char in enumerate(row, 1):
        if not char.isascii() or char.upper() not in names:
            known = listing((f"{key} ({name})" for key, name in names.items()), "or")
            raise Refusal(f"line {number}: square {place} is {char!r}, which is not on the map. Use {known}.")


def _check_corner(rows: dict[int, str], key: str, name: str, corner: tuple[int, int], where: str) -> None:
    found = [(line, place) for line, row in rows.items() for place, char in enumerate(row, 1) if char == key]
    advice = f"A map has one {key}, at {where}."
    for line, place in found:
        if (line, place) != corner:
            fault = f"a second {name}" if corner in found else f"the wrong place for the {name}"
            raise Refusal(f"line {line}: square {place} is {fault}. {advice}")
    if not found:
        raise Refusal(f"line {corner[0]}: the {name} is missing. {advice}")
