"""The `/deck` commands that handle whole decks, `/draw` at a table, and the quick deck."""

from collections.abc import Sequence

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
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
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
    async def click_open_quick(self, reply: Reply, to_hand: int) -> None:
        await self.click_open_first(reply, to_hand, 1)

    async def click_open_first(self, reply: Reply, to_hand: int, number: int) -> None:
        permissions.require(reply.interaction)
        await self.require_inside(reply)
        await self.order_at(
            reply, await self.app.tables.quick_deck(reply), cards.draw, None, number, bool(to_hand)
        )

    async def click_open_gather(self, reply: Reply, table: TableReader) -> None:
        await self.order_at(reply, table, cards.shuffle, None, "hands")

    @slash(
        "deck add",
        "GM: shuffle a deck from the library onto the table",
        deck=("A built-in deck, or one from /library import", in_library(Deck)),
        harmless="deck",
    )
    async def add(self, reply: Reply, deck: Typed) -> None:
        table = await self.table_here(reply, gm=True)
        await self.order_at(reply, table, cards.add_deck, await self.from_library(reply, Deck, deck))

    @slash(
        "deck remove",
        "GM: take a deck off the table, hands and all",
        deck=("Which deck. It stays in the library", one_of(cards.deck_names, quick=True)),
        harmless="deck",
    )
    async def remove(self, reply: Reply, deck: Typed) -> None:
        await self.order(reply, cards.remove_deck, deck)

    @slash(
        "deck deal",
        "GM: deal cards into players' hands",
        count="How many to each",
        to=("Names or mentions, if not all the players", several_of(cards.player_names, quick=True)),
        deck=(WHICH, in_library(Deck, cards.deck_names)),
        harmless="count to deck",
    )
    async def deal(self, reply: Reply, count: Few, to: str | None = None, deck: Typed | None = None) -> None:
        table = await self.table_here(reply, gm=True, quick=True)
        await self.order_at(
            reply, table, cards.deal, await cards.deck_meant(self.library(reply), table, deck), to, count
        )

    @slash(
        "deck shuffle",
        "GM: gather a deck's cards and shuffle it",
        deck=(WHICH, one_of(cards.deck_names, quick=True)),
        gather="How far to gather: the discards, the table too (usual), or hands too",
        harmless="deck gather",
    )
    async def shuffle(
        self, reply: Reply, deck: Typed | None = None, gather: dealing.Gathering = "table"
    ) -> None:
        await self.order_at(reply, await self.table_here(reply, quick=True), cards.shuffle, deck, gather)

    @slash(
        "deck peek",
        "Look at the top of a deck. The table is told that you did",
        count="How many cards",
        deck=(WHICH, one_of(cards.deck_names, quick=True)),
        harmless="count deck",
    )
    async def look(self, reply: Reply, count: Few = 1, deck: Typed | None = None) -> None:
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
