"""Knows when the bot was down, from a heartbeat that stops even after `kill -9`."""

from collections.abc import Sequence
from typing import Protocol

from engine.host import Clock
from engine.hours import DAY, Span

BEAT = 30.0
GAP = 90.0
"""A longer silence than this is an outage."""
MEMORY = 120 * DAY
"""No clock runs for longer, so older outages are forgotten."""


class UptimeStore(Protocol):
    async def last_beat(self) -> float | None: ...

    async def outages(self, since: float) -> list[Span]: ...

    async def beat(self, now: float, outage: Span | None) -> None: ...


class Uptime:
    def __init__(self, store: UptimeStore, clock: Clock) -> None:
        self._store = store
        self._clock = clock
        self._outages: list[Span] = []
        self.last_beat: float | None = None

    async def start(self) -> None:
        self._outages = await self._store.outages(self._clock() - MEMORY)
        self.last_beat = await self._store.last_beat()
        await self.beat()

    async def beat(self) -> None:
        """Call this often while players can reach the bot, and never while they cannot."""
        now = self._clock()
        if self.last_beat is None or now - self.last_beat >= BEAT:
            outage = self._gap(now)
            await self._store.beat(now, outage)
            self.last_beat = now
            self._outages += [outage] if outage else []

    def outages(self) -> Sequence[Span]:
        """Oldest first, with one that has ended and is not yet recorded."""
        gap = self._gap(self._clock())
        return [*self._outages, gap] if gap else self._outages

    def _gap(self, now: float) -> Span | None:
        return (self.last_beat, now) if self.last_beat is not None and now - self.last_beat > GAP else None
