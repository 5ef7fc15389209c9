"""The daily clear-out: finished sessions that the host no longer wants, and content that nothing uses."""

from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Protocol

from engine.errors import Refusal
from engine.hosting.host import Host
from engine.hosting.session import Session
from engine.hosting.timing.hours import DAY
from services.sessions.daily import Dailies


class ClearOutStore(Protocol):
    def closed_before(self, time: float) -> AsyncIterator[Session]:
        """This process's sessions that are listed as having closed before then."""

    async def lacking_content(self) -> list[int]:
        """This process's sessions that need content which is not there."""

    async def delete_session(self, session: int) -> None: ...

    async def drop_unused_content(self, brought_before: float) -> None: ...


async def clear_out(host: Host, store: ClearOutStore, dailies: Dailies, keep_days: Mapping[str, int]) -> None:
    now = host.clock()
    for number in await store.lacking_content():
        # Loading rescues it, while the library still has what it lost.
        with suppress(Refusal):
            await host.get(number)
    if keep_days:
        await dailies.settle()
        journals = False
        async for session in store.closed_before(now - min(keep_days.values()) * DAY):
            days = keep_days.get(_kind(host, session))
            if days and session.status == "over" and session.touched < now - days * DAY:
                journals |= await host.store.journal.has_any(session.id)
                await store.delete_session(session.id)
                await host.refresh(session.id)
        if journals:
            await host.store.journal.purge()
    if "dailies" in keep_days:
        await dailies.forget_before(now - keep_days["dailies"] * DAY)
    await store.drop_unused_content(now - DAY)


def _kind(host: Host, session: Session) -> str:
    if not session.main:
        return "dailies" if session.private else "duels"
    game = host.contents.catalogue.get(session.game)
    return "games" if game and game.refereed else "campaigns"
