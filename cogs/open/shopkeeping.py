"""The `/gm shop` commands that run a shop at the table."""

import discord
from discord import app_commands

from cogs.loader import under
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Desk, Seen
from cogs.open.goods import known_items
from cogs.open.loot.picking import ITEM_OR_RARITY, in_the_decks, item_or_rarity
from cogs.open.naming import Choices, Typed
from cogs.reply import replying
from decks.content import Shop
from engine.errors import Refusal
from engine.prose import strong
from games.open import shops
from games.open.kit import key_for
from games.open.state import Ware

_WHICH = "Which shop, if there are several"


def _stalls(seen: Seen) -> dict[int, str]:
    return {number: seen.text(stall.name) for number, stall in seen.view.stalls.items()}


def _stall(seen: Seen, typed: str | None) -> int:
    if typed:
        return naming.pick(typed, _stalls(seen), "This table has no shop")
    candidates = [number for number, stall in seen.view.stalls.items() if stall.open] or list(
        seen.view.stalls
    )
    if len(candidates) != 1:
        raise Refusal(
            "Say which shop." if candidates else "There is no shop yet. Open one with /gm shop open."
        )
    return candidates[0]


class Shopkeeping(TableCog):
    async def _at_table(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(_stalls(seen).values(), typed) if seen else []

    async def _anywhere(self, interaction: discord.Interaction, typed: str) -> Choices:
        here = (choice.name for choice in await self._at_table(interaction, typed))
        return naming.offer([*here, *await self.library.names(interaction.guild_id, Shop, typed)], typed)

    async def _items(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(map(seen.text, known_items(seen)), typed) if seen else []

    @app_commands.command(name="open", description="Open a shop to the players", extras=under("gm shop"))
    @app_commands.describe(
        shop="One from the library, or a new name for an empty one",
        buyback="The percentage of its prices that it pays for items (50 at first)",
        till="The money that it has to pay with (1,000 at first)",
    )
    @app_commands.autocomplete(shop=_anywhere)
    async def open_shop(
        self,
        interaction: discord.Interaction,
        shop: Typed,
        buyback: app_commands.Range[int, 0, 100] | None = None,
        till: Typed | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            known = naming.same(shop, _stalls(seen)) is not None
            stock = None if known else await self.library.get(reply.place.guild, Shop, shop)

            def open_it(desk: Desk) -> shops.OpenShop:
                funds = (
                    (stock.currency if stock and stock.currency.name else desk.currency).parse(till)
                    if till
                    else None
                )
                name = (
                    strong(stock.name)
                    if stock
                    else desk.name(shop, (s.name for s in desk.view.stalls.values()))
                )
                ours = stock is not None and stock.currency.matches(desk.currency)
                return shops.OpenShop(name, key_for(stock) if stock else "", buyback, funds, ours)

            await self.order(reply, seen, open_it, *filter(None, [stock]))

    @app_commands.command(
        description="Close a shop. It keeps its stock for next time", extras=under("gm shop")
    )
    @app_commands.describe(shop=_WHICH, for_good="Forget its stock and its till too")
    @app_commands.autocomplete(shop=_at_table)
    async def close(
        self, interaction: discord.Interaction, shop: Typed | None = None, for_good: bool = False
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            await self.order(reply, seen, lambda desk: shops.CloseShop(_stall(desk, shop), for_good))

    async def _magic(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await in_the_decks(self, interaction, typed)

    @app_commands.command(
        name="stock", description="GM: move magic items from their decks to a shop", extras=under("loot")
    )
    @app_commands.describe(
        item=ITEM_OR_RARITY, price="For each, such as 50 gp", count="How many", shop=_WHICH
    )
    @app_commands.autocomplete(item=_magic, shop=_at_table)
    async def stock_magic(
        self,
        interaction: discord.Interaction,
        item: Typed,
        price: Typed,
        count: app_commands.Range[int, 1, 25] = 1,
        shop: Typed | None = None,
    ) -> None:
        def restock(desk: Desk) -> shops.StockMagic:
            amount = desk.currency.parse(price)
            return shops.StockMagic(_stall(desk, shop), item_or_rarity(desk, item), amount, count)

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, gm=True), restock)

    @app_commands.command(
        description="Add an item to a shop, or change its price or stock", extras=under("gm shop")
    )
    @app_commands.describe(
        item="Any name",
        price="Such as 5, or 1 gp 5 sp",
        stock="How many there are, or -1 for no limit. If left out, it stays as it was",
        shop=_WHICH,
    )
    @app_commands.autocomplete(item=_items, shop=_at_table)
    async def stock(
        self,
        interaction: discord.Interaction,
        item: Typed,
        price: Typed,
        stock: app_commands.Range[int, -1, 1_000_000] | None = None,
        shop: Typed | None = None,
    ) -> None:
        def restock(desk: Desk) -> shops.StockShop:
            number = _stall(desk, shop)
            wares = {ware.name: ware for ware in shops.wares_of(desk.kit, desk.view.stalls[number])}
            name = desk.name(item, [*wares, *known_items(desk)])
            old = wares.get(name, Ware(name, 0))
            left = old.stock if stock is None else None if stock < 0 else stock
            return shops.StockShop(number, Ware(name, desk.currency.parse(price), left, old.text))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, gm=True), restock)
