"""How the GM paces an open table: its deadline, block turns, and what is put aside."""

from msgspec.structs import replace

from campaign.commands.builder import OrderBuilder
from engine.errors import Stale
from engine.hosting import wait_notices as notices
from engine.hosting.session import Asked, Pace
from engine.hosting.timing.hours import DAY

DEADLINES: dict[str, float | None] = {
    "none": None,
    "12 hours": DAY / 2,
    "1 day": DAY,
    "2 days": 2 * DAY,
    "3 days": 3 * DAY,
    "7 days": 7 * DAY,
}


def set_deadline(table: OrderBuilder, deadline: str | None, lapse: notices.Lapse | None) -> None:
    """What is None stays as it is. A new length gives everybody who is awaited the whole of it."""
    table.require_gm()
    session = table.session
    limit = session.pace.limit if deadline is None else DEADLINES[deadline]
    if limit != session.pace.limit:
        session.asked = tuple(_afresh(asked, table.draft.now, min(asked.told, 1)) for asked in session.asked)
    if limit is None:
        session.seats = tuple(replace(seat, stand_in=False, lapses=0) for seat in session.seats)
    session.pace = Pace(limit=limit, lapse=lapse or session.pace.lapse)
    table.draft.add_notice(notices.DeadlineSet(limit, session.pace.lapse))


def put_aside(table: OrderBuilder, channel: int) -> None:
    """All that a channel is waiting for. Its next turn, call or request is waited for again."""
    table.require_gm()
    session = table.session
    if all(asked.aside for asked in session.asked if asked.channel == channel):
        raise Stale("Nothing is being waited for there.")
    session.asked = tuple(replace(a, aside=True) if a.channel == channel else a for a in session.asked)
    if channel == table.channel:
        table.draft.add_notice(notices.PutAside())


def take_up(table: OrderBuilder, channel: int) -> None:
    table.require_gm()
    session = table.session
    if not (aside := [asked for asked in session.asked if asked.aside and asked.channel == channel]):
        raise Stale("Nothing has been put aside there.")
    session.asked = tuple(
        replace(_afresh(a, table.draft.now, int(a.seat == table.seat)), aside=False) if a in aside else a
        for a in session.asked
    )
    if channel == table.channel:
        table.draft.add_notice(notices.TakenUp())


def _afresh(asked: Asked, now: float, told: int) -> Asked:
    return replace(asked, since=now, spent=0, told=told)
