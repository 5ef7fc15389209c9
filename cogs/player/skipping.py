"""`/gm skip`, which serves a refereed game and a fight at an open table alike."""

from campaign.fights.commands import turns
from cogs.campaign.base import TableCog, find_table
from cogs.game.gm import skip_turn
from cogs.platform.reply import Reply
from cogs.platform.slash import slash


class Skipping(TableCog):
    @slash("gm skip", "Skip the present turn, of a refereed game or a fight")
    async def skip(self, reply: Reply) -> None:
        if (table := await find_table(reply.interaction)) and table.fight:
            table.require_gm()
            await self.order_at(reply, table, turns.end_turn, table.fight.turn)
        else:
            await skip_turn(self, reply)
