"""The GM's request for posts, and the buttons that answer it."""

import discord
from discord import app_commands

from campaign.saving.commands import moving
from campaign.scenes import commands as posts
from cogs.campaign.base import TableCog
from cogs.campaign.suggesting import Typed, several_of
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying


class Scenes(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(open_post=self.answering, open_reask=self.asking_again, open_unask=self.closing)

    async def answering(self, reply: Reply, session: int, ticket: int, passes: int) -> None:
        await self.order_at(reply, session, posts.reply, ticket, "passed" if passes else "done")

    async def asking_again(self, reply: Reply, session: int, ticket: int) -> None:
        table = await self.clicked(reply, session)
        await self.order_at(reply, table, posts.ask_again, ticket, await self.unseeing(reply, table))

    async def closing(self, reply: Reply, session: int, ticket: int) -> None:
        await self.order_at(reply, session, posts.close, ticket)

    @app_commands.command(
        description="Ask players to post here, and be told when they have", extras=under("gm")
    )
    @app_commands.describe(
        prompt="Such as: What do you do?", players="Names or mentions, if not all the players"
    )
    @app_commands.autocomplete(players=several_of(moving.player_names))
    @harmless("prompt players")
    async def ask(
        self, interaction: discord.Interaction, prompt: Typed | None = None, players: str | None = None
    ) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply)
            await self.order_at(reply, table, posts.ask, players, prompt, await self.unseeing(reply, table))
