"""Keeps an open table's waits as `Session.asked`, so that they have the clocks that questions have."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from engine.contract import Wait
from engine.hosting.session import Asked, Session
from engine.hosting.timing.schedule import ALL_TOLD
from engine.prose import who


def seated(session: Session, waits: Sequence[Wait]) -> Iterator[Wait]:
    """`waits`, where a GM stands in for anybody who has been erased."""
    gm = next((n for n, seat in enumerate(session.seats) if seat.user in session.gms), None)
    for wait in (each for each in waits if each.seat < len(session.seats)):
        if session.seats[wait.seat].user is not None:
            yield wait
        elif gm is not None and not wait.any_gm:
            yield replace(
                wait, seat=gm, key=f"{wait.key}/{wait.seat}", prompt=f"to go on without {who(wait.seat)}"
            )


def adopt(session: Session, waits: Sequence[Wait], now: float) -> None:
    """Take on the waits of a table that was saved before they were kept. They get no pings."""
    if waits and not session.asked:
        session.asked = tuple(
            replace(_new(session, wait, now, None), told=ALL_TOLD) for wait in seated(session, waits)
        )


def track(session: Session, waits: Sequence[Wait], now: float, channel: int | None) -> list[Asked]:
    """Set `session.asked`, and return the new ones whose players can be told at once."""
    known, kept, called = {(asked.seat, asked.key): asked for asked in session.asked}, [], []
    looking = {seat.user for seat in session.seats if seat.seen > session.revision}
    for wait in seated(session, waits):
        seat, old = session.seats[wait.seat], known.get((wait.seat, wait.key))
        asked = old or _new(session, wait, now, channel)
        where = asked.channel if wait.room is None else session.channel_of(wait.room)
        planned = any(
            p.channel == where and p.actor in wait.actors and p.after < asked.id for p in seat.plans
        )
        asked = replace(asked, channel=where, untimed=seat.user in session.gms, planned=planned)
        if old and old.planned and not planned:
            # What the bot was about to do starts afresh with its player.
            asked, old = replace(asked, since=now, spent=0), None
        if not (old or session.pause or session.is_automatic(asked)):
            if seat.user in looking or (wait.any_gm and looking.intersection(session.gms)):
                asked = replace(asked, told=1)
            elif seat.hours.is_awake(now):
                called.append(asked := replace(asked, told=1))
        kept.append(asked)
    session.asked = tuple(kept)
    return called


def _new(session: Session, wait: Wait, now: float, channel: int | None) -> Asked:
    session.last_question += 1
    where = (channel or session.place.channel or 0) if wait.room is None else session.channel_of(wait.room)
    untimed = session.seats[wait.seat].user in session.gms
    return Asked(session.last_question, wait.seat, wait.key, now, channel=where, untimed=untimed)
