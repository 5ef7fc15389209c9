"""The log of an open table, with what people wrote in its journal put back in its place."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.hosting.host import Host
from engine.hosting.journal import Key, Passage, Reader
from engine.hosting.match import Undo
from engine.hosting.notices import CONTINUED, AnyNotice, Wrote
from engine.hosting.rewind import standing_moves
from engine.hosting.session import LogEntry, Session
from engine.hosting.snapshot import Snapshot
from engine.prose import aside, listing, strong, who

STEP, FURTHEST = 100, 2000
"""How many revisions `story_since` reads at a time, and in all."""

TOPICS = {"person": "👤", "place": "🗺️", "quest": "🧭", "handout": "📜"}
"""What a note can be about."""


def reader_for(session: Session, seat: int | None, channels: frozenset[int] | None = None) -> Reader:
    return Reader(seat, seat is not None and session.seats[seat].user in session.gms, channels)


def title_of(passage: Passage) -> str:
    """Earlier releases erased a chapter's name with its author."""
    return passage.title or strong("Untitled")


def audience_of(passage: Passage) -> str:
    """Who it is for, besides its author."""
    if passage.only is None:
        return "everybody"
    others = listing(who(seat) for seat in passage.only if seat != passage.author)
    return others or ("the GMs" if passage.gms else "you alone")


def heading(passage: Passage) -> str:
    """What comes before a post's or a note's text."""
    if passage.kind == "chapter":
        return f"📖 A chapter begins: {title_of(passage)}"
    if passage.kind == "note":
        return f"{TOPICS.get(passage.topic, '📝')} {passage.topic.capitalize() or 'Note'}: {passage.title}"
    if passage.only is not None:
        return f"🤫 {passage.title}, to {audience_of(passage)}:"
    return f"{'🎩' if passage.kind == 'narration' else '💬'} {passage.title}:"


def lines_of(passage: Passage) -> Iterator[str]:
    """A passage as a story tells it. A note is only named."""
    if passage.kind in ("event", "roll"):
        yield passage.text + " 🔒" * (passage.only is not None)
    elif passage.kind in ("chapter", "note"):
        yield heading(passage)
    elif passage.rolls or not passage.removed:
        first, *rest = (aside("(removed)") if passage.removed else passage.text).split("\n")
        yield f"{heading(passage)} {first}"
        yield from (CONTINUED + line for line in rest if line)
        yield from (f"↳ 🎲 {roll.told}" for roll in passage.rolls)


async def as_read(host: Host, session: int, entries: Sequence[LogEntry], reader: Reader) -> list[LogEntry]:
    """The entries from channels that the reader can see, ready for `Snapshot.story`."""
    seen = [entry for entry in entries if reader.sees(entry.channel)]
    keys = {Key(n.revision, n.part) for entry in seen for n in entry.notices if isinstance(n, Wrote)}
    if not keys:
        return seen
    passages = await host.store.journal.several(session, keys)

    def filled(notice: AnyNotice) -> AnyNotice:
        if isinstance(notice, Wrote) and (passage := passages.get(Key(notice.revision, notice.part))):
            return replace(notice, lines=tuple(lines_of(passage))) if reader.may_read(passage) else notice
        return notice

    return [replace(entry, notices=tuple(map(filled, entry.notices))) for entry in seen]


async def story_since(
    host: Host, snapshot: Snapshot, seat: int | None, channel: int, revisions: range, limit: int
) -> list[str]:
    """The last `limit` lines, at most, of what `seat` saw in one channel during `revisions`. Newest last."""
    session, lines = snapshot.session, list[str]()
    reader, floor = reader_for(session, seat), max(revisions.start, revisions.stop - FURTHEST) - 1
    for last in range(revisions.stop - 1, floor, -STEP):
        entries = await host.store.entries(session.id, max(floor, last - STEP) + 1, last)
        standing = {entry.revision for entry in standing_moves(entries)}
        there = [
            entry
            for entry in entries
            if (entry.channel or session.place.channel) == channel
            if entry.move is None or isinstance(entry.move, Undo) or entry.revision in standing
        ]
        lines[:0] = snapshot.story(await as_read(host, session.id, there, reader), seat, brief=True)
        if len(lines) >= limit:
            break
    return lines[max(0, len(lines) - limit) :]
