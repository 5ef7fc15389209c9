"""The `/init` commands that act on fighters."""

from typing import Literal

import discord
from discord import app_commands

from campaign.actions.commands import attacks
from campaign.actions.commands.harm import affect, damage
from campaign.fights.commands import turns
from campaign.fights.commands.targets import fighter_names, target_names
from cogs.campaign.base import TableCog
from cogs.campaign.fights.initiative import TARGETS
from cogs.campaign.suggesting import Typed, one_of, several_of
from cogs.platform.loader import under
from cogs.platform.options import harmless

_AMOUNT = "A number, or dice that are rolled once for all, such as 7 or 2d6 fire"
_HEALING = "A number or dice. 5 temp gives temporary HP"


class Harm(TableCog):
    @app_commands.command(
        description="Take damage. The GM can deal it to several at once", extras=under("init")
    )
    @app_commands.describe(targets=TARGETS, amount=_AMOUNT)
    @app_commands.autocomplete(targets=several_of(target_names))
    @harmless(from_players="targets amount")
    async def damage(self, interaction: discord.Interaction, targets: str, amount: Typed) -> None:
        await self.order(interaction, damage, targets, amount)

    @app_commands.command(description="Heal yourself. The GM can heal several at once", extras=under("init"))
    @app_commands.describe(targets=TARGETS, amount=_HEALING)
    @app_commands.autocomplete(targets=several_of(target_names))
    @harmless(from_players="targets amount")
    async def heal(self, interaction: discord.Interaction, targets: str, amount: Typed) -> None:
        await self.order(interaction, damage, targets, amount, heal=True)

    @app_commands.command(
        description="Put an effect on yourself. The GM can on anybody", extras=under("init")
    )
    @app_commands.describe(
        targets=TARGETS,
        name="Such as Stunned",
        rounds="How many turns it lasts, if not until it is lifted. 0 lifts it",
        ends="At the end of the last of those turns, or at its start",
        turn_of="Whose turns are counted, if not their own",
    )
    @app_commands.autocomplete(
        targets=several_of(target_names),
        name=one_of(attacks.conditions),
        turn_of=one_of(lambda table: fighter_names(table).values()),
    )
    @harmless(from_players="targets name rounds ends turn_of")
    async def effect(
        self,
        interaction: discord.Interaction,
        targets: str,
        name: app_commands.Range[str, 1, 32],
        rounds: app_commands.Range[int, 0, 1000] | None = None,
        ends: Literal["end", "start"] | None = None,
        turn_of: Typed | None = None,
    ) -> None:
        await self.order(
            interaction,
            affect,
            targets,
            name,
            1 if ends and rounds is None else rounds,
            ends == "start",
            turn_of,
        )

    @app_commands.command(description="GM: show hidden monsters to the players", extras=under("init"))
    @app_commands.describe(targets=TARGETS, hide="Hide them instead")
    @app_commands.autocomplete(targets=several_of(target_names))
    async def reveal(self, interaction: discord.Interaction, targets: str, hide: bool = False) -> None:
        await self.order(interaction, turns.hide, targets, hide)
