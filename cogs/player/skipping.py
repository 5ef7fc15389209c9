"""`/gm skip`, which serves a refereed game and a fight at an open table alike."""

import discord
from discord import app_commands

from campaign.fights.commands import turns
from cogs.campaign.base import TableCog, find_table
from cogs.game.gm import skip_turn
from cogs.platform.loader import under
from cogs.platform.reply import replying


class Skipping(TableCog):
    @app_commands.command(
        description="Skip the present turn, of a refereed game or a fight", extras=under("gm")
    )
    async def skip(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            if (table := await find_table(interaction)) and table.fight:
                table.require_gm()
                await self.order_at(reply, table, turns.end_turn, table.fight.turn)
            else:
                await skip_turn(self, reply)
