"""Limits how often one member can have the bot ping others who do not answer."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from cachetools import LRUCache

from engine.errors import Refusal
from engine.hosting.host import Clock
from engine.prose import count

TO_ONE, TO_ALL = 5, 15
WITHIN = 3600.0


class PingLimit:
    """For one kind of request, such as `offers`. Kept in memory only: a restart forgives an hour's worth."""

    def __init__(self, clock: Clock, what: str, meanwhile: str = "") -> None:
        self._clock, self._what, self._meanwhile = clock, what, meanwhile
        self._made: LRUCache[int, list[tuple[float, int]]] = LRUCache(10_000)

    @contextmanager
    def making(self, sender: int, target: int) -> Iterator[None]:
        """Refuses past the limit. A request that is refused for another reason does not count."""
        if why := self._why_not(sender, target):
            raise Refusal(why)
        ping = self._count(sender, target)
        try:
            yield
        except Refusal:
            if ping in (kept := self._made.get(sender) or []):
                kept.remove(ping)
            raise

    def allows(self, sender: int, target: int) -> bool:
        """For what goes ahead even without its ping. If True, the ping is counted."""
        if self._why_not(sender, target):
            return False
        self._count(sender, target)
        return True

    def accepted(self, sender: int, target: int) -> None:
        self._made[sender] = [each for each in self._lately(sender) if each[1] != target]

    def _lately(self, sender: int) -> list[tuple[float, int]]:
        now = self._clock()
        return [each for each in self._made.get(sender) or () if now - WITHIN < each[0] <= now]

    def _count(self, sender: int, target: int) -> tuple[float, int]:
        ping = self._clock(), target
        self._made[sender] = [*self._lately(sender), ping]
        return ping

    def _why_not(self, sender: int, target: int) -> str:
        made = self._lately(sender)
        theirs = [each for each in made if each[1] == target]
        for some, most, whom in ((theirs, TO_ONE, "that player"), (made, TO_ALL, "others")):
            if len(some) >= most:
                wait = count(math.ceil((some[0][0] + WITHIN - self._clock()) / 60), "minute")
                why = f"You have made {most} {self._what} to {whom} that were not accepted. Wait {wait}."
                return f"{why} {self._meanwhile}".strip()
        return ""
