"""Brings the journal up to date with the log, whose events it repeats so that they can be searched."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from campaign.actions.events import Hurt, Wounded
from campaign.fights.events import HiddenSet, Joined
from engine.contract import Event
from engine.errors import Conflict
from engine.hosting.host import Host
from engine.hosting.journal import FIRST_PART, Cursor, Passage
from engine.hosting.match import Command, Undo
from engine.hosting.notices import Narrated, Undone
from engine.hosting.rewind import standing_moves
from engine.hosting.session import LogEntry
from engine.hosting.snapshot import Snapshot
from engine.prose import aside, quoted
from services.sessions.undo import REACH

STEP = 250
"""Revisions to a commit."""
EVERY = 50
"""The announcer catches up once in so many revisions, so that a reader seldom has far to go."""
FIGHTER, DOWN = "fighter", "down"
"""The topics of the events from which a recap sums up a fight. Their titles are the fighter's name."""


async def catch_up(host: Host, session: int, *, one_step: bool = False) -> None:
    """A table from before there were journals starts from its first revision."""
    goal = (await host.get(session)).session.revision
    while (cursor := await host.store.journal.cursor(session)).revision < goal:
        # The names must be no older than the cursor, or they might be of somebody who has been erased.
        await host.refresh(session)
        with suppress(Conflict):
            await _advance(host, await host.get(session), cursor, min(goal, cursor.revision + STEP))
        if one_step:
            return


async def _advance(host: Host, snapshot: Snapshot, cursor: Cursor, to: int) -> None:
    session, undone = snapshot.session, set[int]()
    entries = await host.store.entries(session.id, cursor.revision + 1, to)
    if any(isinstance(entry.move, Undo) for entry in entries):
        # An undo that does not say where it began reached `REACH` revisions at most.
        began = (n.since for entry in entries for n in entry.notices if isinstance(n, Undone) and n.since)
        first = min([cursor.revision - REACH, *began])
        log = await host.store.entries(session.id, first, cursor.revision) + entries
        undone = {e.revision for e in log if e.move} - {e.revision for e in standing_moves(log)}
    told = (passage for entry in entries for passage in _passages(snapshot, entry))
    passages = [passage for passage in told if not (passage.undoable and passage.revision in undone)]
    await host.store.journal.advance(session.id, cursor, to, passages, undone, session.names)


def _passages(snapshot: Snapshot, entry: LogEntry) -> Iterator[Passage]:
    session, mover = snapshot.session, entry.move.seat if isinstance(entry.move, Command) else None
    found = []
    for notice in entry.notices:
        if isinstance(notice, Narrated) and notice.text:
            user = session.quotes[notice.author].user
            author = None if user is None else session.seat_of(user)
            found.append(
                Passage(kind="narration", author=author, title=quoted(notice.author), text=aside(notice.text))
            )
    # An entry whose events will not load is left out, as a damaged one is. `doctor` reports both.
    with suppress(ValueError, LookupError):
        for event in snapshot.all_events(entry):
            if text := event.tell(snapshot.rules.content):
                topic, title = _topic(event)
                gms = getattr(event, "for_gms", False)
                told = Passage(kind="event", topic=topic, title=title, text=text, only=event.only, gms=gms)
                # Whoever gave an order in one channel has taken no part in the others that it touches.
                elsewhere = snapshot.other_channel(entry, event)
                found.append(
                    replace(told, author=None if elsewhere else mover, channel=elsewhere, undoable=True)
                )
    for part, passage in enumerate(found, FIRST_PART):
        channel = passage.channel or entry.channel or 0
        yield replace(passage, revision=entry.revision, part=part, at=entry.at, channel=channel)


def _topic(event: Event) -> tuple[str, str]:
    if isinstance(event, Joined) or (isinstance(event, HiddenSet) and not event.hidden):
        return FIGHTER, event.name
    if isinstance(event, Hurt | Wounded) and event.down:
        return DOWN, event.name
    return tag_of(type(event)) if getattr(event, "in_recap", True) else "", ""


def tag_of(event: type[Event]) -> str:
    return str(event.__struct_config__.tag)
