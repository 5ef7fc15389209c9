"""Knows when the bot was down, from a heartbeat that stops even after `kill -9`."""

from collections.abc import Sequence
from typing import Protocol

from engine.hosting.host import Clock
from engine.hosting.timing.hours import DAY, Span

BEAT = 30.0
GAP = 90.0
"""A longer silence than this is an outage."""
MEMORY = 120 * DAY
"""No clock runs for longer, so older outages are forgotten."""


class UptimeStore(Protocol):
    async def last_beat(self) -> float | None: ...

    async def outages(self, since: float) -> list[Span]: ...

    async def beat(self, now: float, outage: Span | None) -> None: ...

    async def forget_after(self, now: float) -> None:
        """Cut every outage, and the heartbeat, back to `now`."""


class Uptime:
    def __init__(self, store: UptimeStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._outages: list[Span] = []
        self.last_beat: float | None = None
        self.set_back = False
        """Set when the clock is found to have gone backwards, for whoever mends sessions to clear."""

    async def start(self) -> None:
        self._outages = await self._store.outages(self._clock() - MEMORY)
        self.last_beat = await self._store.last_beat()
        await self.beat()

    async def beat(self) -> None:
        """Call this often while players can reach the bot, and never while they cannot."""
        now = self._clock()
        if max([self.last_beat or 0, *(ended for _, ended in self._outages)]) > now + BEAT:
            await self._store.forget_after(now)
            self._outages = await self._store.outages(now - MEMORY)
            self.last_beat, self.set_back = now, True
        if self.last_beat is None or now - self.last_beat >= BEAT:
            outage = self._gap(now)
            await self._store.beat(now, outage)
            self.last_beat = now
            self._outages += [outage] if outage else []

    def outages(self) -> Sequence[Span]:
        """Oldest first, with one that has ended and is not yet recorded."""
        now = self._clock()
        past, gap = [outage for outage in self._outages if outage[1] <= now], self._gap(now)
        return [*past, gap] if gap else past

    def _gap(self, now: float) -> Span | None:
        return (self.last_beat, now) if self.last_beat is not None and now - self.last_beat > GAP else None
