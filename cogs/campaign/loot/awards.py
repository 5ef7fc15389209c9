"""The GM's `/loot` commands that pay, grant and correct."""

import discord
from discord import app_commands

from campaign.characters.commands import sheets
from campaign.inventory.commands import transfers
from campaign.loot import commands as loot
from cogs.campaign.base import TableCog
from cogs.campaign.loot.options import ITEM_OR_RARITY
from cogs.campaign.suggesting import Typed, one_of, several_of
from cogs.platform.loader import under
from cogs.platform.options import harmless
from decks.loot import MOST_LEVELS, MOST_XP

Level = app_commands.Range[int, 1, MOST_LEVELS]
Xp = app_commands.Range[int, 0, MOST_XP]


class Awards(TableCog):
    @app_commands.command(description="GM: pay XP and magic items for an adventure", extras=under("loot"))
    @app_commands.describe(
        adventure="Its name. Each pays items once, and Dungeon Crawl once a level",
        level="The adventure's level",
        xp="What each character earned",
        to="Characters, with commas between, if not everybody here",
        failed="It pays only XP, and its items can still be won",
    )
    @app_commands.autocomplete(
        adventure=one_of(loot.adventure_names), to=several_of(transfers.recipient_names)
    )
    @harmless("adventure level xp to failed")
    async def award(
        self,
        interaction: discord.Interaction,
        adventure: Typed,
        level: Level,
        xp: Xp,
        to: str | None = None,
        failed: bool = False,
    ) -> None:
        await self.order(interaction, loot.award, adventure, level, to, xp, failed)

    @app_commands.command(
        description="GM: give a character a magic item from the decks", extras=under("loot")
    )
    @app_commands.describe(to="Which character", item=ITEM_OR_RARITY)
    @app_commands.autocomplete(to=one_of(sheets.anybody), item=one_of(loot.items_and_rarities))
    @harmless("to item")
    async def grant(self, interaction: discord.Interaction, to: Typed, item: Typed) -> None:
        await self.order(interaction, loot.grant, to, item)

    @app_commands.command(
        description="GM: set a character's XP, or whether an adventure has paid them", extras=under("loot")
    )
    @app_commands.describe(
        character="Which one",
        xp="Their new total",
        adventure="One to mark as paid or owed",
        paid="False if its items are still owed",
        level="For Dungeon Crawl, at which level",
    )
    @app_commands.autocomplete(character=one_of(sheets.anybody), adventure=one_of(loot.adventure_names))
    @harmless("character xp adventure paid level")
    async def correct(
        self,
        interaction: discord.Interaction,
        character: Typed,
        xp: Xp | None = None,
        adventure: Typed | None = None,
        paid: bool = True,
        level: Level | None = None,
    ) -> None:
        await self.order(interaction, loot.correct, character, xp, adventure, paid, level)
