"""The GM's call for a roll, and the button that answers it."""

import discord
from discord import app_commands

from campaign.calls import commands as calls
from campaign.saving.commands import moving
from cogs.campaign.base import TableCog
from cogs.campaign.menus import form
from cogs.campaign.panels import boxed
from cogs.campaign.suggesting import Typed, several_of
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying
from services.content.kinds.dice_systems import systems_in


class Calls(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(
            open_answer=self.answering,
            open_other=self.asking_dice,
            open_other_dice=self.answering_with,
            open_close=self.closing,
            open_rolls=self.looking,
        )

    async def asking_dice(self, reply: Reply, session: int, ticket: int) -> None:
        await reply.ask(
            form(
                "Other dice",
                "What you roll",
                "stealth adv, or 1d20+5+1d4",
                "open_other_dice",
                session,
                ticket,
            )
        )

    async def answering_with(self, reply: Reply, session: int, ticket: int) -> None:
        systems = await systems_in(self.app.library, reply.place.guild)
        await self.order_at(reply, session, calls.answer_with, ticket, "".join(reply.typed()), systems)

    async def closing(self, reply: Reply, session: int, ticket: int) -> None:
        await self.order_at(reply, session, calls.close, ticket)

    async def looking(self, reply: Reply, session: int, ticket: int) -> None:
        table = await self.clicked(reply, session)
        lines = await calls.answers(self.host, table, ticket)
        await reply.send(
            OutgoingMessage(embed=boxed(table, "The rolls", lines or ["None that you may see."]))
        )

    async def answering(self, reply: Reply, session: int, ticket: int) -> None:
        await self.order_at(
            reply, session, calls.answer, ticket, await systems_in(self.app.library, reply.place.guild)
        )

    @app_commands.command(
        description="Ask players for a roll, which each makes with one button", extras=under("gm")
    )
    @app_commands.describe(
        dice="Such as stealth, dex save or 1d20+stealth. Each player's own sheet and macros are used",
        players="Names or mentions, if not all the players",
        reason="What it is for",
        target="The total that succeeds, or the game's own target. Players are not shown it",
        secret="Show each result to its roller and the GMs alone",
    )
    @app_commands.autocomplete(players=several_of(moving.player_names))
    @harmless("dice players reason secret")
    async def call(
        self,
        interaction: discord.Interaction,
        dice: Typed,
        players: str | None = None,
        reason: Typed | None = None,
        target: app_commands.Range[int, -1_000_000, 1_000_000] | None = None,
        secret: bool = False,
    ) -> None:
        async with replying(interaction) as reply:
            systems = await systems_in(self.app.library, reply.place.guild)
            table = await self.table_here(reply)
            terms = dice, players, reason, target, secret
            await self.order_at(reply, table, calls.call, *terms, systems, await self.unseeing(reply, table))
