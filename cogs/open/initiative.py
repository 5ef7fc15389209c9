"""The `/init` commands that keep the order of a fight, and its buttons."""

import re

import discord
from discord import app_commands

from cogs.loader import under
from cogs.note import Note
from cogs.open import naming, panels
from cogs.open.base import TableCog, dice_with
from cogs.open.desk import Desk, Seen
from cogs.open.naming import Choices, Typed
from cogs.reply import Reply, replying
from engine.errors import Refusal
from games.open import initiative
from games.open.initiative import Score
from games.open.view import FightView

TARGETS = "Names with commas between. Goblin means every Goblin"
USUAL = "1d20"

_STAT_BLOCK = re.compile(r"\s*([0-9]{1,9})\s*\([0-9]*d[0-9][^()]*\)[\w\s.]*", re.IGNORECASE)
"""A book's '15 (2d8 + 6)', which as dice would be 15 rolls."""


def fight_of(seen: Seen) -> FightView:
    if seen.fight is None:
        raise Refusal(initiative.NO_FIGHT)
    return seen.fight


def _groups(seen: Seen, fight: FightView) -> dict[str, list[int]]:
    groups: dict[str, list[int]] = {}
    for fighter in fight.fighters:
        if numbered := re.fullmatch("(.+) [0-9]+", fighter.name):
            groups.setdefault(seen.text(numbered[1]), []).append(fighter.id)
    for fighter in fight.fighters:
        groups.setdefault("monsters" if fighter.seat is None else "players", []).append(fighter.id)
    if own := [
        fighter.id
        for fighter in fight.fighters
        if fighter.seat is not None and fighter.seat == seen.view.seat
    ]:
        groups["me"] = own
    return groups


def targets_of(seen: Seen, typed: str) -> tuple[int, ...]:
    fight = fight_of(seen)
    names = {fighter.id: seen.text(fighter.name) for fighter in fight.fighters}
    groups = _groups(seen, fight)
    for fighter in fight.fighters:
        if fighter.seat is not None:
            groups.setdefault(f"<@{seen.session.seats[fighter.seat].user}>", []).append(fighter.id)
    return naming.pick_several(typed, names, groups, "This fight has nobody")


async def target_names(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    seen = await cog.glance(interaction)
    if seen is None or seen.fight is None:
        return []
    names = [seen.text(fighter.name) for fighter in seen.fight.fighters]
    return naming.offer_several([*names, *_groups(seen, seen.fight)], typed)


def score_of(typed: str, macros: dict[str, str]) -> Score:
    average = _STAT_BLOCK.fullmatch(typed)
    number = naming.whole_number(average[1] if average else typed)
    return dice_with(typed, macros) if number is None else number


def _health(typed: str, macros: dict[str, str]) -> Score:
    """As dice, '10/10' would be a division, and the monster would have 1 HP."""
    written_as_counter = re.fullmatch(r"[0-9\s]+/[0-9\s]+", typed)
    health = 0 if written_as_counter else score_of(typed, macros)
    if isinstance(health, int) and health < 1:
        raise Refusal("Give HP as one number of 1 or more, such as 15, or as dice, such as 2d8+6.")
    return health


def _initiative(typed: str | None, macros: dict[str, str]) -> Score:
    """A number with a sign is a bonus to the usual roll."""
    bonus = typed and typed.lstrip().startswith(("+", "-"))
    return score_of(USUAL + typed.strip() if typed and bonus else typed or USUAL, macros)


class Initiative(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_turn=self.passing, open_join=self.joining, open_screen=self.looking)

    async def passing(self, reply: Reply, session: int, turn: int) -> None:
        await self.order(
            reply, await self.clicked(reply, session), lambda desk: initiative.EndTurn(desk.here, turn)
        )

    async def joining(self, reply: Reply, session: int) -> None:
        await self._join(reply, await self.clicked(reply, session), None)

    async def looking(self, reply: Reply, session: int) -> None:
        seen = await self.clicked(reply, session)
        if not seen.view.me.gm:
            raise Refusal("Only the GM can do that.")
        await reply.show(_order_note(seen))

    async def _join(self, reply: Reply, seen: Seen, roll: str | None) -> None:
        macros = await self.macros(reply, seen)
        score = _initiative(roll or ("init" if "init" in macros else None), macros)
        await self.order(reply, seen, lambda desk: initiative.JoinFight(desk.here, score))

    async def _targets(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await target_names(self, interaction, typed)

    @app_commands.command(description="GM: start a fight in this channel", extras=under("init"))
    async def start(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.order(
                reply, await self.table(reply, gm=True), lambda desk: initiative.StartFight(desk.here)
            )

    @app_commands.command(description="Join the fight with your character", extras=under("init"))
    @app_commands.describe(
        roll="A bonus such as +2, dice, or a fixed number. If left out, your init macro or 1d20"
    )
    async def join(self, interaction: discord.Interaction, roll: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            await self._join(reply, await self.table(reply), roll)

    @app_commands.command(
        description="GM: add monsters to the fight, starting it if need be", extras=under("init")
    )
    @app_commands.describe(
        name="Several are numbered",
        count="How many",
        roll="A bonus such as +2, dice, or a fixed number. 1d20 if left out",
        hp="A number, or dice that each rolls. Players never see it",
        hidden="Keep them from the players until /init reveal",
    )
    async def add(
        self,
        interaction: discord.Interaction,
        name: app_commands.Range[str, 1, 32],
        count: app_commands.Range[int, 1, 20] = 1,
        roll: Typed | None = None,
        hp: Typed | None = None,
        hidden: bool = False,
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            macros = await self.macros(reply, seen)
            score, health = _initiative(roll, macros), _health(hp, macros) if hp else None

            def add(desk: Desk) -> initiative.AddMonsters:
                monsters = (f for f in (desk.fight.fighters if desk.fight else ()) if f.seat is None)
                kind = desk.name(name, (re.sub(" [0-9]+$", "", monster.name) for monster in monsters))
                return initiative.AddMonsters(desk.here, kind, score, count, health, hidden)

            await self.order(reply, seen, add)

    @app_commands.command(
        name="next", description="End your turn. The GM can end anybody's", extras=under("init")
    )
    async def next_turn(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            turn = fight_of(seen).turn
            await self.order(reply, seen, lambda desk: initiative.EndTurn(desk.here, turn))

    @app_commands.command(description="Leave the fight. The GM can remove anybody", extras=under("init"))
    @app_commands.describe(targets=TARGETS)
    @app_commands.autocomplete(targets=_targets)
    async def remove(self, interaction: discord.Interaction, targets: str) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await self.order(
                reply, seen, lambda desk: initiative.RemoveFighters(desk.here, targets_of(desk, targets))
            )

    @app_commands.command(description="GM: roll a new order. Fixed numbers stay", extras=under("init"))
    async def reroll(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.order(
                reply, await self.table(reply, gm=True), lambda desk: initiative.Reroll(desk.here)
            )

    @app_commands.command(
        description="See the order. The GM sees HP and hidden monsters too", extras=under("init")
    )
    async def show(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(_order_note(await self.table(reply)))

    @app_commands.command(description="GM: end the fight in this channel", extras=under("init"))
    async def end(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.order(
                reply, await self.table(reply, gm=True), lambda desk: initiative.EndFight(desk.here)
            )


def _order_note(seen: Seen) -> Note:
    panel = panels.fight_panel(seen, fight_of(seen))
    return Note(embed=panel.embed, rows=[panel.row[:2]])
