"""What the `/loot` cogs share: a magic item in a menu, and in autocomplete."""

import discord

from campaign.commands.reader import TableReader
from campaign.loot import commands as loot
from cogs.campaign.base import find_table
from cogs.campaign.menus import Option
from cogs.campaign.suggesting import Autocomplete, offer
from cogs.platform.cog import Choices
from engine.errors import Refusal

ITEM_OR_RARITY = "An item, or a rarity to draw from"


def held_by(option: str) -> Autocomplete:
    """The items of the character that another option names, or else of the one being played."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        if (table := await find_table(interaction)) is None:
            return []
        try:
            sheet = table.sheet_of(table.character(getattr(interaction.namespace, option) or None))
        except Refusal:
            return []
        return offer(loot.named(table, sheet.owned).values(), typed)

    return complete


def menu_option(table: TableReader, item: str, value: str, mark: str | None = None) -> Option:
    face = table.content.item(item)
    return Option(face.name, value, face.traits, mark)
