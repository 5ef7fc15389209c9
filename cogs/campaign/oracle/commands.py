"""The `/oracle` command."""

import discord
from discord import app_commands

from campaign.oracle import commands as oracle
from campaign.oracle.orders import Twisting
from cogs.campaign.base import TableCog
from cogs.campaign.suggesting import Short
from cogs.platform.cog import Choices, suggestions
from cogs.platform.reply import Reply
from cogs.platform.slash import slash


class Oracle(TableCog):
    @slash(
        "oracle",
        "Ask the dice a yes-or-no question, at an open table",
        question="What you would ask a GM",
        odds="The chance of a yes, such as unlikely or 65%. Even if left out",
        twist="Whether the answer comes with a twist. One time in ten if left out",
        harmless="question odds twist",
    )
    async def ask(
        self,
        reply: Reply,
        question: app_commands.Range[str, 1, 200],
        odds: Short | None = None,
        twist: Twisting = "sometimes",
    ) -> None:
        await self.order(reply, oracle.ask, question, odds, twist)

    @ask.autocomplete("odds")
    async def _odds(self, interaction: discord.Interaction, typed: str) -> Choices:
        """Enter takes the first, so a figure is offered as it was typed."""
        figure = typed.strip()[:1].isdigit()
        return suggestions("", [(typed, typed[:32])]) if figure else suggestions(typed, oracle.odds_offered())
