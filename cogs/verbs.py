"""The `/draw`, `/hand`, `/duel` and `/shop` commands: in a refereed game, at an open table, or neither."""

from typing import Literal, cast

import discord
from discord import app_commands

from cogs.base import seat_in
from cogs.moves import use_verb
from cogs.open import decks, duels, naming, shopping
from cogs.open.base import TableCog
from cogs.open.goods import Many
from cogs.open.naming import Choices, Typed
from cogs.private import hand_note
from cogs.reply import Reply, replying
from games.open.duel_events import CONTESTS
from games.open.state import Contest

_CONTESTS = [app_commands.Choice[str](name=name.capitalize(), value=key) for key, name in CONTESTS.items()]


class Verbs(TableCog):
    async def _refereed(self, reply: Reply) -> bool:
        snapshot = await self.running(reply.channel, reply.parent)
        return snapshot is not None and snapshot.rules.refereed

    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await decks.deck_names(self, interaction, typed, library=True)

    async def _wares(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(shopping.on_sale(seen).values(), typed) if seen else []

    @app_commands.command(description="Draw a card: the one that the game is waiting for, or from any deck")
    @app_commands.describe(
        deck="Which deck, if not your Equipment Pack or the last to be laid out",
        count="How many",
        to="Face up on the table, or into your hand",
    )
    @app_commands.autocomplete(deck=_decks)
    async def draw(
        self,
        interaction: discord.Interaction,
        deck: Typed | None = None,
        count: decks.Few = 1,
        to: Literal["table", "hand"] | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            if await self._refereed(reply):
                await use_verb(self, reply, "draw")
            else:
                await decks.draw(self, reply, deck, count, to_hand=None if to is None else to == "hand")

    @app_commands.command(description="See what you hold, what only you know, and your choices")
    async def hand(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            seen = await self.glance(interaction, quick=True)
            snapshot = seen.snapshot if seen else await self.here(reply)
            if own := self.parts.handlers.get((snapshot.session.game, "hand")):
                await own(reply, snapshot)
            else:
                await reply.send(hand_note(snapshot, seat_in(snapshot, reply)))

    @app_commands.command(description="Challenge somebody, or fight the duel that the game is waiting for")
    @app_commands.describe(
        player="Whom to duel",
        contest="How it is decided, if not by opposed rolls",
        best_of="How many rounds",
        stake="What each puts up, at an open table",
        dice="What each rolls, with their own macros, if not 1d20",
    )
    @app_commands.choices(contest=_CONTESTS)
    async def duel(
        self,
        interaction: discord.Interaction,
        player: discord.User | None = None,
        contest: str = "roll",
        best_of: Literal[1, 3, 5, 7, 9] = 1,
        stake: Typed | None = None,
        dice: Typed | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            if await self._refereed(reply):
                await use_verb(self, reply, "duel", player)
            elif player:
                await duels.challenge(
                    self, reply, player, duels.Terms(cast(Contest, contest), best_of, stake, dice)
                )
            else:
                await duels.show_duels(self, reply)

    @app_commands.command(description="See what you can buy and sell")
    @app_commands.describe(
        item="Go straight to this, at an open table", count="How many of it you have in mind"
    )
    @app_commands.autocomplete(item=_wares)
    async def shop(
        self, interaction: discord.Interaction, item: Typed | None = None, count: Many = 1
    ) -> None:
        async with replying(interaction) as reply:
            if seen := await self.glance(interaction):
                await reply.send(shopping.shop_note(seen, item, count))
            else:
                await use_verb(self, reply, "shop")
