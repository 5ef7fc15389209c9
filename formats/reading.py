"""A file as content, and content as a file. Both take time, so the bot calls them in a worker."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PurePath
from typing import Any, Generic

from decks.content import MOST_ROWS, key_of
from engine.errors import Refusal
from engine.prose import listing, one_line, shorten
from formats import files
from formats.decks import DECK
from formats.files.delimited import FORMULA, NAMED
from formats.files.part import Part, fit_for_a_name
from formats.files.without_secrets import strip_sheet
from formats.items import ITEMS
from formats.kind import C, DocumentKind, Kind, Reading
from formats.levels import LEVELS
from formats.sheet import Fault, Sheet, quote, too_many_rows
from formats.shops import SHOP
from formats.tables import TABLE

KINDS: dict[str, Kind[Any]] = {kind.noun: kind for kind in (DECK, TABLE, SHOP, ITEMS, LEVELS)}

_UNNAMED = re.compile(
    r"(?:sheet|tabelle|feuil|hoja|foglio|blad|part) ?[0-9]*|results?|origin|output|main deck", re.IGNORECASE
)
_ZONE = re.compile("sideboard|maybeboard|extra deck|tokens", re.IGNORECASE)


class Upload:
    """A file's bytes, parsed at most once. Pasted text has no `file`."""

    def __init__(self, data: bytes, file: str = "") -> None:
        self.data, self.file = data, one_line(file)
        self.stem = PurePath(self.file).stem.replace("_", " ").strip()

    @cached_property
    def source(self) -> files.Source:
        return files.source_of(self.data, PurePath(self.file).suffix.lower())

    @contextmanager
    def blamed(self) -> Iterator[None]:
        """Turns a fault into a refusal that names the file."""
        try:
            yield
        except Fault as fault:
            raise refusal(fault, self.file) from fault


class Parts(Generic[C]):
    """The sheets, tables or decks of an upload, as one kind of content."""

    def __init__(self, kind: Kind[C], upload: Upload) -> None:
        self._kind, self._upload = kind, upload
        with upload.blamed():
            self._parts: Sequence[Part] = upload.source.parts(kind.layout)
            if not self._parts:
                raise Fault("", "it has no rows to read.")
        self.labels = [part.label for part in self._parts]
        self.likely = [at for at, part in enumerate(self._parts) if part.likely] or [*range(len(self.labels))]
        self.sheet = Sheet([])
        """The one that was read last."""

    def named(self, name: str) -> int | None:
        """The part with this label, or with the only label that holds it."""
        wanted, keys = key_of(fit_for_a_name(name)), [key_of(label) for label in self.labels]
        if wanted in keys:
            return keys.index(wanted) if wanted else None
        holding = [
            at for at, key in enumerate(keys) if wanted and f" {wanted} " in f" {key.replace(':', '')} "
        ]
        return holding[0] if len(holding) == 1 else None

    def choose(self, name: str) -> int:
        """Where there is only one part to speak of, `name` is only what to call it."""
        if (at := self.named(name)) is not None:
            return at
        if name and len(self.likely) > 1 and not _ZONE.search(self.labels[self.likely[1]]):
            cause = f"it holds {_some(self.labels)}. Say which is meant by {quote(name)}."
            raise refusal(Fault("", cause), self._upload.file)
        return self.likely[0]

    def name_for(self, at: int, name: str) -> str:
        """Words that picked a part are no name for it, and still less for another."""
        picked = self.named(name) if len(self.labels) > 1 else None
        return name if picked is None or (picked == at and key_of(name) == key_of(self.labels[at])) else ""

    def note_on_others(self, at: int) -> list[str]:
        others = [label for number, label in enumerate(self.labels) if number != at]
        return [f"I read {quote(self.labels[at])} and left out {_some(others)}."] if others else []

    def read(self, at: int, name: str = "", *, names_from: str = "", skip_bad: bool = False) -> Reading[C]:
        with self._upload.blamed():
            self.sheet = sheet = self._parts[at].read()
            sheet.names_from = names_from
            if len(sheet.records) + len(sheet.faults) > MOST_ROWS:
                raise too_many_rows()
            strip_sheet(sheet, self._kind.layout.main)
            try:
                if not sheet.records:
                    raise Fault("", "it has no rows to read.")
                content = self._kind.build(fit_for_a_name(name or self._name(at)), sheet)
            except Fault as fault:
                # What is wrong with the rest may only follow from the rows that were left out.
                raise min(sheet.faults, key=_position, default=fault) from None
        faults = sorted(sheet.faults, key=_position)
        if faults and not skip_bad:
            raise refusal(faults[0], self._upload.file)
        return Reading(content, sheet.notes, [str(fault) for fault in faults])

    def titles(self, at: int) -> str:
        """All that its file calls the part that was read last, or what holds it."""
        return " ".join((self._upload.file, self._parts[at].under, self.labels[at], self.sheet.title))

    def _name(self, at: int) -> str:
        """A label that means nothing outside the file gives way to the file's name."""
        label, stem = self.labels[at], self._upload.stem or f"My {self._kind.noun}"
        if len(self.labels) == 1 or (at == self.likely[0] and _UNNAMED.fullmatch(label)):
            titles = (title for title in (self.sheet.title, label) if title and not _UNNAMED.fullmatch(title))
            return next(titles, stem)
        vague = _UNNAMED.fullmatch(label) or (self._kind is DECK and _ZONE.fullmatch(label))
        return f"{stem} {label.lower()}" if vague else label


