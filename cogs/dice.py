"""The `/roll` command."""

import discord
from discord import app_commands

from cogs import markup
from cogs.base import Cog
from cogs.moves import use_verb
from cogs.note import Note
from cogs.reply import replying
from engine.chance import Chance
from engine.dice import roll
from engine.prose import one_line, strong


class Dice(Cog):
    @app_commands.command(description="Make the roll that the game is waiting for, or roll any dice")
    @app_commands.describe(dice="A free roll, such as 2d6+3")
    async def roll(self, interaction: discord.Interaction, dice: str | None = None) -> None:
        async with replying(interaction, public=dice is not None) as reply:
            if dice is None:
                await use_verb(self, reply, "roll")
                return
            text = f"🎲 {strong(one_line(reply.person.name))} rolls {roll(dice, Chance.fresh()).text}"
            await reply.send(Note(markup.fitted(text, (), markup.CONTENT)), public=True)
