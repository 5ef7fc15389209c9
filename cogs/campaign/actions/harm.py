"""The `/init` commands that act on fighters."""

from typing import Literal

from discord import app_commands

from campaign.actions.commands import attacks
from campaign.actions.commands.harm import affect, damage
from campaign.fights.commands import turns
from campaign.fights.commands.targets import fighter_names, target_names
from cogs.campaign.base import TableCog
from cogs.campaign.fights.initiative import TARGETS
from cogs.campaign.suggesting import Typed, one_of, several_of
from cogs.platform.reply import Reply
from cogs.platform.slash import slash

_AMOUNT = "A number, or dice that are rolled once for all, such as 7 or 2d6 fire"
_HEALING = "A number or dice. 5 temp gives temporary HP"


class Harm(TableCog):
    @slash(
        "init damage",
        "Take damage. The GM can deal it to several at once",
        targets=(TARGETS, several_of(target_names)),
        amount=_AMOUNT,
        harmless_from_players="targets amount",
    )
    async def damage(self, reply: Reply, targets: str, amount: Typed) -> None:
        await self.order(reply, damage, targets, amount)

    @slash(
        "init heal",
        "Heal yourself. The GM can heal several at once",
        targets=(TARGETS, several_of(target_names)),
        amount=_HEALING,
        harmless_from_players="targets amount",
    )
    async def heal(self, reply: Reply, targets: str, amount: Typed) -> None:
        await self.order(reply, damage, targets, amount, heal=True)

    @slash(
        "init effect",
        "Put an effect on yourself. The GM can on anybody",
        targets=(TARGETS, several_of(target_names)),
        name=("Such as Stunned", one_of(attacks.conditions)),
        rounds="How many turns it lasts, if not until it is lifted. 0 lifts it",
        ends="At the end of the last of those turns, or at its start",
        turn_of=(
            "Whose turns are counted, if not their own",
            one_of(lambda table: fighter_names(table).values()),
        ),
        harmless_from_players="targets name rounds ends turn_of",
    )
    async def effect(
        self,
        reply: Reply,
        targets: str,
        name: app_commands.Range[str, 1, 32],
        rounds: app_commands.Range[int, 0, 1000] | None = None,
        ends: Literal["end", "start"] | None = None,
        turn_of: Typed | None = None,
    ) -> None:
        await self.order(
            reply, affect, targets, name, 1 if ends and rounds is None else rounds, ends == "start", turn_of
        )

    @slash(
        "init reveal",
        "GM: show hidden monsters to the players",
        targets=(TARGETS, several_of(target_names)),
        hide="Hide them instead",
    )
    async def reveal(self, reply: Reply, targets: str, hide: bool = False) -> None:
        await self.order(reply, turns.hide, targets, hide)
