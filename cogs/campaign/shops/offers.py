"""Selling what a shop does not list. A player offers it, and the GM names a price."""

from campaign.commands.reader import TableReader
from campaign.core.values import several
from campaign.inventory.commands import stash
from campaign.shops.commands import listed, sell, shelves
from cogs.campaign.base import TableCog
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import MAIN, boxed
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.forms import Box, Form
from cogs.messages.outgoing import OutgoingMessage, Widget
from cogs.platform.clicks import GmTable
from cogs.platform.reply import Reply
from decks import srd
from decks.money import COINS
from decks.names import loose_key


def offer_menus(table: TableReader, number: int) -> list[list[Widget]]:
    """The customer's things that the shop does not list, and all that is in the stash."""
    wares = {loose_key(table.text(ware.name)) for ware in listed(table, table.view.stalls[number]).values()}
    sellers = {table.character(): "Sell something else…"} if table.sheet else {}
    rows: list[list[Widget]] = []
    for seller, title in (sellers | {stash.NOBODY: "Sell from the stash…"}).items():
        options = [
            Option(each.name, token)
            for token, each in stash.things_of(table, seller).items()
            if seller == stash.NOBODY or loose_key(table.text(each.name)) not in wares
        ]
        if table.sheet or table.view.me.gm:
            rows += menus(
                table, title, options[-markup.OPTIONS :], "shop_offer", table.session.id, seller, number
            )
    return rows


class ShopOffers(TableCog):
    async def click_shop_offer(
        self, reply: Reply, table: TableReader, seller: int, stall: int, token: str
    ) -> None:
        who = "The party" if seller == stash.NOBODY else table.own_sheet(seller).name
        thing, shop = stash.thing(table, seller, token), shelves(table, stall)[0]
        if table.view.me.gm:
            await self.click_shop_price(reply, table, seller, stall, token)
            return
        line = (
            f"🛒 {who} offers {several(thing.number, thing.name)} to {shop.name}. The GM says what it pays."
        )
        row = [button("Name a price", "shop_price", table.session.id, seller, stall, token, style=MAIN)]
        await reply.send(OutgoingMessage(embed=boxed(table, None, [line]), rows=[row]), public=True)

    async def click_shop_price(
        self, reply: Reply, table: GmTable, seller: int, stall: int, token: str
    ) -> None:
        thing, shop = stash.thing(table, seller, token), shelves(table, stall)[0]
        about, gear = f"The till has {table.currency.show(shop.till)}.", srd.gear(table.text(thing.name))
        if gear and gear.price and table.currency == COINS:
            about += f" The SRD's price is {COINS.show(gear.price)}."
        boxes = Box("price", "Price for each", 80, about), Box("count", "How many", 9)
        asked = Form.of(
            f"Buy {table.text(thing.name)}", boxes, "shop_priced", table.session.id, seller, stall, token
        )
        await reply.ask(asked.filled("", str(thing.number)))

    async def click_shop_priced(
        self, reply: Reply, table: TableReader, seller: int, stall: int, token: str
    ) -> None:
        price, count = reply.typed(2)
        await self.order_at(reply, table, sell, seller, stall, token, price, count)
