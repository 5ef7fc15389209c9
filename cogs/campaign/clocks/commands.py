"""The `/clock` command, and the buttons with which a GM keeps clocks."""

from collections.abc import Sequence

import discord
from discord import app_commands

from campaign.clocks import commands as clocks
from campaign.clocks.orders import RemoveClock, RevealClock, TickClock
from campaign.clocks.state import FEWEST_SEGMENTS, MOST_SEGMENTS
from campaign.commands import naming
from campaign.commands.reader import TableReader
from campaign.hosting.tables import Done
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import lead_of
from cogs.campaign.clocks.panels import changed, picture_of, tick_buttons
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import GO, boxed
from cogs.campaign.suggesting import one_of
from cogs.messages.buttons import button
from cogs.messages.forms import Box, Form, form
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.clicks import GmTable
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.errors import Refusal


async def board(table: TableReader, lead: Sequence[str] = ()) -> OutgoingMessage:
    """All the clocks that the reader may see."""
    seen, session, gm = table.view.clocks, table.session.id, table.view.me.gm
    empty = "A clock fills as a danger nears or a task is done. " + (
        "There is none yet." if gm else "The GM has put none on the table."
    )
    embed = boxed(table, "Clocks", [clock.line for clock in seen.values()] or [empty])
    message = OutgoingMessage(lead_of(table, lead), embed, picture=await picture_of(table, seen.values()))
    if gm:
        options = [Option(each.name, n, each.dial + " · secret" * each.secret) for n, each in seen.items()]
        message.rows = [
            *menus(table, "Choose a clock", options, "clock_show", session),
            [
                button("New clock", "clock_new", session, 0, style=GO),
                button("New secret clock", "clock_new", session, 1, emoji="🔒"),
            ],
        ]
    return message


async def clock_card(table: TableReader, number: int, lead: Sequence[str] = ()) -> OutgoingMessage:
    clock, session = table.view.clocks.get(number), table.session.id
    if clock is None:
        return await board(table, lead or ["That clock is not on the table."])
    rows = [[button("All clocks", "clock_board", session)]]
    if table.view.me.gm:
        rows[:0] = [tick_buttons(session, number, clock)]
        rows[0] += [button("Reveal", "clock_reveal", session, number, emoji="👁️")] * clock.secret
        rows[1][:0] = [
            button("Rename", "clock_rename", session, number),
            button("Remove", "clock_remove", session, number, style=discord.ButtonStyle.danger),
        ]
    text = lead_of(table, lead or [clock.line])
    return OutgoingMessage(text, rows=rows, picture=await picture_of(table, [clock]))


class Clocks(TableCog):
    @slash(
        "clock",
        "See an open table's progress clocks. The GM makes and ticks them",
        name=("Which clock, or a name for a new one", one_of(clocks.clock_names)),
        segments="Makes a new clock with this many",
        secret="Keep a new clock from the players until you reveal it",
        tick="How many segments to fill, such as 2, or -1 to clear one",
        harmless="name segments tick",
    )
    async def clock(
        self,
        reply: Reply,
        name: app_commands.Range[str, 1, clocks.LONGEST_NAME] | None = None,
        segments: app_commands.Range[int, FEWEST_SEGMENTS, MOST_SEGMENTS] | None = None,
        secret: bool = False,
        tick: app_commands.Range[int, -MOST_SEGMENTS, MOST_SEGMENTS] | None = None,
    ) -> None:
        making = segments is not None or secret
        table = await self.table_here(reply, gm=making or tick is not None)
        if name is None and (making or tick is not None):
            raise Refusal("Give the clock's name too, or use /clock alone for buttons.")
        if name is None:
            await reply.send(await board(table))
        elif making:
            done = await self.submit(reply, table, clocks.make, name, segments, secret, tick or 0)
            await self._follow(reply, done)
        elif tick is not None:
            await self._follow(reply, await self.submit(reply, table, clocks.tick_named, name, tick))
        else:
            await reply.send(await clock_card(table, clocks.named(table, name)))

    async def _follow(self, reply: Reply, done: Done) -> None:
        """Show the GM the clock as it now is, unless the channel's post has just done so."""
        events = done.table.snapshot.events(done.entry, done.table.view.seat)
        posted = all(event.only is None for event in events)
        if posted and (reply.told_channel or (reply.clicked and not reply.clicked_in_private)):
            return
        left = changed(events)
        message = clock_card(done.table, left[0].id, done.story) if left else board(done.table, done.story)
        await reply.show(await message)

    async def click_clock_board(self, reply: Reply, table: TableReader) -> None:
        await reply.show(await board(table))

    async def click_clock_show(self, reply: Reply, table: TableReader, number: int) -> None:
        await reply.show(await clock_card(table, number))

    async def click_clock_new(self, reply: Reply, table: GmTable, secret: int) -> None:
        boxes = (
            Box("text", "Name", clocks.LONGEST_NAME, example="The guards close in"),
            Box("segments", f"Segments, from {FEWEST_SEGMENTS} to {MOST_SEGMENTS}", 2),
        )
        asked = Form.of(
            "New secret clock" if secret else "New clock", boxes, "clock_made", table.session.id, secret
        )
        await reply.ask(asked.filled("", str(clocks.USUAL_SEGMENTS)))

    async def click_clock_made(self, reply: Reply, table: GmTable, secret: int) -> None:
        name, segments = reply.typed(2)
        done = await self.submit(reply, table, clocks.make, name, naming.whole_number(segments), bool(secret))
        await self._follow(reply, done)

    async def click_clock_tick(self, reply: Reply, table: GmTable, number: int, was: int) -> None:
        await self._follow(reply, await self.submit(reply, table, TickClock(number, 1, was)))

    async def click_clock_untick(self, reply: Reply, table: GmTable, number: int, was: int) -> None:
        await self._follow(reply, await self.submit(reply, table, TickClock(number, -1, was)))

    async def click_clock_rename(self, reply: Reply, table: GmTable, number: int) -> None:
        hint = (
            table.text(clock.name)[: clocks.LONGEST_NAME] if (clock := table.view.clocks.get(number)) else ""
        )
        ids = "clock_renamed", table.session.id, number
        await reply.ask(form("Rename the clock", "New name", hint, *ids, longest=clocks.LONGEST_NAME))

    async def click_clock_renamed(self, reply: Reply, table: GmTable, number: int) -> None:
        [name] = reply.typed()
        await self._follow(reply, await self.submit(reply, table, clocks.rename, number, name))

    async def click_clock_reveal(self, reply: Reply, table: GmTable, number: int) -> None:
        await self._follow(reply, await self.submit(reply, table, RevealClock(number)))

    async def click_clock_remove(self, reply: Reply, table: GmTable, number: int) -> None:
        await self._follow(reply, await self.submit(reply, table, RemoveClock(number)))
