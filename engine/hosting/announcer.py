"""Tells a session's channel what has been saved, in order and at least once."""

import logging
from typing import Protocol

from msgspec.structs import replace

from engine.errors import StoreError
from engine.hosting.host import Host
from engine.hosting.session import LogEntry, PostCursor
from engine.hosting.snapshot import Snapshot

log = logging.getLogger(__name__)

FIRST_RETRY = 5.0
LONGEST_RETRY = 3600.0
NEVER = 1e15


class Undelivered(Exception):
    """The channel could not be reached. The message names the cause."""


class Unreachable(Undelivered):
    """The channel is gone, locked or forbidden, and trying again would not help."""


class Outlet(Protocol):
    async def show(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> PostCursor:
        """Bring the channel up to `snapshot`. `entries` run from `last.first` to its revision."""


async def announce(host: Host, outlet: Outlet, session: int) -> bool:
    """Post whatever `session` still owes. Only one call may run for a session at a time.

    False if it must be tried again later. Raises `Unreachable` if there is no use in that.
    """
    last = await host.store.lease_post(session, host.clock())
    if last is None:
        return True
    if last.revision >= (await host.get(session)).session.revision:
        await host.refresh(session)
    snapshot = await host.get(session)
    if (pause := snapshot.session.pause) and pause.why == "unreachable":
        await host.store.save_post(session, last, NEVER)
        return False
    entries = await host.store.entries(session, last.first, snapshot.session.revision)
    ours = snapshot.ours_from is not None and snapshot.ours_from <= last.revision + 1
    try:
        post = await outlet.show(snapshot, entries, replace(last, uncertain=bool(last.failures) or not ours))
    except Unreachable:
        await host.store.save_post(session, last, NEVER)
        raise
    except Exception as error:
        wait = min(FIRST_RETRY * 2 ** min(last.failures, 16), LONGEST_RETRY)
        await host.store.save_post(session, replace(last, failures=last.failures + 1), host.clock() + wait)
        if not isinstance(error, Undelivered):
            raise
        log.warning("Could not post session %x, trying again in %d s: %s", session, wait, error)
        return False
    try:
        await host.store.save_post(session, replace(post, uncertain=False))
    except StoreError:
        (await host.get(session)).ours_from = None
        raise
    return True
