"""A journal in a campaign's file. Restoring adds what the table lacks, and takes nothing away."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from campaign.journal.notes import MOST_CHAPTERS, MOST_NOTES
from campaign.journal.pictures import MOST_BYTES
from campaign.journal.portraits import MOST_PORTRAITS
from campaign.journal.speech import without_words
from campaign.journal.writing import MOST_ROLLS
from campaign.saving.orders import unreadable
from engine.hosting.journal import Passage, Reader
from engine.hosting.session import Session
from services.sessions.journal_log import reader_for

LONGEST_PROSE = 50_000
_EDITABLE = ("speech", "narration", "note", "chapter")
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
    filed: Sequence[Passage], seats: int, origin: Session, present: Sequence[Passage], restorer: int
) -> Iterator[Passage]:
    """A file's passages, less the words and the readers that the table of its origin has since taken away.

    Anybody can write a file that claims an origin, so newer words go only to a player who may read them
    there. For any other restorer, an entry that has been edited keeps its old words, for its author alone.
    """
    known = {_identity(origin.id, passage): passage for passage in present}
    erased = {number for number, seat in enumerate(origin.seats) if seat.user is None}
    reader = reader_for(origin, origin.seat_of(restorer), frozenset([origin.place.channel or 0]))
    is_player = reader.seat is not None and not origin.shuts_out(restorer)
    for passage in filed:
        if (now := known.get(passage.origin)) is None:
            if passage.author not in erased or passage.kind == "event":
                yield passage
        elif now.removed:
            yield without_words(passage)
        elif passage.kind not in _EDITABLE:
            yield passage
        elif is_player and reader.may_read(now):
            title = now.title if now.kind in ("note", "chapter") else passage.title
            newer = replace(passage, title=title, text=now.text, typed=now.typed, edited=now.edited)
            yield _narrowed(newer, now, seats)
        elif now.edited and now.kind != "chapter" and passage.author is not None:
            yield replace(passage, only=(passage.author,), gms=False)
        else:
            yield _narrowed(passage, now, seats)


def _narrowed(filed: Passage, now: Passage, seats: int) -> Passage:
    if now.kind != "note" or now.only is None:
        return filed
    only = (seat for seat in now.only if seat in (range(seats) if filed.only is None else filed.only))
    return replace(filed, only=tuple(only), gms=now.gms and (filed.only is None or filed.gms))


def lacking(session: Session, present: Sequence[Passage], filed: Sequence[Passage]) -> list[Passage]:
    """Those of a file that the table does not have, which go again if the restoring is undone."""
    known, home = {_identity(session.id, passage) for passage in present}, session.place.channel or 0
    new = [
        replace(
            passage,
            channel=0 if passage.kind in ("note", "chapter", "gone") else passage.channel or home,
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
