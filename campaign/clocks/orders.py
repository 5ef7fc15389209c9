"""What a GM does with clocks. Only the GMs are told of a secret one."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from campaign.clocks.state import MOST_CLOCKS, MOST_SEGMENTS, Clock, Segments
from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.values import Name
from engine.contract import Event
from engine.errors import Refusal, Stale

Change = Literal["made", "ticked", "unticked", "renamed", "revealed", "removed"]


class ClockChanged(Event, frozen=True, tag="clock-changed"):
    in_recap = True
    id: int
    clock: Clock
    """As it now stands."""
    change: Change
    formerly: str = ""
    """Its name, before it was renamed."""

    def tell(self, content: TableContent) -> str:
        clock = self.clock
        what = {
            "made": f"A new clock: {clock.name}",
            "ticked": f"{clock.name} {'is full!' if clock.full else 'ticks on.'}",
            "unticked": f"{clock.name} is turned back.",
            "renamed": f"{self.formerly} is now called {clock.name}.",
            "revealed": f"The GM reveals a clock: {clock.name}",
            "removed": f"{clock.name} is taken off the table, at",
        }
        return f"{'🔒' if clock.secret else '⏱️'} {what[self.change]} {clock.dial}"


class ClockOrder(TableOrder, frozen=True):
    gm_only = True
    id: int

    def clock(self, at: OrderContext) -> Clock:
        if self.id not in at.campaign.clocks:
            raise Stale("That clock is no longer on the table. /clock shows those that are.")
        return at.campaign.clocks[self.id]

    def put(self, at: OrderContext, clock: Clock, change: Change, formerly: str = "") -> None:
        at.campaign.clocks[self.id] = clock
        at.tell(
            ClockChanged(self.id, clock, change, formerly, only=at.campaign.gms if clock.secret else None)
        )

    def require_unused(self, at: OrderContext, name: Name) -> None:
        if any(clock.name == name for clock in at.campaign.clocks.values()):
            raise Refusal(f"There is a clock called {name} already. Pick another name.")


class MakeClock(ClockOrder, frozen=True, tag="make-clock"):
    name: Name
    segments: Segments
    secret: bool = False
    filled: Annotated[int, Meta(ge=0)] = 0

    def carry_out(self, at: OrderContext) -> None:
        self.require_unused(at, self.name)
        if self.id in at.campaign.clocks or len(at.campaign.clocks) >= MOST_CLOCKS:
            raise Refusal(f"A table holds {MOST_CLOCKS} clocks. Remove one first, from /clock.")
        self.put(at, Clock(self.name, self.segments, min(self.filled, self.segments), self.secret), "made")


class TickClock(ClockOrder, frozen=True, tag="tick-clock"):
    """It stops at full, and at empty."""

    by: Annotated[int, Meta(ge=-MOST_SEGMENTS, le=MOST_SEGMENTS)]
    was: int | None = None
    """What a button showed, so that a double click counts once."""

    def carry_out(self, at: OrderContext) -> None:
        clock = self.clock(at)
        if self.was not in (None, clock.filled):
            raise Stale(
                f"{clock.name} has moved on to {clock.dial}, so nothing was changed. /clock shows it."
            )
        filled = max(0, min(clock.segments, clock.filled + self.by))
        if filled == clock.filled:
            raise Refusal(f"{clock.name} stays at {clock.dial}, so nothing was changed.")
        self.put(at, replace(clock, filled=filled), "ticked" if self.by > 0 else "unticked")


class RenameClock(ClockOrder, frozen=True, tag="rename-clock"):
    name: Name

    def carry_out(self, at: OrderContext) -> None:
        clock = self.clock(at)
        self.require_unused(at, self.name)
        self.put(at, replace(clock, name=self.name), "renamed", clock.name)


class RevealClock(ClockOrder, frozen=True, tag="reveal-clock"):
    def carry_out(self, at: OrderContext) -> None:
        clock = self.clock(at)
        if not clock.secret:
            raise Stale(f"Everybody can see {clock.name} already.")
        self.put(at, at.play.uncover(replace(clock, secret=False)), "revealed")


class RemoveClock(ClockOrder, frozen=True, tag="remove-clock"):
    def carry_out(self, at: OrderContext) -> None:
        self.put(at, self.clock(at), "removed")
        del at.campaign.clocks[self.id]


@hooks.problems
def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    if len(campaign.clocks) > MOST_CLOCKS:
        yield "it has more clocks than a table can"
    if not all(0 < n < 2**53 and clock.filled <= clock.segments for n, clock in campaign.clocks.items()):
        yield "a clock is out of range"
