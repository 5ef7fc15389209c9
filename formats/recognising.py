"""Works out what kind of content a file holds, when the user has not said."""

import re
from collections.abc import Iterable
from contextlib import suppress

from formats import files
from formats.decks import DECK
from formats.kind import AnyKind, DocumentKind, Kind
from formats.reading import Upload
from formats.sheet import Fault


def kind_of(upload: Upload, kinds: Iterable[AnyKind]) -> AnyKind:
    """A document that knows itself; else what the format, the columns or the file's name say; else a deck."""
    listed = list(kinds)
    with suppress(Fault):
        text, _ = files.text_of(upload.data)
        for kind in listed:
            if isinstance(kind, DocumentKind) and kind.recognise(text):
                return kind
    with upload.blamed():
        source = upload.source
    # The later kinds have the more particular columns: a list of magic items may have prices too.
    in_rows = [kind for kind in reversed(listed) if isinstance(kind, Kind)]
    for kind in in_rows:
        with suppress(Fault):
            parts = source.parts(kind.layout)
            first = next((part for part in parts if part.likely), parts[0] if parts else None)
            if first and (first.kind == kind.noun if first.kind else kind.suits(first.read())):
                return kind
    named = (kind for kind in in_rows if re.search(rf"\b{kind.noun}s?\b", upload.stem.lower()))
    return next(named, DECK)
