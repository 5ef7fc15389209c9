"""Paying, giving and dropping, and the GM's grants."""

import discord
from discord import app_commands

from campaign.characters.commands import sheets
from campaign.inventory.commands import granting, transfers
from cogs.campaign.base import TableCog
from cogs.campaign.inventory.stash import stash_message
from cogs.campaign.suggesting import Many, Typed, one_of, several_of
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import replying
from decks.money import UNIT


class Goods(TableCog):
    @app_commands.command(description="Pay another character", extras=under("character"))
    @app_commands.describe(to="Who is paid", amount="Such as 5, or 1 gp 5 sp")
    @app_commands.autocomplete(to=one_of(sheets.anybody))
    @harmless("to amount")
    async def pay(self, interaction: discord.Interaction, to: Typed, amount: Typed) -> None:
        await self.order(interaction, transfers.pay, to, amount)

    @app_commands.command(
        name="give", description="Give an item to another character", extras=under("character")
    )
    @app_commands.describe(to="Who is to have it", item="One that you carry", count="How many")
    @app_commands.autocomplete(to=one_of(sheets.anybody), item=one_of(transfers.carried_names))
    @harmless("to item count")
    async def give_item(
        self, interaction: discord.Interaction, to: Typed, item: Typed, count: Many = 1
    ) -> None:
        await self.order(interaction, transfers.give, to, item, count)

    @app_commands.command(description="Use up or drop an item", extras=under("character"))
    @app_commands.describe(item="One that you carry", count="How many")
    @app_commands.autocomplete(item=one_of(transfers.carried_names))
    @harmless("item count")
    async def drop(self, interaction: discord.Interaction, item: Typed, count: Many = 1) -> None:
        await self.order(interaction, transfers.drop, item, count)

    @app_commands.command(description="Give characters money or items, or take them away", extras=under("gm"))
    @app_commands.describe(
        to="Characters, with commas between, party, or stash for a hoard to share out",
        money="For each, such as 25 gp, 2d6x10 gp or 100 credits",
        item="Any name. For the stash, a list such as 3 garnets, Rope",
        count="How many of the item",
        take="Take it away instead",
    )
    @app_commands.autocomplete(to=several_of(transfers.grantee_names), item=one_of(transfers.grantable_names))
    @harmless("to money item count take")
    async def grant(
        self,
        interaction: discord.Interaction,
        to: str,
        money: Typed | None = None,
        item: app_commands.Range[str, 1, 1000] | None = None,
        count: Many = 1,
        take: bool = False,
    ) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply)
            done = await self.submit(reply, table, granting.grant, to, money, item, count, take)
            await self.reply_privately(reply, done)
            if done.table.currency != table.currency:
                example = done.table.currency.show(5 * UNIT)
                await reply.say(
                    f"This table now counts its money like {example}. /game undo takes that back."
                )
            if granting.is_stash(table, to) and not take:
                await reply.send(stash_message(done.table), public=True)
