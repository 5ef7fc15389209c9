"""The `/deck` commands that handle single cards."""

from typing import Literal

import discord

from campaign.cards import commands as cards
from campaign.cards.hands import Reveal
from campaign.cards.words import deck_lines
from campaign.commands.reader import TableReader
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import card_messages
from cogs.campaign.panels import boxed
from cogs.campaign.suggesting import Typed, card_of
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply, person_of
from cogs.platform.slash import slash


class Cards(TableCog):
    takes_quick_deck = True

    async def click_open_reveal(self, reply: Reply, table: TableReader) -> None:
        await self.order_at(reply, table, Reveal())

    @slash(
        "deck play",
        "Play a card from your hand onto the table",
        card=("One that you hold", card_of(cards.held)),
        face_down="Keep it hidden until /deck reveal",
        harmless="card",
    )
    async def play(self, reply: Reply, card: Typed, face_down: bool = False) -> None:
        await self.order(reply, cards.put, card, "face down" if face_down else "table")

    @slash(
        "deck discard",
        "Discard a card, or everything on the table",
        card=("One that you hold, or that is on the table", card_of(cards.movable, cards.everything)),
        harmless="card",
    )
    async def discard(self, reply: Reply, card: Typed) -> None:
        await self.order(reply, cards.put, card, "discards")

    @slash(
        "deck return",
        "Put a card back in its deck",
        card=("One that you hold, or that is on the table", card_of(cards.movable)),
        to="Which end of the deck",
    )
    async def put_back(self, reply: Reply, card: Typed, to: Literal["top", "bottom"] = "top") -> None:
        await self.order(reply, cards.put, card, to)

    @slash(
        "deck give",
        "Give a card to another player, unseen",
        card=("One that you hold", card_of(cards.held)),
        player="Who is to have it",
    )
    async def give_card(self, reply: Reply, card: Typed, player: discord.User) -> None:
        await self.order(reply, cards.give, card, person_of(player))

    @slash(
        "deck take",
        "Take a card from a player at random, or one that is face up",
        player="Whose hand to take from",
        card=("One on the table or among the discards", card_of(cards.lying)),
        harmless="player card",
    )
    async def take(self, reply: Reply, player: discord.User | None = None, card: Typed | None = None) -> None:
        await self.order(reply, cards.take, person_of(player) if player else None, card)

    @slash("deck reveal", "Turn up your face-down cards. The GM turns up everybody's")
    async def reveal(self, reply: Reply) -> None:
        await self.order(reply, Reveal())

    @slash(
        "deck show",
        "See the decks and the table, or read one card",
        card=("One that you hold, or that lies face up", card_of(cards.visible)),
    )
    async def show(self, reply: Reply, card: Typed | None = None) -> None:
        table = await self.table_here(reply, quick=True)
        if card:
            seen = cards.card_among(table, card, cards.visible(table), "You see no card")
            for message in card_messages(table, seen):
                await reply.send(message)
        else:
            await reply.send(
                OutgoingMessage(embed=boxed(table, "Cards", deck_lines(table.content, table.view)))
            )
