"""A shop as its customer sees it, in private: the shelves, then one item with its buttons."""

from collections.abc import Sequence

from campaign.commands import naming
from campaign.commands.reader import TableReader
from campaign.shops import keeping, purchases
from campaign.shops.commands import as_carried, held_of, listed, on_sale, open_stalls, shelves
from campaign.shops.state import Stall, Ware
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import lead_of
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import GO, MAIN, boxed, overflow
from cogs.campaign.shops.offers import offer_menus
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from engine.errors import Refusal

SHELF = 15


def shop_message(table: TableReader, item: str | None, number: int) -> OutgoingMessage:
    """What `/shop` opens with."""
    stalls = open_stalls(table)
    closed = [
        f"{each.name} is closed. {_till(table, each)}" for each in table.view.stalls.values() if not each.open
    ]
    if not stalls:
        raise Refusal(
            table.spelt_out("\n".join(["No shop is open. The GM opens one with /gm shop open.", *closed]))
        )
    if item:
        return _ware_message(table, *naming.pick(item, on_sale(table), "No open shop has anything"), number)
    if len(stalls) == 1:
        return _shelf_message(table, next(iter(stalls)), 0)
    labels = {
        n: markup.label(stall.name, table.session.names, markup.BUTTON_LABEL) for n, stall in stalls.items()
    }
    return OutgoingMessage(
        lead_of(table, ["Which shop?", *closed]),
        rows=in_rows([button(text, "open_shop", table.session.id, n, 0) for n, text in labels.items()]),
    )


def _till(table: TableReader, stall: Stall) -> str:
    return f"Its till has {table.currency.show(stall.till)}, and it buys back at {stall.buyback}%."


def _purse(table: TableReader) -> str:
    if table.sheet is None:
        return "To buy, make a character with /character new."
    return f"💰 {table.sheet.name} has {table.currency.show(table.sheet.purse)}."


def _terms(table: TableReader, ware: Ware, held: int) -> str:
    left = "" if ware.stock is None else f"{ware.stock} left" if ware.stock else "sold out"
    return " · ".join(
        filter(None, (table.currency.show(ware.price), left, f"you have {held}" if held else ""))
    )


def _shelf_message(table: TableReader, number: int, page: int) -> OutgoingMessage:
    stall, session = shelves(table, number)[0], table.session.id
    wares = listed(table, stall)
    pages = -(-len(wares) // SHELF) or 1
    page %= pages
    lines, options = [f"🛒 {stall.name}"], []
    for place, ware in list(wares.items())[page * SHELF :][:SHELF]:
        terms = _terms(table, ware, held_of(table, ware))
        lines.append(f"{ware.name} · {terms}")
        options.append(Option(ware.name, place, terms))
    rows = menus(table, "Buy or sell…", options, "open_ware", session, number)
    if pages > 1:
        back = [button("Back", "open_shop", session, number, page - 1)] if page else []
        rows.append([*back, button(f"More ({page + 1} of {pages})", "open_shop", session, number, page + 1)])
    lines += [*(() if wares else ["The shelves are bare."]), ""]
    lines += [f"🔒 {_till(table, stall)}"] * table.view.me.gm
    lines += [_purse(table)] if table.sheet or not table.view.me.gm else []
    return OutgoingMessage(embed=boxed(table, None, lines), rows=[*rows, *offer_menus(table, number)])


def _ware_message(
    table: TableReader, number: int, place: int, wanted: int = 1, lead: Sequence[str] = ()
) -> OutgoingMessage:
    (stall, wares), money, sheet = shelves(table, number), table.currency.show, table.sheet
    if place >= len(wares) or wares[place].removed:
        raise Refusal("That item is not in this shop.")
    ware, row = wares[place], []
    held, offer = held_of(table, ware), keeping.offer_for(stall, ware)
    if sheet:
        ids = (table.session.id, table.character(), number, place, sheet.deals)
        for n in dict.fromkeys((wanted, 1, 5)):
            if (ware.stock is None or n <= ware.stock) and (n == wanted or n * ware.price <= sheet.purse):
                row.append(
                    button(f"Buy {n} for {money(n * ware.price)}", "open_buy", *ids, ware.price, n, style=GO)
                )
        for n in sorted({min(wanted, held), held}) if held and stall.buyback else ():
            row.append(button(f"Sell {n} for {money(n * offer)}", "open_sell", *ids, offer, n, style=MAIN))
    lines, page = _ware_lines(table, ware), [*listed(table, stall)].index(place) // SHELF
    back = button("Back to the shelves", "open_shop", table.session.id, number, page)
    return OutgoingMessage(lead_of(table, lead), boxed(table, None, lines), [*in_rows(row), [back]])


def _ware_lines(table: TableReader, ware: Ware) -> list[str]:
    heading, text = f"{ware.name} · {_terms(table, ware, held_of(table, ware))}", ware.text.splitlines()
    if len(ware.text) > markup.CONTENT:
        # The purse must stay on the page that has the buttons.
        return [heading, _purse(table), "", *text]
    return [heading, *text, "", _purse(table)]


class Shopping(TableCog):
    async def click_open_shop(self, reply: Reply, table: TableReader, stall: int, page: int) -> None:
        await reply.show(_shelf_message(table, stall, page))

    async def click_open_ware(self, reply: Reply, table: TableReader, stall: int, ware: int) -> None:
        await reply.show(_ware_message(table, stall, ware))
        for more in overflow(table, _ware_lines(table, shelves(table, stall)[1][ware])):
            await reply.send(more)

    async def click_open_buy(
        self, reply: Reply, session: int, who: int, stall: int, ware: int, deals: int, price: int, number: int
    ) -> None:
        await self._trade(reply, session, purchases.Buy(who, stall, ware, price, deals, number))

    async def click_open_sell(
        self, reply: Reply, session: int, who: int, stall: int, ware: int, deals: int, price: int, number: int
    ) -> None:
        await self._trade(reply, session, purchases.Sell(who, stall, ware, price, deals, number))

    async def _trade(self, reply: Reply, session: int, trade: purchases.Buy | purchases.Sell) -> None:
        try:
            done = await self.submit(reply, await self.clicked(reply, session), as_carried, trade)
            table, lead = done.table, done.story
        except Refusal as refusal:
            table, lead = await self.clicked(reply, session), [str(refusal)]
        await reply.show(_ware_message(table, trade.stall, trade.ware, 1, lead))
