"""The `/draw`, `/duel` and `/shop` commands."""

import discord
from discord import app_commands

from cogs.base import Cog
from cogs.moves import use_verb
from cogs.reply import replying


class Verbs(Cog):
    @app_commands.command(description="Draw the card that the game is waiting for")
    async def draw(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await use_verb(self, reply, "draw")

    @app_commands.command(description="Fight the duel that the game is waiting for")
    @app_commands.describe(player="Whom to duel, if you have a choice")
    async def duel(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with replying(interaction) as reply:
            await use_verb(self, reply, "duel", player)

    @app_commands.command(description="See what you can buy")
    async def shop(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await use_verb(self, reply, "shop")
