"""Who holds each of the words that people have typed into a session."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence

from engine import codec
from engine.contract import OpenRules, Order
from engine.hosting.host import Host
from engine.hosting.match import Command
from engine.hosting.session import Entry
from engine.hosting.snapshot import Snapshot
from engine.prose import quotes_in

Holders = dict[int, set[int | None]]
"""By quote, the users who hold it. None is the table as a whole."""


async def holders_in(host: Host, snapshot: Snapshot) -> Holders:
    session = snapshot.session
    if not session.quotes or snapshot.rules.order_type is None:
        return {}
    return await asyncio.to_thread(
        _holders, snapshot, await host.store.entries(session.id, 1, session.revision)
    )


async def gms_ever(host: Host, snapshot: Snapshot) -> set[int]:
    """The seats of all who have been a GM of the campaign, here or at an earlier table."""
    session, rules = snapshot.session, snapshot.rules
    if not (isinstance(rules, OpenRules) and session.main):
        return set()
    orders = _orders(snapshot, await host.store.entries(session.id, 1, session.revision))
    earlier = {number for number, seat in enumerate(session.seats) if seat.was_gm}
    return earlier | await asyncio.to_thread(rules.gms_ever, orders)


async def typed_in_orders(host: Host, snapshot: Snapshot, user: int) -> set[int]:
    """The quotes that the user's own orders have, whoever typed them first."""
    session = snapshot.session
    if not session.quotes or (seat := session.seat_of(user)) is None:
        return set()
    entries = await host.store.entries(session.id, 1, session.revision)
    own = (order for giver, order in _orders(snapshot, entries) if giver == seat and not order.from_file)
    return await asyncio.to_thread(
        lambda: {n for each in own for n in quotes_in(codec.encode(each).decode())}
    )


def _orders(snapshot: Snapshot, entries: Sequence[Entry]) -> Iterator[tuple[int, Order]]:
    for entry in entries:
        if isinstance(move := entry.move, Command) and move.seat is not None:
            yield move.seat, codec.load_order(snapshot.rules, move.order, entry.version)


def _holders(snapshot: Snapshot, entries: Sequence[Entry]) -> Holders:
    session, rules, orders = snapshot.session, snapshot.rules, _orders(snapshot, entries)
    state, found = (
        codec.load_state(rules, snapshot.saved, session.version),
        defaultdict[int, set[int | None]](set),
    )
    for seat, words in rules.holders(state, orders) if isinstance(rules, OpenRules) else orders:
        user = None if seat is None else session.seats[seat].user
        if seat is None or user is not None:
            for number in quotes_in(codec.encode(words).decode()):
                found[number].add(user)
    return dict(found)
