"""A shop as its customer sees it, in private: the shelves, then one item with its buttons."""

from collections.abc import Sequence

import discord
from msgspec.structs import replace

from cogs import markup
from cogs.clicks import button, custom_id
from cogs.controls import in_rows
from cogs.note import Note, Widget
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Desk, Seen
from cogs.open.hand import lead_of
from cogs.open.panels import GO, MAIN, boxed
from cogs.reply import Reply
from engine.errors import Refusal
from games.open import purchases, shops
from games.open.state import Stall, Ware

SHELF = 15


def open_stalls(seen: Seen) -> dict[int, Stall]:
    return {number: stall for number, stall in seen.view.stalls.items() if stall.open}


def on_sale(seen: Seen) -> dict[tuple[int, int], str]:
    """Every ware's name, by its stall and its number there."""
    return {
        (number, place): seen.text(ware.name)
        for number, stall in open_stalls(seen).items()
        for place, ware in enumerate(shops.wares_of(seen.kit, stall))
    }


def shop_note(seen: Seen, item: str | None, number: int) -> Note:
    """What `/shop` opens with."""
    stalls = open_stalls(seen)
    if not stalls:
        raise Refusal("No shop is open. The GM opens one with /gm shop open.")
    if item:
        return _ware_note(seen, *naming.pick(item, on_sale(seen), "No open shop has anything"), number)
    if len(stalls) == 1:
        return _shelf_note(seen, next(iter(stalls)), 0)
    labels = {
        n: markup.label(stall.name, seen.session.names, markup.BUTTON_LABEL) for n, stall in stalls.items()
    }
    return Note(
        "Which shop?",
        rows=in_rows([button(text, "open_shop", seen.session.id, n, 0) for n, text in labels.items()]),
    )


def _stall(seen: Seen, number: int) -> tuple[Stall, list[Ware]]:
    if number not in open_stalls(seen):
        raise Refusal("That shop has closed.")
    return seen.view.stalls[number], shops.wares_of(seen.kit, seen.view.stalls[number])


def _held(seen: Seen, ware: Ware) -> int:
    """How many of it the customer has."""
    if seen.sheet is None:
        return 0
    if ware.magic is not None:
        return len(purchases.copies_of(seen.kit, seen.sheet, ware))
    return seen.sheet.items.get(naming.same(seen.text(ware.name), seen.labelled(seen.sheet.items)) or "", 0)


def _purse(seen: Seen) -> str:
    if seen.sheet is None:
        return "To buy, make a character with /character new."
    return f"💰 {seen.sheet.name} has {seen.currency.show(seen.sheet.purse)}."


def _terms(seen: Seen, ware: Ware, held: int) -> str:
    left = "" if ware.stock is None else f"{ware.stock} left" if ware.stock else "sold out"
    return " · ".join(
        filter(None, (seen.currency.show(ware.price), left, f"you have {held}" if held else ""))
    )


def _shelf_note(seen: Seen, number: int, page: int) -> Note:
    (stall, wares), session = _stall(seen, number), seen.session.id
    pages = -(-len(wares) // SHELF) or 1
    page %= pages
    lines, options = [f"🛒 {stall.name}"], []
    for place, ware in list(enumerate(wares))[page * SHELF :][:SHELF]:
        terms = _terms(seen, ware, _held(seen, ware))
        lines.append(f"{ware.name} · {terms}")
        label, about = (
            markup.label(text, seen.session.names, markup.OPTION_TEXT) for text in (ware.name, terms)
        )
        options.append(discord.SelectOption(label=label, value=str(place), description=about))
    rows: list[list[Widget]] = []
    if options:
        menu = custom_id("open_ware", session, number, 0)
        rows.append([discord.ui.Select(custom_id=menu, placeholder="Buy or sell…", options=options)])
    if pages > 1:
        back = [button("Back", "open_shop", session, number, page - 1)] if page else []
        rows.append([*back, button(f"More ({page + 1} of {pages})", "open_shop", session, number, page + 1)])
    return Note(
        embed=boxed(seen, None, [*lines, *(() if wares else ["The shelves are bare."]), "", _purse(seen)]),
        rows=rows,
    )


def _ware_note(seen: Seen, number: int, place: int, wanted: int = 1, lead: Sequence[str] = ()) -> Note:
    (stall, wares), money, sheet = _stall(seen, number), seen.currency.show, seen.sheet
    if place >= len(wares):
        raise Refusal("That item is not in this shop.")
    ware, row = wares[place], []
    held, offer = _held(seen, ware), shops.offer_for(stall, ware)
    if sheet:
        ids = (seen.session.id, seen.character(), number, place, sheet.deals)
        for n in dict.fromkeys((wanted, 1, 5)):
            if (ware.stock is None or n <= ware.stock) and (n == wanted or n * ware.price <= sheet.purse):
                row.append(
                    button(f"Buy {n} for {money(n * ware.price)}", "open_buy", *ids, ware.price, n, style=GO)
                )
        for n in sorted({min(wanted, held), held}) if held and stall.buyback else ():
            row.append(button(f"Sell {n} for {money(n * offer)}", "open_sell", *ids, offer, n, style=MAIN))
    lines = [f"{ware.name} · {_terms(seen, ware, held)}", *ware.text.splitlines(), "", _purse(seen)]
    back = button("Back to the shelves", "open_shop", seen.session.id, number, place // SHELF)
    return Note(lead_of(seen, lead), boxed(seen, None, lines), [*in_rows(row), [back]])


class Shopping(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(
            open_shop=self.browsing, open_ware=self.looking, open_buy=self.buying, open_sell=self.selling
        )

    async def browsing(self, reply: Reply, session: int, stall: int, page: int) -> None:
        await reply.show(_shelf_note(await self.clicked(reply, session), stall, page))

    async def looking(self, reply: Reply, session: int, stall: int, ware: int) -> None:
        await reply.show(_ware_note(await self.clicked(reply, session), stall, ware))

    async def buying(
        self, reply: Reply, session: int, who: int, stall: int, ware: int, deals: int, price: int, number: int
    ) -> None:
        await self._trade(reply, session, purchases.Buy(who, stall, ware, price, deals, number))

    async def selling(
        self, reply: Reply, session: int, who: int, stall: int, ware: int, deals: int, price: int, number: int
    ) -> None:
        await self._trade(reply, session, purchases.Sell(who, stall, ware, price, deals, number))

    async def _trade(self, reply: Reply, session: int, trade: purchases.Buy | purchases.Sell) -> None:
        def as_carried(desk: Desk) -> purchases.Trade:
            wares, customer = _stall(desk, trade.stall)[1], desk.view.characters.get(trade.character)
            if customer is None or trade.ware >= len(wares):
                return trade
            return replace(
                trade, item=naming.same(desk.text(wares[trade.ware].name), desk.labelled(customer.items))
            )

        try:
            done = await self.give(reply, await self.clicked(reply, session), as_carried)
            seen, lead = done.seen, done.story
        except Refusal as refusal:
            seen, lead = await self.clicked(reply, session), [str(refusal)]
        await reply.show(_ware_note(seen, trade.stall, trade.ware, 1, lead))
