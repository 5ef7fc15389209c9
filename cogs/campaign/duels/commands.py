"""`/duel` at an open table or in a channel with no game, and a duel's buttons."""

from collections.abc import Iterator
from functools import partial

import discord

from campaign.commands.builder import checked_dice
from campaign.commands.reader import TableReader
from campaign.duels import commands as duels
from campaign.duels import events as duel_events
from campaign.duels.commands import Terms
from campaign.duels.events import DuelEvent
from campaign.duels.orders import Accept, Quit
from campaign.duels.view import duel_lines
from campaign.rules import FreeDuel
from cogs.campaign import panels
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.panels import GO, LivePanel, Panel, PanelKey, boxed
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform import permissions
from cogs.platform.reply import Reply, person_of
from cogs.platform.visibility import unseeing_users
from engine.errors import Refusal
from engine.prose import one_line, strong


async def challenge(cog: TableCog, reply: Reply, rival: discord.User, terms: Terms) -> None:
    if rival.id == reply.person.id:
        raise Refusal("You cannot duel yourself.")
    if rival.bot:
        raise Refusal("A bot account cannot duel. Challenge a person.")
    if terms.dice and terms.contest != "roll":
        raise Refusal("Dice go with opposed rolls alone. Leave out the one or the other.")
    await cog.require_inside(reply)
    table = await find_table(reply.interaction)
    if table and await unseeing_users(reply, table.session, [rival.id]):
        raise Refusal(
            f"{strong(one_line(rival.display_name))} cannot see this channel. Challenge them in another."
        )
    with cog.app.challenges.making(reply.person.id, rival.id):
        if table is None:
            if terms.dice:
                checked_dice(terms.dice, await cog.app.macros.in_reach(reply.person.id, reply.place.guild))
            if terms.stake:
                raise Refusal(
                    "A stake needs purses, and so an open table. Start one with /game new game:open."
                )
            permissions.require(reply.interaction)
            await permissions.require_entry(reply.interaction)
            table = await cog.app.tables.open_side(reply, FreeDuel, [reply.person, person_of(rival)])
        await cog.order_at(reply, table, duels.challenge, person_of(rival), terms)


async def show_duels(cog: TableCog, reply: Reply) -> None:
    """The caller's duels with their buttons, in case chat has buried them. A GM sees everybody's."""
    await cog.require_inside(reply)
    table = await find_table(reply.interaction)
    sides = [] if table else await cog.app.tables.side_sessions(reply.channel, FreeDuel)
    places = [table] if table else [await cog.clicked(reply, side.session.id) for side in sides]
    found = [
        panels.panel(table, panels.PanelKey("ticket", ticket))
        for table in places
        for ticket, duel in reversed(table.view.duels.items())
        if table.view.seat in duel.seats or table.view.me.gm
    ]
    if not found:
        raise Refusal(
            "You have no duel to fight now. Give /duel a player to challenge, or start a game with /game new."
        )
    for panel in filter(None, found[:4]):
        await reply.send(OutgoingMessage(embed=panel.embed, rows=in_rows(panel.row)))


class Duels(TableCog):
    async def _duelling(self, reply: Reply, session: int) -> TableReader:
        table = await self.clicked(reply, session)
        if table.session.status == "over":
            raise Refusal("That duel is over. Start another with /duel.")
        if not table.session.main and table.view.seat is None:
            raise Refusal("That is not your duel. Start your own with /duel.")
        return table

    async def click_open_accept(self, reply: Reply, session: int, ticket: int) -> None:
        table = await self._duelling(reply, session)
        await self.order_at(reply, table, Accept(ticket))
        for seat in duel.seats if (duel := table.view.duels.get(ticket)) else ():
            self.app.challenges.accepted(table.session.seats[seat].user or 0, reply.person.id)

    async def click_open_quit(self, reply: Reply, session: int, ticket: int, begun: int) -> None:
        await self.order_at(reply, await self._duelling(reply, session), Quit(ticket, bool(begun)))

    async def click_open_strike(self, reply: Reply, session: int, ticket: int, round: int, pick: int) -> None:
        await self.order_at(reply, await self._duelling(reply, session), duels.strike, ticket, round, pick)


def _panel(table: TableReader, ticket: int) -> Panel:
    duel, ids = table.everywhere.duels[ticket], (table.session.id, ticket)
    if not duel.round:
        row = [
            button("Accept", "open_accept", *ids, style=GO, emoji="⚔️"),
            button("Call it off", "open_quit", *ids, 0),
        ]
    else:
        plays = {
            "roll": [("Roll", "🎲")],
            "cards": [("Draw", "🃏")],
            "picks": list(zip(duel_events.PICKS, ("✊", "✋", "✌️"), strict=True)),
        }
        row = [
            button(label, "open_strike", *ids, duel.round, pick, style=GO, emoji=emoji)
            for pick, (label, emoji) in enumerate(plays[duel.contest])
        ]
        row.append(button("Concede", "open_quit", *ids, 1))
    return Panel(boxed(table, None, duel_lines(duel, table.view.currency)), row)


@panels.changes.register
def _changes(event: DuelEvent, table: TableReader) -> PanelKey:
    return PanelKey("ticket", event.ticket)


@panels.live
def _live(table: TableReader) -> Iterator[LivePanel]:
    for ticket, each in table.everywhere.duels.items():
        yield LivePanel(PanelKey("ticket", ticket), each.room, partial(_panel, ticket=ticket))
