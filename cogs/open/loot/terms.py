"""The `/loot` commands that choose and show a campaign's items, tables and profiles."""

import discord
from discord import app_commands

from cogs import markup
from cogs.clicks import button
from cogs.loader import under
from cogs.note import Note, card
from cogs.open import characters, naming
from cogs.open.base import TableCog
from cogs.open.characters import Short
from cogs.open.desk import Desk, Seen
from cogs.open.loot import picking
from cogs.open.naming import Choices, Typed
from cogs.open.panels import boxed
from cogs.reply import Reply, replying
from decks.content import Deck
from decks.loot import Category, ItemSet, LevelTable
from games.open.kit import key_for
from games.open.loot import terms, words
from games.open.loot.state import Profile

_LIMIT = "Such as 2, 1 Arcane, 1 Light or Hide, or any"


def _campaign_note(seen: Seen, page: int) -> Note:
    pages = markup.pages(words.campaign_lines(seen.ledger, seen.view), seen.session.names, markup.CONTENT)
    page %= len(pages)
    turn = button(f"More ({page + 1} of {len(pages)})", "loot_show", seen.session.id, page + 1)
    return Note(embed=card("Magic items", pages[page]), rows=[[turn]] if len(pages) > 1 else [])


def _items(seen: Seen) -> dict[str, str]:
    return {item.name: item.name for item in seen.ledger.item_set.items}


class Terms(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(loot_show=self.reading)

    async def reading(self, reply: Reply, session: int, page: int) -> None:
        await reply.show(_campaign_note(await self.clicked(reply, session), page))

    async def _in_set(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(_items(seen), typed) if seen else []

    async def _sets(self, interaction: discord.Interaction, typed: str) -> Choices:
        return naming.offer(await self.library.names(interaction.guild_id, ItemSet, typed), typed)

    async def _tables(self, interaction: discord.Interaction, typed: str) -> Choices:
        return naming.offer(await self.library.names(interaction.guild_id, LevelTable, typed), typed)

    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        return naming.offer([*await self.library.names(interaction.guild_id, Deck, typed), "none"], typed)

    async def _races(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await characters.races(self, interaction, typed)

    async def _classes(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await characters.classes(self, interaction, typed)

    @app_commands.command(description="See the decks, levels and limits, or one item", extras=under("loot"))
    @app_commands.describe(item="One to read")
    @app_commands.autocomplete(item=_in_set)
    async def show(self, interaction: discord.Interaction, item: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            if item is None:
                await reply.send(_campaign_note(seen, 0))
                return
            name = naming.pick(item, _items(seen), "This campaign has no item")
            await reply.send(Note(embed=boxed(seen, None, words.item_lines(seen.ledger, seen.view, name))))

    @app_commands.command(description="GM: choose the items, the levels and trading", extras=under("loot"))
    @app_commands.describe(
        items="A set from /loot items import. Owned items carry over by name",
        levels="Dragonfire, Roleplaying, or one from /loot levels import",
        trading="Let players trade between games",
    )
    @app_commands.autocomplete(items=_sets, levels=_tables)
    async def setup(
        self,
        interaction: discord.Interaction,
        items: Typed | None = None,
        levels: Typed | None = None,
        trading: bool | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            item_set = await self.from_library(reply, ItemSet, items) if items else None
            table = await self.from_library(reply, LevelTable, levels) if levels else None
            order = terms.SetUpLoot(
                key_for(item_set) if item_set else "", key_for(table) if table else "", trading
            )
            await self.order(reply, seen, lambda desk: order, *filter(None, (item_set, table)))

    @app_commands.command(
        description="GM: set what a race and class may bring to a game", extras=under("loot")
    )
    @app_commands.describe(
        race=characters.RACE,
        calling=characters.CLASS,
        weapons=_LIMIT,
        armor=_LIMIT,
        shields=_LIMIT,
        miscellaneous=_LIMIT,
        pack="The deck that its Equipment Pack starts from, or none",
    )
    @app_commands.rename(calling="class")
    @app_commands.autocomplete(race=_races, calling=_classes, pack=_decks)
    async def profile(
        self,
        interaction: discord.Interaction,
        race: Short,
        calling: Short,
        weapons: Typed | None = None,
        armor: Typed | None = None,
        shields: Typed | None = None,
        miscellaneous: Typed | None = None,
        pack: Typed | None = None,
    ) -> None:
        typed: dict[Category, str | None] = {
            "weapons": weapons, "armor": armor, "shields": shields, "miscellaneous": miscellaneous,
        }  # fmt: skip

        def define(desk: Desk) -> terms.SetProfile:
            old = desk.ledger.profile(*desk.race_and_class(race, calling))
            asked = {c: picking.read_limit(desk, t) if t else old.limits.get(c) for c, t in typed.items()}
            limits = {category: limit for category, limit in asked.items() if limit}
            base = key_for(deck) if deck else "" if pack else old.pack
            return terms.SetProfile(Profile(old.race, old.calling, limits, base))

        async with replying(interaction) as reply:
            seen, deck = await self.table(reply, gm=True), None
            if pack and pack.strip().casefold() != "none":
                deck = await self.from_library(reply, Deck, pack)
            await self.order(reply, seen, define, *filter(None, [deck]))
