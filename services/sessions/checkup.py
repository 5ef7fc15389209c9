"""Checks that stored sessions can be played on, and that their logs lead to their states."""

from typing import NamedTuple

from engine import codec
from engine.errors import Damaged, MissingContent
from engine.hosting.host import Host
from engine.hosting.match import Command
from engine.hosting.record import moves_too_old, replay
from engine.hosting.snapshot import Snapshot
from engine.prose import plain
from services.sessions.export import record_of


class Checkup(NamedTuple):
    problem: str | None = None
    replayed: int = 0
    unreplayed: int = 0
    """The moves that were read and told but not played again, for older rules or lost content."""
    lost_content: bool = False


async def check_session(host: Host, session_id: int, *, replaying: bool) -> Checkup:
    try:
        snapshot = await host.get(session_id)
        if not snapshot.saved:
            return Checkup()
        snapshot.summary(None)
        if len(snapshot.questions) != len(snapshot.asking):
            return Checkup("its open questions are not those of its state")
        return await _check_log(host, snapshot) if replaying else Checkup()
    except Damaged as damaged:
        rescuable = isinstance(damaged.__cause__, MissingContent) and not host.recover
        return Checkup(plain(damaged.cause) + (". The bot looks for it when it starts" if rescuable else ""))
    except Exception as error:
        return Checkup(plain(str(error)) or type(error).__name__)


async def _check_log(host: Host, snapshot: Snapshot) -> Checkup:
    """Every entry is decoded and told, even if its rules are too old to be replayed."""
    session, rules = snapshot.session, snapshot.rules
    entries = await host.store.entries(session.id, 1, session.revision)
    if len(entries) != session.revision:
        return Checkup("its log has a gap, or an entry that is damaged")
    for entry in entries:
        try:
            snapshot.story([entry], None)
            for event in codec.load_events(rules, entry.events, entry.version) if entry.events else ():
                if event.only:
                    snapshot.secrets(entry, event.only[0])
            if isinstance(entry.move, Command):
                codec.load_order(rules, entry.move.order, entry.version)
        except Exception as error:
            return Checkup(f"revision {entry.revision} of its log cannot be read: {plain(str(error))}")
    if session.lost or not rules.replays(session.version):
        return Checkup(unreplayed=session.moves, lost_content=bool(session.lost))
    record = await record_of(host, snapshot, entries)
    same = replay(record, host.contents.catalogue).state == codec.load_state(
        rules, snapshot.saved, session.version
    )
    old = moves_too_old(record, type(rules))
    return Checkup(None if same else "its moves do not lead to its state", len(record.moves) - old, old)
