"""Paying, giving and dropping, and the GM's grants."""

from discord import app_commands

from campaign.characters.commands import sheets
from campaign.inventory.commands import granting, transfers
from cogs.campaign.base import TableCog
from cogs.campaign.inventory.stash import stash_message
from cogs.campaign.suggesting import Many, Typed, one_of, several_of
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.money import UNIT


class Goods(TableCog):
    @slash(
        "character pay",
        "Pay another character",
        to=("Who is paid", one_of(sheets.anybody)),
        amount="Such as 5, or 1 gp 5 sp",
        harmless="to amount",
    )
    async def pay(self, reply: Reply, to: Typed, amount: Typed) -> None:
        await self.order(reply, transfers.pay, to, amount)

    @slash(
        "character give",
        "Give an item to another character",
        to=("Who is to have it", one_of(sheets.anybody)),
        item=("One that you carry", one_of(transfers.carried_names)),
        count="How many",
        harmless="to item count",
    )
    async def give_item(self, reply: Reply, to: Typed, item: Typed, count: Many = 1) -> None:
        await self.order(reply, transfers.give, to, item, count)

    @slash(
        "character drop",
        "Use up or drop an item",
        item=("One that you carry", one_of(transfers.carried_names)),
        count="How many",
        harmless="item count",
    )
    async def drop(self, reply: Reply, item: Typed, count: Many = 1) -> None:
        await self.order(reply, transfers.drop, item, count)

    @slash(
        "gm grant",
        "Give characters money or items, or take them away",
        to=(
            "Characters, with commas between, party, or stash for a hoard to share out",
            several_of(transfers.grantee_names),
        ),
        money="For each, such as 25 gp, 2d6x10 gp or 100 credits",
        item=("Any name. For the stash, a list such as 3 garnets, Rope", one_of(transfers.grantable_names)),
        count="How many of the item",
        take="Take it away instead",
        harmless="to money item count take",
    )
    async def grant(
        self,
        reply: Reply,
        to: str,
        money: Typed | None = None,
        item: app_commands.Range[str, 1, 1000] | None = None,
        count: Many = 1,
        take: bool = False,
    ) -> None:
        table = await self.table_here(reply)
        done = await self.submit(reply, table, granting.grant, to, money, item, count, take)
        await self.reply_privately(reply, done)
        if done.table.currency != table.currency:
            example = done.table.currency.show(5 * UNIT)
            await reply.say(f"This table now counts its money like {example}. /game undo takes that back.")
        if granting.is_stash(table, to) and not take:
            await reply.send(stash_message(done.table), public=True)
