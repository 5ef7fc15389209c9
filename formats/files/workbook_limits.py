"""Looks a workbook over before calamine does.

calamine makes room for every cell between a sheet's corners, and copies a shared string for each use. A tiny
file can ask it for more memory than there is, which ends the process and cannot be caught.
"""

import io
import re
import zipfile
import zlib
from xml.parsers import expat

from formats.sheet import Fault

LARGEST_UNPACKED = 16 * 2**20
MOST_CELLS = 1_000_000
"""In all the sheets, counting the empty ones above and to the left of those that are filled."""
MOST_SHEETS = 50
MOST_MERGES = 1000
DAMAGED = "it is not a workbook that I can read. Save it again as xlsx or CSV."

_NEEDED = re.compile(
    r"_rels/\.rels|xl/(?:(?:workbook|styles|sharedstrings)\.xml|_rels/workbook\.xml\.rels|worksheets/[^/]+\.xml)"
)
_ERROR_CELL = re.compile(rb'(<(?:\w{1,8}:)?c(?: [rs]="\w{1,12}"){0,2}) t="e"')
"""calamine reads #REF! as a blank. As text, it is refused if it is in a cell that matters."""
_BROKEN = (
    zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError, RuntimeError, ValueError,
    LookupError,
)  # fmt: skip
_TOO_BIG = f"unpacked, it is over the limit of {LARGEST_UNPACKED >> 20} MiB for a workbook. Save it as CSV."


def survey(data: bytes) -> bytes:
    """A workbook that holds only the parts that have been checked."""
    checked, tally = io.BytesIO(), _Tally()
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as book, zipfile.ZipFile(checked, "w") as copy:
            needed = {e.filename.lower(): e for e in book.infolist() if _NEEDED.fullmatch(e.filename.lower())}
            if "xl/workbook.xml" not in needed:
                raise Fault("", "it is an archive or a document, but not xlsx. Save it as xlsx or CSV.")
            if sum(entry.file_size for entry in needed.values()) > LARGEST_UNPACKED:
                raise Fault("", _TOO_BIG)
            # The shared strings sort ahead of the worksheets that use them.
            for _, entry in sorted(needed.items()):
                with book.open(entry) as packed:
                    part = packed.read(entry.file_size)
                tally.scan(part)
                copy.writestr(entry.filename, _ERROR_CELL.sub(rb'\1 t="str"', part))
    except _BROKEN as error:
        raise Fault("", DAMAGED) from error
    return checked.getvalue()


class _Tally:
    def __init__(self) -> None:
        self._strings: list[int] = []
        self._sheets = self._cells = self._letters = self._merges = 0

    def scan(self, part: bytes) -> None:
        self._row = self._column = self._height = self._width = self._length = 0
        self._type, self._text, self._formula, self._valued = "", "", False, False
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._refuse
        parser.Parse(part, True)
        self._cells += self._height * self._width

    def _refuse(self, *_: object) -> None:
        raise Fault("", DAMAGED)

    def _characters(self, text: str) -> None:
        self._text = (self._text + text)[:20]
        self._length += len(text)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "c":
                self._column += 1
                if "r" in attributes:
                    self._row, self._column = _position(attributes["r"])
                self._type, self._text, self._formula = attributes.get("t", ""), "", False
                self._valued = False
            case "v" | "is":
                self._text, self._valued = "", True
            case "si":
                self._length = 0
            case "f":
                self._formula = True
            case "row":
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
                if self._row < 1:
                    self._refuse()
            case "sst" if int(attributes.get("uniqueCount", 0)) > LARGEST_UNPACKED // 8:
                self._refuse()
            case "sheet":
                self._sheets += 1
                if self._sheets > MOST_SHEETS:
                    raise Fault("", f"it has more than {MOST_SHEETS} sheets, which is the limit.")
            case "mergeCell":
                self._merges += 1
                if self._merges > MOST_MERGES:
                    raise Fault("", f"it has more than {MOST_MERGES:,} merged cells, which is the limit.")

    def _end(self, tag: str) -> None:
        match tag.rpartition(":")[2]:
            case "si":
                self._strings.append(self._length)
            case "c" if self._valued or self._formula:
                self._filled()

    def _filled(self) -> None:
        place = f"line {self._row}"
        if self._formula and self._type != "str" and not (self._valued and self._text):
            raise Fault(place, "a formula has no saved result. Open the file in a spreadsheet, and save it.")
        self._height, self._width = max(self._height, self._row), max(self._width, self._column)
        if self._cells + self._height * self._width > MOST_CELLS:
            raise Fault(place, f"the sheets pass the limit of {MOST_CELLS:,} cells. Delete stray, far cells.")
        if self._type == "s" and self._text:
            self._letters += self._strings[int(self._text)]
            if self._letters > LARGEST_UNPACKED:
                raise Fault("", _TOO_BIG)


def _position(reference: str) -> tuple[int, int]:
    """The row and column of a cell such as B7, from 1."""
    letters = reference.rstrip("0123456789").upper()
    if not re.fullmatch("[A-Z]{1,3}", letters):
        raise ValueError(reference)
    column = 0
    for letter in letters:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(reference[len(letters) :]), column
