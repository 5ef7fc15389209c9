"""Limits the duel challenges that nobody takes up, since each one pings its target."""

from engine.hosting.host import Clock
from services.people.pings import PingLimit


class Challenges(PingLimit):
    def __init__(self, clock: Clock) -> None:
        super().__init__(clock, "challenges", "You can still be challenged.")
