"""The `/loot` commands that choose and show a campaign's items, tables and profiles."""

import discord
from discord import app_commands

from campaign.characters.commands import sheets
from campaign.commands import naming
from campaign.commands.reader import TableReader
from campaign.loot import commands as loot
from campaign.loot import words
from campaign.loot.commands import ledger_of
from cogs.campaign.base import TableCog
from cogs.campaign.characters.sheets import CLASS, RACE
from cogs.campaign.panels import boxed, overflow
from cogs.campaign.suggesting import Short, Typed, in_library, one_of
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying
from decks.content import Deck
from decks.loot import Category, ItemSet, LevelTable

_LIMIT = "Such as 2, 1 Arcane, 1 Light or Hide, or any"


def _campaign_message(table: TableReader, page: int) -> OutgoingMessage:
    pages = markup.pages(
        words.campaign_lines(ledger_of(table), table.view), table.session.names, markup.CONTENT
    )
    page %= len(pages)
    turn = button(f"More ({page + 1} of {len(pages)})", "loot_show", table.session.id, page + 1)
    return OutgoingMessage(embed=card("Magic items", pages[page]), rows=[[turn]] if len(pages) > 1 else [])


class Terms(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(loot_show=self.reading)

    async def reading(self, reply: Reply, session: int, page: int) -> None:
        await reply.show(_campaign_message(await self.clicked(reply, session), page))

    @app_commands.command(description="See the decks, levels and limits, or one item", extras=under("loot"))
    @app_commands.describe(item="One to read")
    @app_commands.autocomplete(item=one_of(loot.item_names))
    async def show(self, interaction: discord.Interaction, item: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply)
            if item is None:
                await reply.send(_campaign_message(table, 0))
                return
            name = naming.pick(item, loot.item_names(table), "This campaign has no item")
            lines = list(words.item_lines(ledger_of(table), table.view, name))
            for message in (OutgoingMessage(embed=boxed(table, None, lines)), *overflow(table, lines)):
                await reply.send(message)

    @app_commands.command(description="GM: choose the items, the levels and trading", extras=under("loot"))
    @app_commands.describe(
        items="A set from /library import. Owned items carry over by name",
        levels="Dragonfire, Roleplaying, or one from /library import",
        trading="Let players trade between games",
    )
    @app_commands.autocomplete(items=in_library(ItemSet), levels=in_library(LevelTable))
    @harmless("items levels trading")
    async def setup(
        self,
        interaction: discord.Interaction,
        items: Typed | None = None,
        levels: Typed | None = None,
        trading: bool | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply, gm=True)
            item_set = await self.from_library(reply, ItemSet, items) if items else None
            level_table = await self.from_library(reply, LevelTable, levels) if levels else None
            await self.order_at(reply, table, loot.set_up, item_set, level_table, trading)

    @app_commands.command(
        description="GM: set what a race and class may bring to a game", extras=under("loot")
    )
    @app_commands.describe(
        race=RACE,
        calling=CLASS,
        weapons=_LIMIT,
        armor=_LIMIT,
        shields=_LIMIT,
        miscellaneous=_LIMIT,
        pack="The deck that its Equipment Pack starts from, or none",
    )
    @app_commands.rename(calling="class")
    @app_commands.autocomplete(
        race=one_of(sheets.races),
        calling=one_of(sheets.classes),
        pack=in_library(Deck, last=["none"]),
    )
    @harmless("race class weapons armor shields miscellaneous pack")
    async def profile(
        self,
        interaction: discord.Interaction,
        race: Short,
        calling: Short,
        weapons: Typed | None = None,
        armor: Typed | None = None,
        shields: Typed | None = None,
        miscellaneous: Typed | None = None,
        pack: Typed | None = None,
    ) -> None:
        limits: dict[Category, str | None] = {
            "weapons": weapons, "armor": armor, "shields": shields, "miscellaneous": miscellaneous,
        }  # fmt: skip
        async with replying(interaction) as reply:
            table = await self.table_here(reply, gm=True)
            deck = (
                await self.from_library(reply, Deck, pack)
                if pack and pack.strip().casefold() != "none"
                else None
            )
            await self.order_at(reply, table, loot.set_profile, race, calling, limits, deck or pack)
