"""A finished session as a record that can be verified, and as a story that can be read."""

from typing import NamedTuple

from msgspec import Raw

from engine import codec
from engine.chance import seed_hash
from engine.errors import Refusal
from engine.host import Host
from engine.prose import listing, plain
from engine.record import Played, Record


class Export(NamedTuple):
    record: bytes
    story: str


async def export(host: Host, session_id: int, seat: int | None) -> Export:
    """The story is what `seat` saw. The record holds everything, as a replay must."""
    snapshot = await host.get(session_id)
    session, load = snapshot.session, host.store.load_content
    if session.status != "over" or not snapshot.saved:
        raise Refusal("Only a finished game can be exported, as the file holds its seed and every secret.")
    if session.private:
        raise Refusal("The daily puzzle cannot be exported.")
    entries = await host.store.entries(session.id, 1, session.revision)
    opening = next(entry for entry in entries if entry.events)
    outcome = snapshot.outcome
    record = Record(
        game=session.game,
        version=opening.version,
        seed=session.seed,
        seed_hash=seed_hash(session.seed),
        seats=session.opening_seats,
        options=session.options,
        winners=outcome.winners if outcome else None,
        opening=opening.events,
        moves=[Played(entry.move, entry.events, entry.version) for entry in entries if entry.move],
        content=Raw(await load(session.content)),
        attachments={digest: Raw(await load(digest)) for digest in session.attachments},
    )
    lines = [
        snapshot.rules.title,
        f"Played by {listing(session.names)}",
        "",
        *snapshot.story(entries, seat),
        "",
    ]
    return Export(codec.encode(record), plain("\n".join(lines), session.names))
