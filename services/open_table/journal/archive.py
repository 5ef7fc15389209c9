"""A journal in a campaign's file. Restoring adds what the table lacks, and takes nothing away."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.hosting.journal import Passage, Reader
from engine.hosting.session import Session
from games.open.saving.restoring import unreadable
from services.open_table.journal.notes import MOST_CHAPTERS, MOST_NOTES
from services.open_table.journal.pictures import MOST_BYTES
from services.open_table.journal.portraits import MOST_PORTRAITS
from services.open_table.journal.speech import without_words
from services.open_table.journal.writing import MOST_ROLLS

LONGEST_PROSE = 50_000
_MOST = {"note": MOST_NOTES, "chapter": MOST_CHAPTERS, "portrait": MOST_PORTRAITS}


def _identity(session: int, passage: Passage) -> str:
    return passage.origin or f"{session:x}.{passage.revision}.{passage.part}"


def packed(session: Session, passages: Sequence[Passage], reader: Reader) -> list[Passage]:
    """Those that the reader may read, so that a file shows no GM a player's secret roll or a peek.

    The table's own channel becomes 0, which stands for that of the table where they are restored.
    """
    return [
        replace(
            passage,
            origin=_identity(session.id, passage),
            revision=0,
            part=0,
            undoable=False,
            channel=0 if passage.channel == session.place.channel else passage.channel,
        )
        for passage in passages
        if reader.may_read(passage)
    ]


def as_they_stand(
    filed: Sequence[Passage], seats: int, origin: Session, present: Sequence[Passage]
) -> Iterator[Passage]:
    """A file's passages, less the words and the readers that the table of its origin has since taken away."""
    known = {_identity(origin.id, passage): passage for passage in present}
    erased = {number for number, seat in enumerate(origin.seats) if seat.user is None}
    for passage in filed:
        if (now := known.get(passage.origin)) and now.removed:
            yield without_words(passage)
        elif now and now.kind == "note" and now.only is not None:
            only = (
                seat for seat in now.only if seat in (range(seats) if passage.only is None else passage.only)
            )
            yield replace(passage, only=tuple(only), gms=now.gms and (passage.only is None or passage.gms))
        elif now or passage.author not in erased or passage.kind == "event":
            yield passage


def lacking(session: Session, present: Sequence[Passage], filed: Sequence[Passage]) -> list[Passage]:
    """Those of a file that the table does not have, which go again if the restoring is undone."""
    known, home = {_identity(session.id, passage) for passage in present}, session.place.channel or 0
    new = [
        replace(
            passage,
            channel=0 if passage.kind in (*_MOST, "gone") else passage.channel or home,
            pictured=bool(passage.picture),
            undoable=True,
        )
        for passage in filed
        if passage.origin not in known
    ]
    for passage in new:
        texts = (passage.title, passage.text, passage.typed, passage.origin, *(r.told for r in passage.rolls))
        if len(passage.rolls) > MOST_ROLLS or sum(map(len, texts)) > LONGEST_PROSE:
            raise unreadable("an entry of its journal is too long")
    for kind, most in _MOST.items():
        if sum(passage.kind == kind for passage in (*present, *new)) > most:
            raise unreadable(f"with this table's own, its journal would have over {most:,} {kind}s")
    if sum(len(passage.picture) for passage in (*present, *new)) > MOST_BYTES:
        raise unreadable(f"with this table's own, its pictures would pass {MOST_BYTES >> 20} MiB")
    return new
