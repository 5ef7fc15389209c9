"""The `/deck` commands that handle single cards."""

from typing import Literal

import discord
from discord import app_commands

from campaign.cards import commands as cards
from campaign.cards.words import deck_lines
from cogs.campaign.base import TableCog
from cogs.campaign.cards.hand import card_messages
from cogs.campaign.panels import boxed
from cogs.campaign.suggesting import Typed, card_of
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, person_of, replying


class Cards(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(open_reveal=self.revealing)

    async def revealing(self, reply: Reply, session: int) -> None:
        await self.order_at(reply, session, cards.reveal)

    @app_commands.command(description="Play a card from your hand onto the table", extras=under("deck"))
    @app_commands.describe(card="One that you hold", face_down="Keep it hidden until /deck reveal")
    @app_commands.autocomplete(card=card_of(cards.held))
    @harmless("card")
    async def play(self, interaction: discord.Interaction, card: Typed, face_down: bool = False) -> None:
        async with replying(interaction) as reply:
            await self.order_at(
                reply,
                await self.table_here(reply, quick=True),
                cards.put,
                card,
                "face down" if face_down else "table",
            )

    @app_commands.command(description="Discard a card, or everything on the table", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that is on the table")
    @app_commands.autocomplete(card=card_of(cards.movable, cards.everything))
    @harmless("card")
    async def discard(self, interaction: discord.Interaction, card: Typed) -> None:
        async with replying(interaction) as reply:
            await self.order_at(reply, await self.table_here(reply, quick=True), cards.put, card, "discards")

    @app_commands.command(name="return", description="Put a card back in its deck", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that is on the table", to="Which end of the deck")
    @app_commands.autocomplete(card=card_of(cards.movable))
    async def put_back(
        self, interaction: discord.Interaction, card: Typed, to: Literal["top", "bottom"] = "top"
    ) -> None:
        async with replying(interaction) as reply:
            await self.order_at(reply, await self.table_here(reply, quick=True), cards.put, card, to)

    @app_commands.command(
        name="give", description="Give a card to another player, unseen", extras=under("deck")
    )
    @app_commands.describe(card="One that you hold", player="Who is to have it")
    @app_commands.autocomplete(card=card_of(cards.held))
    async def give_card(self, interaction: discord.Interaction, card: Typed, player: discord.User) -> None:
        async with replying(interaction) as reply:
            await self.order_at(
                reply, await self.table_here(reply, quick=True), cards.give, card, person_of(player)
            )

    @app_commands.command(
        description="Take a card from a player at random, or one that is face up", extras=under("deck")
    )
    @app_commands.describe(player="Whose hand to take from", card="One on the table or among the discards")
    @app_commands.autocomplete(card=card_of(cards.lying))
    @harmless("player card")
    async def take(
        self, interaction: discord.Interaction, player: discord.User | None = None, card: Typed | None = None
    ) -> None:
        async with replying(interaction) as reply:
            await self.order_at(
                reply,
                await self.table_here(reply, quick=True),
                cards.take,
                person_of(player) if player else None,
                card,
            )

    @app_commands.command(
        description="Turn up your face-down cards. The GM turns up everybody's", extras=under("deck")
    )
    async def reveal(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self.order_at(reply, await self.table_here(reply, quick=True), cards.reveal)

    @app_commands.command(description="See the decks and the table, or read one card", extras=under("deck"))
    @app_commands.describe(card="One that you hold, or that lies face up")
    @app_commands.autocomplete(card=card_of(cards.visible))
    async def show(self, interaction: discord.Interaction, card: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply, quick=True)
            if card:
                seen = cards.card_among(table, card, cards.visible(table), "You see no card")
                for message in card_messages(table, seen):
                    await reply.send(message)
            else:
                await reply.send(
                    OutgoingMessage(embed=boxed(table, "Cards", deck_lines(table.content, table.view)))
                )
