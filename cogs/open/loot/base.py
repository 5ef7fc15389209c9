"""The autocomplete that the `/loot` cogs share."""

import discord

from cogs.open.base import TableCog
from cogs.open.characters import any_character, own_character
from cogs.open.loot import picking
from cogs.open.naming import Choices


class LootCog(TableCog):
    async def anybody(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await any_character(self, interaction, typed)

    async def own(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await own_character(self, interaction, typed)

    async def held(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await picking.held_by(self, interaction, typed, "character")
