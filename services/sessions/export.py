"""A finished session as a record that can be verified, and as a story that can be read."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Raw

from engine import codec
from engine.chance import seed_hash
from engine.errors import Refusal
from engine.hosting.host import Host
from engine.hosting.record import Played, Record
from engine.hosting.session import LogEntry
from engine.hosting.snapshot import Snapshot
from engine.hosting.story import handovers_in
from engine.prose import listing, plain, quoted, who
from services.sessions.journal_log import as_read, reader_for


class Export(NamedTuple):
    record: bytes | None
    """None if content has been lost, so that the moves cannot be replayed, or some were made out of sight."""
    story: str


async def export(
    host: Host, session_id: int, seat: int | None, seen: Sequence[LogEntry] | None = None
) -> Export:
    """The story is what `seat` saw, or `seen`. The record holds everything, as a replay must."""
    snapshot = await host.get(session_id)
    session = snapshot.session
    if session.status != "over" or not snapshot.saved:
        raise Refusal("Only a finished game can be exported, as the file holds its seed and every secret.")
    if session.private:
        raise Refusal("The daily puzzle cannot be exported.")
    entries = await host.store.entries(session.id, 1, session.revision)
    if seen is None:
        seen = await as_read(host, session.id, entries, reader_for(session, seat))
    handovers = handovers_in(session, entries)
    players = (
        " then ".join([*(quoted(each.formerly) for each in handovers if each.seat == number), who(number)])
        for number in range(len(session.seats))
    )
    lines = [
        snapshot.info.title,
        f"Played by {listing(players)}",
        "",
        *snapshot.story(seen, seat),
        "",
    ]
    unseen = {entry.channel for entry in entries if entry.move} - {
        entry.channel for entry in seen if entry.move
    }
    record = None if session.lost or unseen else codec.encode(await record_of(host, snapshot, entries))
    return Export(record, plain("\n".join(lines), session.names))


async def record_of(host: Host, snapshot: Snapshot, entries: Sequence[LogEntry]) -> Record:
    """It holds the seed, so for a running game it is for the host's own checks alone."""
    session, outcome = snapshot.session, snapshot.outcome
    contents = await host.store.load_contents(session.contents)
    opening = next(entry for entry in entries if entry.events)
    return Record(
        game=session.game,
        version=opening.version,
        seed=session.seed,
        seed_hash=seed_hash(session.seed),
        seats=session.opening_seats,
        options=session.options,
        winners=outcome.winners if outcome else None,
        opening=opening.events,
        moves=[
            Played(each.move, each.events, each.version, each.checkpoint) for each in entries if each.move
        ],
        content=Raw(contents[session.content]),
        attachments={digest: Raw(contents[digest]) for digest in session.attachments},
        attachment_versions={key: n for key, n in session.content_versions.items() if key != session.content},
    )
