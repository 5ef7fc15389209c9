"""`/table roll` and `/table reset`."""

from discord import app_commands

from campaign.core.content import TableContent, key_for
from campaign.roll_tables import commands as roll_tables
from campaign.roll_tables.orders import MOST_BONUS, MOST_TIMES, CameUp, Filled, RolledOn, Roller
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.suggesting import Typed, in_library
from cogs.messages import markup
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.content import RollTable
from engine.chance import Chance
from engine.prose import one_line
from services.content.entries import is_secret


class RollTables(TableCog):
    @slash(
        "table roll",
        "Roll on a table",
        table=("A built-in table, or one from /library import", in_library(RollTable)),
        times="How many results",
        unique="Give only rows that have not come up this way since /table reset",
        secret="GM: show the result to the GMs alone. A table marked (secret) does, unless this is False",
        bonus="A number to add to the roll, such as 2 or -1",
        harmless="table times unique bonus",
    )
    async def roll(
        self,
        reply: Reply,
        table: Typed,
        times: app_commands.Range[int, 1, MOST_TIMES] = 1,
        unique: bool = False,
        secret: bool | None = None,
        bonus: app_commands.Range[int, -MOST_BONUS, MOST_BONUS] = 0,
    ) -> None:
        found, linked = await self.library(reply).linked(reply.place.guild, table)
        here, guarded = await find_table(reply.interaction), any(is_secret(found.kind, key) for key in linked)
        secret = guarded if secret is None else secret
        # An open table keeps a copy of what is rolled on, and its GMs can export that.
        if here and (here.view.me.gm or not guarded):
            await self.order_at(
                reply, here, roll_tables.roll, found, linked.values(), times, unique, secret, bonus
            )
            return
        roller, spent = Roller(linked, Chance.fresh()), list[int]() if unique else None
        await _show_free_roll(
            reply, found, [roller.roll(found, spent, bonus) for _ in range(times)], bonus, secret=secret
        )

    @slash(
        "table reset",
        "GM: let a table's used rows come up again",
        table=("One that has been rolled with unique", in_library(RollTable)),
    )
    async def reset(self, reply: Reply, table: Typed) -> None:
        here = await self.table_here(reply, gm=True)
        await self.order_at(reply, here, roll_tables.reset, await self.from_library(reply, RollTable, table))


async def _show_free_roll(
    reply: Reply, table: RollTable, results: list[tuple[int, Filled]], bonus: int, *, secret: bool
) -> None:
    """Away from an open table nothing is saved, and a secret is the roller's own."""
    events = [RolledOn(0, key_for(table), bonus), *(CameUp(*result) for result in results)]
    content = TableContent.of([table])
    for page in markup.pages(
        (event.tell(content) for event in events), [one_line(reply.person.name)], markup.CONTENT
    ):
        await reply.send(OutgoingMessage(page), public=not secret)
