"""Checks that stored sessions can be played on, and that their logs lead to their states."""

from engine import codec
from engine.host import Host
from engine.prose import plain
from engine.record import OtherRules, replay
from services.export import record_of


async def fault_in(host: Host, session_id: int, *, replaying: bool) -> str | None:
    """What is wrong with a session, if anything is."""
    try:
        snapshot = await host.get(session_id)
        session = snapshot.session
        if not snapshot.saved:
            return None
        snapshot.summary(None)
        if len(snapshot.questions) != len(snapshot.asking):
            return "its open questions are not those of its state"
        if replaying:
            entries = await host.store.entries(session_id, 1, session.revision)
            if len(entries) != session.revision:
                return "its log has a gap"
            match = replay(await record_of(host, snapshot, entries), host.shelf.catalogue)
            if match.state != codec.load_state(snapshot.rules, snapshot.saved, session.version):
                return "its moves do not lead to its state"
    except OtherRules:
        return None
    except Exception as error:
        return plain(str(error)) or type(error).__name__
    return None
