"""Swapping, returning and trading. Every button names its item, so it is good for as long as that waits."""

from collections.abc import Sequence

import discord
from discord import app_commands

from campaign.characters.commands import sheets
from campaign.commands.reader import TableReader
from campaign.hosting.tables import Done
from campaign.loot import commands as loot
from campaign.loot.attunement import Attune, ReturnItem
from campaign.loot.commands import ledger_of
from campaign.loot.events import Offered, Waiting, item_line
from campaign.loot.trades import AcceptTrade, DeclineTrade
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import lead_of
from cogs.campaign.loot.options import held_by, menu_option
from cogs.campaign.menus import menus
from cogs.campaign.panels import GO, MAIN, Panel, boxed
from cogs.campaign.suggesting import WHOSE, Typed, one_of
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage, Widget
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine.contract import Event
from engine.errors import Stale
from engine.hosting.match import Command

_FREE_SLOT = "-"
_DANGER = discord.ButtonStyle.danger


def _spares_message(table: TableReader, number: int, lead: Sequence[str] = ()) -> OutgoingMessage:
    sheet = table.own_sheet(number)
    if not sheet.spare:
        return OutgoingMessage(
            lead_of(table, lead or [f"{sheet.name} has no item that is waiting for a slot."])
        )
    if len(sheet.spare) == 1 and not lead:
        return _swap_message(table, number, sheet.spare[0])
    options = [menu_option(table, item, item) for item in sheet.spare]
    rows = menus(table, "Swap or return…", options, "loot_swap", table.session.id, number, rows=5)
    return OutgoingMessage(lead_of(table, [*lead, f"{sheet.name} is not attuned to these."]), rows=rows)


def _swap_message(table: TableReader, number: int, item: str) -> OutgoingMessage:
    sheet, ledger, ids = table.own_sheet(number), ledger_of(table), (table.session.id, number, item)
    if item not in sheet.spare:
        raise Stale("That item has been dealt with, so nothing was changed.")
    lines, row = [f"✨ {item_line(table.content, item)}"], []
    if ledger.fits(sheet, item):
        row.append(button("Attune", "loot_attune", *ids, _FREE_SLOT, style=GO))
    elif rivals := ledger.in_slot(sheet, ledger.slot_for(sheet, item))[: markup.OPTIONS - 1]:
        fate = "is then carried" if ledger.table.carry else "goes back to its deck"
        lines += ["", f"It can replace one of these, which {fate}:"]
        lines += (f"• {item_line(table.content, old, 1500 // len(rivals))}" for old in rivals)
        labels = {
            old: markup.label(f"Swap out {table.content.item(old).name}", (), markup.BUTTON_LABEL)
            for old in rivals
        }
        row += (button(label, "loot_attune", *ids, old, style=GO) for old, label in labels.items())
    row.append(button("Return it", "loot_return", *ids))
    return OutgoingMessage(embed=boxed(table, None, lines), rows=in_rows(row))


def _are_you_sure(table: TableReader, number: int, item: str, lost: str, sure: Widget) -> OutgoingMessage:
    sheet = table.own_sheet(number)
    if item not in sheet.spare:
        raise Stale("That item has been dealt with, so nothing was changed.")
    warning = (
        f"{table.content.named([lost])} would go back to its deck, and {sheet.name} would lose it for good."
    )
    return OutgoingMessage(
        lead_of(table, [warning]), rows=[[sure, button("Back", "loot_swap", table.session.id, number, item)]]
    )


async def _show_rest(reply: Reply, character: int, done: Done) -> None:
    if reply.clicked_in_private:
        await reply.show(_spares_message(done.table, character, done.story))


