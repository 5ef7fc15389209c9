"""All that importing and exporting need to know about one kind of content."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from decks.content import Content
from decks.importing.sheet import Layout, Sheet, quote
from engine.prose import listing

C = TypeVar("C", bound=Content)

BULLET = re.compile(r"(?:[-*+–—] |[•◦▪●‣·] ?)(?:\[[ x]\] )?")
NAME = "(card|item)?names? cards?|items? (card|item)?titles? nom|nombre|nome|naam|karte|carte|carta|nazwa"
TEXT = "(card|item|rules?)?text (card|item)?desc(ription)? flavou?r(text)? rules|details|notes? texte|texto"


@dataclass(frozen=True)
class Kind(Generic[C]):
    content: type[C]
    layout: Layout
    build: Callable[[str, Sheet], C]
    """Makes content with this name, or raises `Fault`. It may add to the sheet's notes."""
    rows: Callable[[C], Iterable[Sequence[str]]]
    """The headings, then rows that `build` would read as the same content."""
    lines: Callable[[C], Iterable[str]]
    """Each card, row or item as prose."""
    data: Callable[[C], dict[str, object]]
    """What `turnkeeper inspect --json` prints."""
    sample: str
    """Text to paste, as a hint."""


def unbulleted(text: str) -> str:
    return text[bullet.end() :] if (bullet := BULLET.match(text)) else text


def note_columns(sheet: Sheet, what: str) -> None:
    if others := sheet.other_headings:
        sheet.notes.append(f"{what}: {listing(map(quote, others[:10]))}.")


def find_names(sheet: Sheet) -> None:
    """If no column is headed Name, the first unknown one that holds words stands in for it."""
    if "name" in sheet.headings or any(record["name"] for record in sheet.records):
        return
    for heading in sheet.other_headings:
        if any(re.search(r"[^\W\d]", record.others.get(heading, "")) for record in sheet.records):
            sheet.notes.append(f"No column is headed Name, so I took the names from {quote(heading)}.")
            sheet.adopt(heading, "name")
            return
    sheet.require("name")
