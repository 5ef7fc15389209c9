"""The `/gm shop` commands that run a shop at the table."""

from collections.abc import Sequence

from discord import app_commands

from campaign.commands.reader import TableReader
from campaign.inventory.commands import transfers
from campaign.loot import commands as loot
from campaign.shops import commands as shops
from campaign.shops.keeping import Opened
from cogs.campaign import panels
from cogs.campaign.base import TableCog
from cogs.campaign.loot.options import ITEM_OR_RARITY
from cogs.campaign.panels import GO, Panel
from cogs.campaign.suggesting import Typed, in_library, one_of
from cogs.messages.buttons import button
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.content import Shop
from engine.contract import Event

_WHICH = "Which shop, if there are several"


class Shopkeeping(TableCog):
    @slash(
        "gm shop open",
        "Open a shop to the players",
        shop=("One from the library, or a new name for an empty one", in_library(Shop, shops.shop_names)),
        buyback="The percentage of its prices that it pays for items (50 at first)",
        till="The money that it has to pay with (1,000 at first)",
        harmless="shop",
    )
    async def open_shop(
        self,
        reply: Reply,
        shop: Typed,
        buyback: app_commands.Range[int, 0, 100] | None = None,
        till: Typed | None = None,
    ) -> None:
        table = await self.table_here(reply, gm=True)
        meant = await shops.shop_meant(self.library(reply), table, shop)
        done = await self.submit(reply, table, shops.open_shop, meant, buyback, till)
        await self.reply_privately(reply, done)
        if isinstance(meant, str) and done.table.view.stalls.keys() - table.view.stalls.keys():
            await reply.say("That is a new shop, with nothing in it. Fill it with /gm shop stock.")

    @slash(
        "gm shop close",
        "Close a shop. It keeps its stock for next time",
        shop=(_WHICH, one_of(shops.shop_names)),
        for_good="Forget its stock and its till too",
        harmless="shop",
    )
    async def close(self, reply: Reply, shop: Typed | None = None, for_good: bool = False) -> None:
        await self.order(reply, shops.close, shop, for_good)

    @slash(
        "loot stock",
        "GM: move magic items from their decks to a shop",
        item=(ITEM_OR_RARITY, one_of(loot.items_and_rarities)),
        price="For each, such as 50 gp",
        count="How many",
        shop=(_WHICH, one_of(shops.shop_names)),
        harmless="item price count shop",
    )
    async def stock_magic(
        self,
        reply: Reply,
        item: Typed,
        price: Typed,
        count: app_commands.Range[int, 1, 25] = 1,
        shop: Typed | None = None,
    ) -> None:
        await self.order(reply, shops.stock_magic, shop, item, price, count)

    @slash(
        "gm shop stock",
        "Add an item to a shop, change its price or stock, or remove it",
        item=("Any name", one_of(transfers.item_names)),
        price="Such as 5, or 1 gp 5 sp. If left out, it stays as it was, or is the 5e SRD's",
        remove="Take it off the shop's list",
        stock="How many there are, or -1 for no limit. If left out, it stays as it was",
        shop=(_WHICH, one_of(shops.shop_names)),
        harmless="item price stock shop remove",
    )
    async def stock(
        self,
        reply: Reply,
        item: Typed,
        price: Typed | None = None,
        stock: app_commands.Range[int, -1, 1_000_000] | None = None,
        shop: Typed | None = None,
        remove: bool = False,
    ) -> None:
        await self.order(reply, shops.stock, shop, item, price, stock, remove)


@panels.lasting.register
def _opened(event: Opened, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(
        None, [button("Browse", "open_shop", table.session.id, event.stall, 0, style=GO, emoji="🛒")]
    )
