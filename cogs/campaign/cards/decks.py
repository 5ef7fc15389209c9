"""The `/deck` commands that handle whole decks, `/draw` at a table, and the quick deck."""

from collections.abc import Sequence

import discord
from discord import app_commands

from campaign.cards import commands as cards
from campaign.cards import dealing
from campaign.cards.events import Dealt, Passed, PutAway
from campaign.commands.reader import TableReader
from campaign.core.values import HOME
from campaign.rules import QuickDeck
from cogs.campaign import panels
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.panels import GO, QUICK, LivePanel, Panel, hand_button
from cogs.campaign.suggesting import Typed, in_library, one_of, several_of
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform import permissions
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying
from decks.content import Deck
from engine.contract import Event

Few = app_commands.Range[int, 1, dealing.MOST_AT_ONCE]

WHICH = "Which deck, if not the last to be laid out"


async def draw(cog: TableCog, reply: Reply, deck: str | None, number: int, *, to_hand: bool | None) -> None:
    if table := await find_table(reply.interaction, quick=True):
        await cog.order_at(
            reply, table, cards.draw, await cards.deck_meant(cog.library(reply), table, deck), number, to_hand
        )
        return
    await cog.require_inside(reply)
    await cog.host.in_channel(reply.channel, reply.parent)  # Says so if the table here is damaged.
    text = "No game is running here. Draw from a standard deck, or open a table for your own with /game new."
    first = button("Draw from 52 cards", "open_first", int(bool(to_hand)), number, style=GO, emoji="🃏")
    await reply.send(OutgoingMessage(text, rows=[[first]]))


class Decks(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(open_first=self.first, open_quick=self.quick, open_gather=self.gathering)

    async def quick(self, reply: Reply, to_hand: int) -> None:
        await self.first(reply, to_hand, 1)

    async def first(self, reply: Reply, to_hand: int, number: int) -> None:
        permissions.require(reply.interaction)
        await self.require_inside(reply)
        await self.order_at(
            reply, await self.app.tables.quick_deck(reply), cards.draw, None, number, bool(to_hand)
        )

    async def gathering(self, reply: Reply, session: int) -> None:
        await self.order_at(reply, session, cards.shuffle, None, "hands")

    @app_commands.command(
        description="GM: shuffle a deck from the library onto the table", extras=under("deck")
    )
    @app_commands.describe(deck="A built-in deck, or one from /library import")
    @app_commands.autocomplete(deck=in_library(Deck))
    @harmless("deck")
    async def add(self, interaction: discord.Interaction, deck: Typed) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply, gm=True)
            await self.order_at(reply, table, cards.add_deck, await self.from_library(reply, Deck, deck))

    @app_commands.command(description="GM: take a deck off the table, hands and all", extras=under("deck"))
    @app_commands.describe(deck="Which deck. It stays in the library")
    @app_commands.autocomplete(deck=one_of(cards.deck_names, quick=True))
    @harmless("deck")
    async def remove(self, interaction: discord.Interaction, deck: Typed) -> None:
        await self.order(interaction, cards.remove_deck, deck)

    @app_commands.command(description="GM: deal cards into players' hands", extras=under("deck"))
    @app_commands.describe(
        count="How many to each", to="Names or mentions, if not all the players", deck=WHICH
    )
    @app_commands.autocomplete(
        deck=in_library(Deck, cards.deck_names), to=several_of(cards.player_names, quick=True)
    )
    @harmless("count to deck")
    async def deal(
        self, interaction: discord.Interaction, count: Few, to: str | None = None, deck: Typed | None = None
    ) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply, gm=True, quick=True)
            await self.order_at(
                reply, table, cards.deal, await cards.deck_meant(self.library(reply), table, deck), to, count
            )

    @app_commands.command(description="GM: gather a deck's cards and shuffle it", extras=under("deck"))
    @app_commands.describe(
        deck=WHICH, gather="How far to gather: the discards, the table too (usual), or hands too"
    )
    @app_commands.autocomplete(deck=one_of(cards.deck_names, quick=True))
    @harmless("deck gather")
    async def shuffle(
        self, interaction: discord.Interaction, deck: Typed | None = None, gather: dealing.Gathering = "table"
    ) -> None:
        async with replying(interaction) as reply:
            await self.order_at(reply, await self.table_here(reply, quick=True), cards.shuffle, deck, gather)

    @app_commands.command(
        name="peek",
        description="Look at the top of a deck. The table is told that you did",
        extras=under("deck"),
    )
    @app_commands.describe(count="How many cards", deck=WHICH)
    @app_commands.autocomplete(deck=one_of(cards.deck_names, quick=True))
    @harmless("count deck")
    async def look(self, interaction: discord.Interaction, count: Few = 1, deck: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            await self.order_at(reply, await self.table_here(reply, quick=True), cards.peek, deck, count)


def _quick(table: TableReader) -> Panel:
    row = [
        button("Draw", "open_quick", 0, style=GO, emoji="🃏"),
        button("Draw to hand", "open_quick", 1),
        button("My hand", "open_hand", table.session.id, 0),
        button("Shuffle all", "open_gather", table.session.id),
    ]
    left = sum(deck.left for deck in table.view.decks.values())
    return Panel(card(None, f"{left} left in the deck"), row)


@panels.live
def _live(table: TableReader) -> list[LivePanel]:
    return [LivePanel(QUICK, HOME, _quick)] * (table.session.game == QuickDeck.id)


@panels.lasting.register
def _dealt(event: Dealt | Passed, table: TableReader, events: Sequence[Event]) -> Panel | None:
    return Panel(None, [hand_button(table)])


@panels.lasting.register
def _put(event: PutAway, table: TableReader, events: Sequence[Event]) -> Panel | None:
    reveal = button("Reveal", "open_reveal", table.session.id, emoji="✨")
    return Panel(None, [reveal]) if event.spot == "face down" else None
