"""What an undo takes back, and who may do so unasked."""

from collections.abc import Iterable, Sequence

from engine.hosting.match import Undo
from engine.hosting.notices import Lapsed
from engine.hosting.session import LogEntry
from engine.hosting.wait_notices import Missed


def standing_moves(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """The moves among `entries` that have not been undone, oldest first."""
    standing: list[LogEntry] = []
    for entry in entries:
        if isinstance(entry.move, Undo):
            del standing[max(0, len(standing) - entry.move.moves) :]
        elif entry.move is not None:
            standing.append(entry)
    return standing


def is_own_business(entry: LogEntry, seat: int | None) -> bool:
    """True if `seat` made the move in person and learnt nothing by it."""
    mine = seat is not None and entry.by == "player" and getattr(entry.move, "seat", None) == seat
    return mine and not entry.used_chance and not entry.revealed


def moves_since_last(standing: Sequence[LogEntry], seat: int | None) -> int:
    """How many moves lead back to before the seat's last, or anybody's. 0 if it has made none.

    If a deadline made that move, they lead back to where the time ran out.
    """
    found = 0
    for back, entry in enumerate(reversed(standing), 1):
        mover = getattr(entry.move, "seat", None)
        if entry.by == "erasure" or (seat is not None and mover != seat):
            continue
        if found and entry.by != "deadline":
            break
        found, seat = back, mover
        if entry.by != "deadline" or any(isinstance(notice, Lapsed | Missed) for notice in entry.notices):
            break
    return found
