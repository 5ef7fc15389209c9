"""`/table roll` and `/table reset`."""

import discord
from discord import app_commands

from cogs import markup
from cogs.loader import under
from cogs.note import Note
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.naming import Choices, Typed
from cogs.reply import Reply, replying
from decks.content import Table
from engine.chance import Chance
from engine.prose import one_line
from games.open import tables
from games.open.kit import Kit, key_for


class Tables(TableCog):
    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        library = self.library.as_seen_by(Reply(interaction).person)
        return naming.offer(await library.names(interaction.guild_id, Table, typed), typed)

    @app_commands.command(description="Roll on a table", extras=under("table"))
    @app_commands.describe(
        table="A built-in table, or one from /table import",
        times="How many results",
        unique="Give only rows that have not come up this way since /table reset",
        secret="GM: show the result to the GMs alone",
    )
    @app_commands.autocomplete(table=_names)
    async def roll(
        self,
        interaction: discord.Interaction,
        table: Typed,
        times: app_commands.Range[int, 1, tables.MOST_TIMES] = 1,
        unique: bool = False,
        secret: bool = False,
    ) -> None:
        async with replying(interaction) as reply:
            found = await self.from_library(reply, Table, table)
            linked = await self.library.as_seen_by(reply.person).linked(reply.place.guild, found)
            if seen := await self.glance(interaction):
                order = tables.RollTable(
                    key_for(found), tuple(map(key_for, linked.values())), times, unique, secret
                )
                await self.order(reply, seen, lambda desk: order, *linked.values())
                return
            roller, spent = tables.Roller(linked, Chance.fresh()), list[int]() if unique else None
            await _show_free_roll(
                reply, found, [roller.roll(found, spent) for _ in range(times)], secret=secret
            )

    @app_commands.command(description="GM: let a table's used rows come up again", extras=under("table"))
    @app_commands.describe(table="One that has been rolled with unique")
    @app_commands.autocomplete(table=_names)
    async def reset(self, interaction: discord.Interaction, table: Typed) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            found = await self.from_library(reply, Table, table)
            await self.order(reply, seen, lambda desk: tables.ResetTable(key_for(found)), found)


async def _show_free_roll(
    reply: Reply, table: Table, results: list[tuple[int, str]], *, secret: bool
) -> None:
    """Away from an open table nothing is saved, and a secret is the roller's own."""
    events = [tables.RolledOn(0, key_for(table)), *(tables.CameUp(*result) for result in results)]
    kit = Kit.of([table])
    for page in markup.pages(
        (event.tell(kit) for event in events), [one_line(reply.person.name)], markup.CONTENT
    ):
        await reply.send(Note(page), public=not secret)
