"""A progress clock."""

from typing import Annotated

from msgspec import Meta, Struct

from campaign.core.values import Name

MOST_CLOCKS = 24
FEWEST_SEGMENTS, MOST_SEGMENTS = 2, 12

Segments = Annotated[int, Meta(ge=FEWEST_SEGMENTS, le=MOST_SEGMENTS)]
Filled = Annotated[int, Meta(ge=0, le=MOST_SEGMENTS)]


class Clock(Struct, frozen=True, omit_defaults=True):
    name: Name
    segments: Segments
    filled: Filled = 0
    secret: bool = False

    @property
    def full(self) -> bool:
        return self.filled == self.segments

    @property
    def dial(self) -> str:
        return f"{'●' * self.filled}{'○' * (self.segments - self.filled)} {self.filled}/{self.segments}"

    @property
    def line(self) -> str:
        return f"{'🔒' if self.secret else '⏱️'} {self.name} {self.dial}"
