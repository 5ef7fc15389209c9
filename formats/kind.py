"""All that importing and exporting need to know about one kind of content."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from decks.content import LONGEST_NAME, Content, key_of
from engine.prose import count, listing
from formats.headings import plain
from formats.sheet import LONG_TEXT, Fault, Layout, Sheet, quote

C = TypeVar("C", bound=Content)

BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●‣·] ?)(?:\[[ x]\] )?")
NAME = "(card|item)?names? cards?|items? (card|item)?titles? nom|nombre|nome|naam|karte|carte|carta|nazwa"
TEXT = (
    "(card|item|rules?)?text (card|item)?desc(ription)? flavou?r(text)? rules|details|notes? texte|texto"
    " entries"
)


@dataclass(frozen=True)
class Reading(Generic[C]):
    content: C
    notes: Sequence[str] = ()
    """Whatever was guessed or left out."""
    left_out: Sequence[str] = ()
    """The place and fault of each row that could not be read, if the rest were asked for."""


@dataclass(frozen=True, kw_only=True)
class BaseKind(Generic[C]):
    content: type[C]
    lines: Callable[[C], Iterable[str]]
    """The content as lines of prose, for the preview."""
    data: Callable[[C], dict[str, object]]
    """What `turnkeeper inspect --json` prints."""
    sample: str = ""
    """Text to paste, as a hint. Discord shows 100 characters of it."""
    short: str = ""
    """One word for `turnkeeper inspect --as`, if not the kind's own name."""
    next_step: str = ""
    """What to do with it once it is saved, as a sentence."""
    in_library: bool = True
    """False if only `turnkeeper inspect` reads it."""

    @property
    def noun(self) -> str:
        return self.content.kind


@dataclass(frozen=True, kw_only=True)
class Kind(BaseKind[C]):
    """Content that is made of rows. It gets every format that holds rows."""

    layout: Layout
    build: Callable[[str, Sheet], C]
    """Makes content with this name, or raises `Fault`. It may add to the sheet's notes."""
    rows: Callable[[C], Iterable[Sequence[str]]]
    """The headings, then rows that `build` would read as the same content."""
    suits: Callable[[Sheet], bool] = lambda sheet: False
    """Whether a sheet shows that it is of this kind, when the user has not said."""


@dataclass(frozen=True, kw_only=True)
class DocumentKind(BaseKind[C]):
    """Content that is one whole text, with a reader of its own."""

    parse: Callable[[str, str], Reading[C]]
    """Given the decoded text and a name to use if the text gives none. It raises `Fault` or any `Refusal`."""
    recognise: Callable[[str], bool]
    """Whether a text is meant to be of this kind, even if it has faults. It is quick, and never raises."""
    write: Callable[[C], str]
    """Text that `parse` would read as the same content."""
    suffix: str = ".yaml"
    read_many: Callable[[bytes, str, str], Sequence[Reading[C]]] | None = None
    """If one file, even a workbook, can hold many. Given its bytes, its name, and the user's name for it."""


AnyKind = Kind[Any] | DocumentKind[Any]


def unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def note_columns(sheet: Sheet, what: str) -> None:
    if others := sheet.other_headings:
        sheet.notes.append(f"{what}: {listing(map(quote, others[:10]))}.")


def note_long_text(sheet: Sheet, texts: Iterable[str]) -> None:
    if long := sum(len(text) > LONG_TEXT for text in texts):
        sheet.notes.append(
            f"Text of over {LONG_TEXT:,} characters, in {count(long, 'row')}, is shown in pages."
        )


def find_names(sheet: Sheet) -> None:
    """If no column is headed Name, the user's choice or else the likeliest stands in for it."""
    if "name" in sheet.headings or any(record["name"] for record in sheet.records):
        return
    columns = {h: [record.others.get(h, "") for record in sheet.records] for h in sheet.other_headings}
    if "text" in sheet.headings:
        columns[sheet.headings["text"]] = [record["text"] for record in sheet.records]
    sheet.name_columns = [heading for heading in sheet.order or columns if heading in columns]
    if sheet.names_from:
        chosen = next((each for each in columns if key_of(each) == key_of(sheet.names_from)), None)
        if chosen is None:
            raise Fault("", f"it has no column {quote(sheet.names_from)} to take the names from.")
    elif wordy := [each for each in sheet.name_columns if re.search(r"[^\W\d]", "".join(columns[each]))]:
        chosen = max(wordy, key=lambda heading: _looks_like_names(heading, columns[heading]))
    else:
        sheet.require("name")
        return
    sheet.notes.append(f"No column is headed Name, so I took the names from {quote(chosen)}.")
    sheet.names_from = chosen
    sheet.adopt(chosen, "name")


def _looks_like_names(heading: str, cells: Sequence[str]) -> tuple[bool, ...]:
    fitting = [cell for cell in cells if 0 < len(cell) <= LONGEST_NAME]
    return (
        len(fitting) > 0.9 * len(cells),
        bool(re.search("name|title", plain(heading))),
        not re.fullmatch("(card)?(id|uuid|key|code|slug|index)", plain(heading)),
        2 * len(set(fitting)) > len(cells),
    )
