"""The hours in which a player's clock runs: all but their quiet hours and a declared absence."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import datetime, time, timedelta
from itertools import count
from zoneinfo import ZoneInfo

from msgspec import Struct

HOUR = 3600.0
DAY = 24 * HOUR

Span = tuple[float, float]


class Hours(Struct, frozen=True, omit_defaults=True):
    zone: str = "UTC"
    quiet: tuple[int, int] | None = None
    """The hours of the local day at which quiet begins and ends. They differ."""
    away: Span | None = None

    def after(self, start: float, seconds: float) -> float:
        """When the clock will have run for `seconds` from `start`. Never an instant when it is stopped."""
        for begins, ends in self._stops(start):
            if start + seconds < begins:
                break
            if ends > start:
                seconds, start = seconds - max(0.0, begins - start), ends
        return start + seconds

    def counted(self, start: float, end: float) -> float:
        """For how long the clock ran between two instants."""
        total = 0.0
        for begins, ends in self._stops(start):
            if begins >= end:
                break
            total, start = total + max(0.0, begins - start), max(start, ends)
        return total + max(0.0, end - start)

    def is_awake(self, now: float) -> bool:
        """True outside quiet hours and absences, when the player may be pinged."""
        return self.after(now, 0) == now

    def is_away(self, now: float) -> bool:
        return self.away is not None and self.away[0] <= now < self.away[1]

    def _stops(self, start: float) -> Iterable[Span]:
        away = [self.away] if self.away else []
        return heapq.merge(self._nights(start, *self.quiet), away) if self.quiet else away

    def _nights(self, start: float, begins: int, ends: int) -> Iterator[Span]:
        """Quiet hours follow the wall clock, so a night is longer or shorter when the clocks change."""
        zone = ZoneInfo(self.zone)
        today = datetime.fromtimestamp(start, zone).date()
        for days in count(-1):
            first, last = today + timedelta(days), today + timedelta(days + (ends < begins))
            yield (
                datetime.combine(first, time(begins), zone).timestamp(),
                datetime.combine(last, time(ends), zone).timestamp(),
            )
