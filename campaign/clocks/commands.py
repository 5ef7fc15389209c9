"""From typed words and buttons to orders about clocks."""

from collections.abc import Iterable

from campaign.clocks import orders as keeping
from campaign.clocks.state import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from engine.errors import Refusal
from engine.prose import one_line, strong

USUAL_SEGMENTS = 6
LONGEST_NAME = 60


def _labels(table: TableReader) -> dict[int, str]:
    return {number: table.text(clock.name) for number, clock in table.view.clocks.items()}


def clock_names(table: TableReader) -> Iterable[str]:
    return _labels(table).values()


def named(table: TableReader, typed: str) -> int:
    try:
        return naming.pick(typed, _labels(table), "There is no clock")
    except Refusal as refusal:
        if not table.view.me.gm:
            raise
        raise Refusal(f"{refusal} To make a new one, give its segments too.") from None


def _new_name(table: OrderBuilder, typed: str, renaming: int | None = None) -> Name:
    table.require_gm()
    if not 0 < len(one_line(typed)) <= LONGEST_NAME:
        raise Refusal(f"A clock's name needs from 1 to {LONGEST_NAME} characters.")
    others = {number: name for number, name in _labels(table).items() if number != renaming}
    if (same := naming.same(typed, others)) is not None:
        raise Refusal(
            f"There is a clock called {strong(others[same])} already."
            " To change it, give /clock its name alone."
        )
    return table.quote(typed)


def make(table: OrderBuilder, name: str, segments: int | None, secret: bool, filled: int = 0) -> TableOrder:
    quote = _new_name(table, name)
    if segments is None or not FEWEST_SEGMENTS <= segments <= MOST_SEGMENTS:
        raise Refusal(f"A clock needs from {FEWEST_SEGMENTS} to {MOST_SEGMENTS} segments.")
    if not 0 <= filled <= segments:
        raise Refusal(f"A new clock of {segments} can start with from 0 to {segments} ticks.")
    # Public buttons carry the id. Counting them would show how many are secret.
    number = next(n for n in range(table.ticket, 2**53) if n not in table.view.clocks)
    return keeping.MakeClock(number, quote, segments, secret, filled)


def tick_named(table: OrderBuilder, name: str, by: int) -> TableOrder:
    table.require_gm()
    return keeping.TickClock(named(table, name), by)


def rename(table: OrderBuilder, clock: int, name: str) -> TableOrder:
    return keeping.RenameClock(clock, _new_name(table, name, clock))
