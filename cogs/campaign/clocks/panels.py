"""Clocks as pictures and buttons."""

import asyncio
from collections.abc import Iterable, Sequence

import discord

from art import clocks as art
from campaign.clocks.orders import ClockChanged
from campaign.clocks.state import Clock
from campaign.commands.reader import TableReader
from cogs.campaign import panels
from cogs.campaign.panels import Panel
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import Picture, Widget
from engine.contract import Event


async def picture_of(table: TableReader, clocks: Iterable[Clock]) -> Picture | None:
    dials = [art.Dial(table.text(each.name), each.segments, each.filled, each.secret) for each in clocks]
    if not dials:
        return None
    facts = " ".join(
        f"{'Secret clock' if each.secret else 'Clock'} {each.name}: {each.filled} of {each.segments} filled."
        for each in dials
    )
    data = await asyncio.to_thread(art.clocks_picture, dials)
    return Picture(art.FILE_NAME, data, markup.label(facts, (), markup.ALT_TEXT))


def changed(events: Sequence[Event]) -> list[ClockChanged]:
    """Those that leave their clock on the table."""
    return [event for event in events if isinstance(event, ClockChanged) and event.change != "removed"]


async def clock_picture(table: TableReader, events: Sequence[Event]) -> Picture | None:
    """Of the clock that these events change, as they left it."""
    return await picture_of(table, (event.clock for event in changed(events)))


def tick_buttons(session: int, number: int, clock: Clock) -> list[Widget]:
    ids = session, number, clock.filled
    tick = button("Tick", "clock_tick", *ids, style=discord.ButtonStyle.primary, emoji="⏱️")
    return [tick] * (not clock.full) + [button("Untick", "clock_untick", *ids)] * bool(clock.filled)


@panels.lasting.register
def _changed(event: ClockChanged, table: TableReader, events: Sequence[Event]) -> Panel | None:
    row = [
        *tick_buttons(table.session.id, event.id, event.clock),
        button("All clocks", "clock_board", table.session.id),
    ]
    return Panel(None, row) if changed([event]) else None
