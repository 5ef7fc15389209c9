"""Swapping, returning and trading. Every button names its item, so it is good for as long as that waits."""

from collections.abc import Sequence

import discord
from discord import app_commands

from cogs import markup
from cogs.clicks import button, custom_id
from cogs.controls import in_rows
from cogs.loader import under
from cogs.note import Note, Widget
from cogs.open.characters import WHOSE
from cogs.open.desk import Desk, Seen
from cogs.open.hand import lead_of
from cogs.open.loot import picking
from cogs.open.loot.base import LootCog
from cogs.open.naming import Choices, Typed
from cogs.open.panels import GO, boxed
from cogs.reply import Reply, replying
from engine.errors import Stale
from games.open.loot import attunement, trades
from games.open.loot.events import item_line
from games.open.loot.state import Offer
from games.open.sitting import TableOrder

_FREE_SLOT = "-"


def _spares_note(seen: Seen, number: int, lead: Sequence[str] = ()) -> Note:
    sheet = picking.own_sheet(seen, number)
    if not sheet.spare:
        return Note(lead_of(seen, lead or [f"{sheet.name} has no item that is waiting for a slot."]))
    if len(sheet.spare) == 1 and not lead:
        return _swap_note(seen, number, sheet.spare[0])
    menus: list[list[Widget]] = []
    for start in range(0, len(sheet.spare), markup.OPTIONS):
        options = [picking.option(seen, item, item) for item in sheet.spare[start:][: markup.OPTIONS]]
        menu = custom_id("loot_swap", seen.session.id, number, start)
        menus.append([discord.ui.Select(custom_id=menu, placeholder="Swap or return…", options=options)])
    return Note(lead_of(seen, [*lead, f"{sheet.name} is not attuned to these."]), rows=menus)


def _swap_note(seen: Seen, number: int, item: str) -> Note:
    sheet, ledger, ids = picking.own_sheet(seen, number), seen.ledger, (seen.session.id, number, item)
    if item not in sheet.spare:
        raise Stale("That item has been dealt with, so nothing was changed.")
    lines, row = [f"✨ {item_line(seen.kit, item)}"], []
    if ledger.fits(sheet, item):
        row.append(button("Attune", "loot_attune", *ids, _FREE_SLOT, style=GO))
    elif rivals := ledger.in_slot(sheet, ledger.slot_for(sheet, item))[: markup.OPTIONS - 1]:
        fate = "is then carried" if ledger.table.carry else "goes back to its deck"
        lines += ["", f"It can replace one of these, which {fate}:"]
        lines += (f"• {item_line(seen.kit, old, 1500 // len(rivals))}" for old in rivals)
        labels = {
            old: markup.label(f"Swap out {seen.kit.item(old).name}", (), markup.BUTTON_LABEL)
            for old in rivals
        }
        row += (button(label, "loot_attune", *ids, old, style=GO) for old, label in labels.items())
    row.append(button("Return it", "loot_return", *ids))
    return Note(embed=boxed(seen, None, lines), rows=in_rows(row))


class Swaps(LootCog):
    async def cog_load(self) -> None:
        self.parts.router.add(
            loot_spares=self.listing,
            loot_swap=self.choosing,
            loot_attune=self.attuning,
            loot_return=self.returning,
            loot_accept=self.accepting,
            loot_decline=self.declining,
        )

    async def listing(self, reply: Reply, session: int, character: int) -> None:
        await reply.show(_spares_note(await self.clicked(reply, session), character))

    async def choosing(self, reply: Reply, session: int, character: int, item: str) -> None:
        await reply.show(_swap_note(await self.clicked(reply, session), character, item))

    async def attuning(self, reply: Reply, session: int, character: int, item: str, old: str) -> None:
        order = attunement.Attune(character, item, None if old == _FREE_SLOT else old)
        await self._settle(reply, session, order)

    async def returning(self, reply: Reply, session: int, character: int, item: str) -> None:
        await self._settle(reply, session, attunement.ReturnItem(character, item, only_if_spare=True))

    async def _settle(
        self, reply: Reply, session: int, order: attunement.Attune | attunement.ReturnItem
    ) -> None:
        done = await self.give(reply, await self.clicked(reply, session), lambda desk: order)
        if reply.clicked_in_private:
            await reply.show(_spares_note(done.seen, order.character, done.story))

    async def accepting(self, reply: Reply, session: int, ticket: int) -> None:
        await self.order(reply, await self.clicked(reply, session), lambda desk: trades.AcceptTrade(ticket))

    async def declining(self, reply: Reply, session: int, ticket: int) -> None:
        await self.order(reply, await self.clicked(reply, session), lambda desk: trades.DeclineTrade(ticket))

    async def _theirs(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await picking.held_by(self, interaction, typed, "to")

    @app_commands.command(description="Swap in or return an item that has no slot", extras=under("loot"))
    @app_commands.describe(character=WHOSE)
    @app_commands.autocomplete(character=LootCog.own)
    async def swap(self, interaction: discord.Interaction, character: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await reply.send(_spares_note(seen, seen.character(character)))

    @app_commands.command(description="Return a character's magic item to its deck", extras=under("loot"))
    @app_commands.describe(item="Which one", character=WHOSE)
    @app_commands.autocomplete(item=LootCog.held, character=LootCog.own)
    async def remove(
        self, interaction: discord.Interaction, item: Typed, character: Typed | None = None
    ) -> None:
        def remove(desk: Desk) -> TableOrder:
            number = desk.character(character)
            spare = desk.view.characters[number].spare
            return attunement.ReturnItem(number, picking.owned(desk, number, item, spare))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), remove)

    @app_commands.command(description="Offer a magic item, if the GM allows trading", extras=under("loot"))
    @app_commands.describe(
        to="Another player's character", item="One of yours", wanted="One of theirs in return"
    )
    @app_commands.rename(wanted="for")
    @app_commands.autocomplete(to=LootCog.anybody, item=LootCog.held, wanted=_theirs)
    async def trade(
        self, interaction: discord.Interaction, to: Typed, item: Typed, wanted: Typed | None = None
    ) -> None:
        def offer(desk: Desk) -> TableOrder:
            giver, taker = desk.character(), desk.character(to)
            theirs = picking.owned(desk, taker, wanted) if wanted else None
            return trades.OfferTrade(
                desk.ticket, Offer(giver, taker, picking.owned(desk, giver, item), theirs)
            )

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), offer)
