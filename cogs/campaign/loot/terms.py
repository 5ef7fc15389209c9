"""The `/loot` commands that choose and show a campaign's items, tables and profiles."""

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
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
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
    async def click_loot_show(self, reply: Reply, table: TableReader, page: int) -> None:
        await reply.show(_campaign_message(table, page))

    @slash(
        "loot show",
        "See the decks, levels and limits, or one item",
        item=("One to read", one_of(loot.item_names)),
    )
    async def show(self, reply: Reply, item: Typed | None = None) -> None:
        table = await self.table_here(reply)
        if item is None:
            await reply.send(_campaign_message(table, 0))
            return
        name = naming.pick(item, loot.item_names(table), "This campaign has no item")
        lines = list(words.item_lines(ledger_of(table), table.view, name))
        for message in (OutgoingMessage(embed=boxed(table, None, lines)), *overflow(table, lines)):
            await reply.send(message)

    @slash(
        "loot setup",
        "GM: choose the items, the levels and trading",
        items=("A set from /library import. Owned items carry over by name", in_library(ItemSet)),
        levels=("Dragonfire, Roleplaying, or one from /library import", in_library(LevelTable)),
        trading="Let players trade between games",
        harmless="items levels trading",
    )
    async def setup(
        self,
        reply: Reply,
        items: Typed | None = None,
        levels: Typed | None = None,
        trading: bool | None = None,
    ) -> None:
        table = await self.table_here(reply, gm=True)
        item_set = await self.from_library(reply, ItemSet, items) if items else None
        level_table = await self.from_library(reply, LevelTable, levels) if levels else None
        await self.order_at(reply, table, loot.set_up, item_set, level_table, trading)

    @slash(
        "loot profile",
        "GM: set what a race and class may bring to a game",
        race=(RACE, one_of(sheets.races)),
        calling=(CLASS, one_of(sheets.classes)),
        weapons=_LIMIT,
        armor=_LIMIT,
        shields=_LIMIT,
        miscellaneous=_LIMIT,
        pack=("The deck that its Equipment Pack starts from, or none", in_library(Deck, last=["none"])),
        harmless="race class weapons armor shields miscellaneous pack",
    )
    @app_commands.rename(calling="class")
    async def profile(
        self,
        reply: Reply,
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
        table = await self.table_here(reply, gm=True)
        deck = (
            await self.from_library(reply, Deck, pack) if pack and pack.strip().casefold() != "none" else None
        )
        await self.order_at(reply, table, loot.set_profile, race, calling, limits, deck or pack)