def _position(fault: Fault) -> int:
    return int(number[0]) if (number := re.search("[0-9]+", fault.place)) else 0


def _some(labels: Sequence[str]) -> str:
    return listing([*map(quote, labels[:5]), *([f"{len(labels) - 5} more"] if len(labels) > 5 else [])])


def read(kind: Kind[C] | DocumentKind[C], data: bytes, file: str = "", name: str = "") -> Reading[C]:
    """`name` names the content, and picks one sheet or table from several. Pasted text has no `file`."""
    upload, name = Upload(data, file), one_line(name)
    if isinstance(kind, DocumentKind):
        with upload.blamed():
            text, notes = files.text_of(data)
            whole = kind.parse(text, fit_for_a_name(name or upload.stem or f"My {kind.noun}"))
        return Reading(whole.content, [*notes, *whole.notes])
    parts = Parts(kind, upload)
    at = parts.choose(name)
    reading = parts.read(at, parts.name_for(at, name))
    return Reading(reading.content, [*upload.source.notes, *parts.note_on_others(at), *reading.notes])


def source_name(file: str) -> str:
    return shorten(one_line(file), 80) or "What you pasted"


def refusal(fault: Fault, file: str) -> Refusal:
    return Refusal(f"{source_name(file)}{',' if fault.place else ':'} {fault}")


def bytes_of(path: Path) -> bytes:
    """Enough of a file to tell that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(files.LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error


def read_file(kind: Kind[C] | DocumentKind[C], path: Path, name: str = "") -> Reading[C]:
    return read(kind, bytes_of(path), path.name, name)


def export(kind: Kind[C] | DocumentKind[C], content: C) -> tuple[str, bytes]:
    """A file name, and CSV or a document. The byte-order mark is what makes Excel read CSV as UTF-8."""
    stem = "_".join(re.findall(r"[^\W_]+", content.name)) or content.kind
    if isinstance(kind, DocumentKind):
        return stem + kind.suffix, kind.write(content).encode()
    text = io.StringIO()
    # Discord keeps only ASCII letters and digits of a file's name for certain.
    kept = stem.isascii() and stem.replace("_", " ") == content.name
    title = [] if kept else [[NAMED + content.name]]
    rows = ([FORMULA.sub("'", cell) for cell in row] for row in (*title, *kind.rows(content)))
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(rows)
    return f"{stem}.csv", text.getvalue().encode("utf-8-sig")