class Swaps(TableCog):
    async def click_loot_spares(self, reply: Reply, table: TableReader, character: int) -> None:
        await reply.show(_spares_message(table, character))

    async def click_loot_swap(self, reply: Reply, table: TableReader, character: int, item: str) -> None:
        await reply.show(_swap_message(table, character, item))

    async def click_loot_return(self, reply: Reply, table: TableReader, character: int, item: str) -> None:
        sure = button("Yes, return it", "loot_returned", table.session.id, character, item, style=_DANGER)
        await reply.show(_are_you_sure(table, character, item, item, sure))

    async def click_loot_attune(
        self, reply: Reply, table: TableReader, character: int, item: str, old: str
    ) -> None:
        if ledger_of(table).table.carry or old not in table.own_sheet(character).kept:
            await self.click_loot_swapped(reply, table, character, item, old)
            return
        sure = button("Yes, swap it", "loot_swapped", table.session.id, character, item, old, style=_DANGER)
        await reply.show(_are_you_sure(table, character, item, old, sure))

    async def click_loot_swapped(
        self, reply: Reply, table: TableReader, character: int, item: str, old: str
    ) -> None:
        instead_of = None if old == _FREE_SLOT else old
        await _show_rest(
            reply, character, await self.submit(reply, table, Attune(character, item, instead_of))
        )

    async def click_loot_returned(self, reply: Reply, table: TableReader, character: int, item: str) -> None:
        await _show_rest(
            reply, character, await self.submit(reply, table, ReturnItem(character, item, only_if_spare=True))
        )

    async def click_loot_accept(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(reply, table, AcceptTrade(ticket))
        seats = (await self.host.get(table.session.id)).session.seats
        # A ticket is the revision that made the offer.
        for entry in await self.host.store.entries(table.session.id, ticket, ticket):
            if isinstance(entry.move, Command) and entry.move.seat is not None:
                self.app.offers.accepted(seats[entry.move.seat].user or 0, reply.person.id)

    async def click_loot_decline(self, reply: Reply, table: TableReader, ticket: int) -> None:
        await self.order_at(reply, table, DeclineTrade(ticket))

    @slash("loot swap", "Swap in or return an item that has no slot", character=(WHOSE, one_of(sheets.own)))
    async def swap(self, reply: Reply, character: Typed | None = None) -> None:
        table = await self.table_here(reply)
        await reply.send(_spares_message(table, table.character(character)))

    @slash(
        "loot remove",
        "Return a character's magic item to its deck",
        item=("Which one", held_by("character")),
        character=(WHOSE, one_of(sheets.own)),
        harmless="item character",
    )
    async def remove(self, reply: Reply, item: Typed, character: Typed | None = None) -> None:
        await self.order(reply, loot.remove, character, item)

    @slash(
        "loot trade",
        "Offer a magic item, if the GM allows trading",
        to=("Another player's character", one_of(sheets.anybody)),
        item=("One of yours", held_by("character")),
        wanted=("One of theirs in return", held_by("to")),
        harmless="to item for",
    )
    @app_commands.rename(wanted="for")
    async def trade(self, reply: Reply, to: Typed, item: Typed, wanted: Typed | None = None) -> None:
        table = await self.table_here(reply)
        taker = table.session.seats[table.sheet_of(table.character(to)).seat].user
        with self.app.offers.making(reply.person.id, taker or 0):
            await self.order_at(reply, table, loot.offer_trade, to, item, wanted)


MOST_SWAPS = 12
"""Pairs of buttons that fit on a message. /loot swap has the rest."""


def trade_buttons(session: int, ticket: int) -> list[Widget]:
    accept = button("Accept", "loot_accept", session, ticket, style=GO, emoji="🤝")
    return [accept, button("Call it off", "loot_decline", session, ticket)]


def spare_buttons(table: TableReader, character: int, item: str) -> list[Widget]:
    ids, name = (table.session.id, character, item), markup.label(table.content.item(item).name, (), 60)
    return [
        button(f"Swap in {name}", "loot_swap", *ids, style=MAIN),
        button(f"Return {name}", "loot_return", *ids),
    ]


@panels.addressed.register
def _addressed(event: Waiting) -> tuple[int, ...]:
    return (event.seat,)


@panels.lasting.register
def _waiting(event: Waiting, table: TableReader, events: Sequence[Event]) -> Panel | None:
    waiting = [each for each in events if isinstance(each, Waiting)][:MOST_SWAPS]
    return Panel(
        None, [widget for each in waiting for widget in spare_buttons(table, each.character, each.item)]
    )


@panels.lasting.register
def _offered(event: Offered, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(None, trade_buttons(table.session.id, event.ticket))


panels.answers["trade"] = lambda table, wait: trade_buttons(table.session.id, wait.number)
