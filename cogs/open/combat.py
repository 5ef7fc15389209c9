"""The `/init` commands that act on fighters, and the GM's call for a roll."""

import re
from contextlib import suppress

import discord
from discord import app_commands

from cogs.loader import under
from cogs.open import naming
from cogs.open.base import TableCog, dice_asked, dice_with
from cogs.open.desk import Desk, Seen
from cogs.open.initiative import TARGETS, USUAL, fight_of, score_of, target_names, targets_of
from cogs.open.naming import Choices, Typed
from cogs.reply import Reply, replying
from engine.errors import Refusal
from engine.snapshot import Snapshot
from games.open import calls, combat
from games.open.rules import OpenTable
from games.open.state import Name
from services.macros import macro_name

_AMOUNT = "A number, or dice that are rolled once for all"


def _effects(seen: Seen) -> list[Name]:
    return [effect.name for fighter in fight_of(seen).fighters for effect in fighter.effects]


def _require_rollable(dice: str, macros: dict[str, str]) -> None:
    """Refuse what no player could roll. A word in a term's place may be a macro that only they have."""
    stand_ins = {}
    for word in re.findall(r"(?:^|[-+*/%^;({,@]|^[0-9]+x? ) *([^\W\d]\w*)", dice):
        with suppress(Refusal):
            stand_ins[macro_name(word)] = USUAL
    dice_with(dice, stand_ins | macros)


class Combat(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_answer=self.answering)
        self.parts.handlers[OpenTable.id, "roll"] = self.rolling

    async def answering(self, reply: Reply, session: int, ticket: int) -> None:
        seen = await self.clicked(reply, session)
        call = seen.view.calls.get(ticket)
        asked = seen.text(call.dice) if call and seen.view.seat in call.waiting else USUAL
        dice = dice_asked(asked, await self.macros(reply, seen))
        await self.order(reply, seen, lambda desk: calls.AnswerCall(ticket, dice))

    async def rolling(self, reply: Reply, snapshot: Snapshot) -> None:
        """A bare `/roll` answers the latest call that was made of the player in this channel."""
        seen = Seen(snapshot, reply.person.id, reply.channel)
        mine = [
            n
            for n, call in seen.view.calls.items()
            if seen.view.seat in call.waiting and call.room == seen.room
        ]
        if not mine:
            raise Refusal(
                "The GM has asked you for no roll. For a free one, give /roll some dice, such as 2d6+3."
            )
        await self.answering(reply, seen.session.id, mine[-1])

    async def _targets(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await target_names(self, interaction, typed)

    async def _effect_names(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(map(seen.text, _effects(seen)), typed) if seen and seen.fight else []

    async def _players(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer_several(seen.players().values(), typed) if seen else []

    async def _change(
        self, interaction: discord.Interaction, targets: str, amount: str, *, heal: bool
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            score = score_of(amount, await self.macros(reply, seen))
            await self.order(
                reply, seen, lambda desk: combat.Damage(desk.here, targets_of(desk, targets), score, heal)
            )

    @app_commands.command(
        description="Take damage. The GM can deal it to several at once", extras=under("init")
    )
    @app_commands.describe(targets=TARGETS, amount=_AMOUNT)
    @app_commands.autocomplete(targets=_targets)
    async def damage(self, interaction: discord.Interaction, targets: str, amount: Typed) -> None:
        await self._change(interaction, targets, amount, heal=False)

    @app_commands.command(description="Heal yourself. The GM can heal several at once", extras=under("init"))
    @app_commands.describe(targets=TARGETS, amount=_AMOUNT)
    @app_commands.autocomplete(targets=_targets)
    async def heal(self, interaction: discord.Interaction, targets: str, amount: Typed) -> None:
        await self._change(interaction, targets, amount, heal=True)

    @app_commands.command(
        description="Put an effect on yourself. The GM can on anybody", extras=under("init")
    )
    @app_commands.describe(
        targets=TARGETS, name="Such as Stunned", rounds="How many of their turns it lasts. 0 lifts it"
    )
    @app_commands.autocomplete(targets=_targets, name=_effect_names)
    async def effect(
        self,
        interaction: discord.Interaction,
        targets: str,
        name: app_commands.Range[str, 1, 32],
        rounds: app_commands.Range[int, 0, 1000] | None = None,
    ) -> None:
        def affect(desk: Desk) -> combat.Affect:
            return combat.Affect(
                desk.here, targets_of(desk, targets), desk.name(name, _effects(desk)), rounds
            )

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), affect)

    @app_commands.command(description="GM: show hidden monsters to the players", extras=under("init"))
    @app_commands.describe(targets=TARGETS, hide="Hide them instead")
    @app_commands.autocomplete(targets=_targets)
    async def reveal(self, interaction: discord.Interaction, targets: str, hide: bool = False) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            await self.order(
                reply, seen, lambda desk: combat.Veil(desk.here, targets_of(desk, targets), hide)
            )

    @app_commands.command(
        description="Ask players for a roll, which each makes with one button", extras=under("gm")
    )
    @app_commands.describe(
        dice="Such as 1d20+stealth. Each player's own macros are used",
        players="Names or mentions, if not all the players",
        reason="What it is for",
        target="The total that succeeds. Players are not shown it",
        secret="Show each result to its roller and the GMs alone",
    )
    @app_commands.autocomplete(players=_players)
    async def call(
        self,
        interaction: discord.Interaction,
        dice: Typed,
        players: str | None = None,
        reason: Typed | None = None,
        target: app_commands.Range[int, -1_000_000, 1_000_000] | None = None,
        secret: bool = False,
    ) -> None:
        def call(desk: Desk) -> calls.CallRoll:
            why = desk.quote(reason) if reason else ""
            return calls.CallRoll(
                desk.ticket, desk.seats(players), desk.quote(dice), why, target, secret, desk.here
            )

        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            _require_rollable(dice, await self.macros(reply, seen))
            await self.order(reply, seen, call)
