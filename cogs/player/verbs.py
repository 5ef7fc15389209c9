"""The `/draw`, `/hand`, `/duel` and `/shop` commands: in a refereed game, at an open table, or neither."""

from typing import Literal, cast

import discord
from discord import app_commands

from campaign.cards import commands as cards
from campaign.duels.commands import Terms
from campaign.duels.events import CONTESTS
from campaign.duels.state import Contest
from campaign.shops import commands as shops
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.cards import decks, hand
from cogs.campaign.duels import commands as duels
from cogs.campaign.shops import shopping
from cogs.campaign.suggesting import Many, Typed, in_library, one_of
from cogs.game.moves import game_meant, use_verb
from cogs.messages.private_messages import hand_message
from cogs.platform.cog import seat_in
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.content import Deck

_CONTESTS = [app_commands.Choice[str](name=name.capitalize(), value=key) for key, name in CONTESTS.items()]


class Verbs(TableCog):
    async def _refereed(self, reply: Reply) -> bool:
        snapshot = await self.running(reply.channel, reply.parent)
        return snapshot is not None and snapshot.rules.refereed

    @slash(
        "draw",
        "Draw a card: the one that the game is waiting for, or from any deck",
        deck=(
            "Which deck, if not your Equipment Pack or the last to be laid out",
            in_library(Deck, cards.deck_names),
        ),
        count="How many",
        to="Face up on the table, or into your hand",
        harmless="deck count to",
    )
    async def draw(
        self,
        reply: Reply,
        deck: Typed | None = None,
        count: decks.Few = 1,
        to: Literal["table", "hand"] | None = None,
    ) -> None:
        if await self._refereed(reply):
            await use_verb(self, reply, "draw")
        else:
            await decks.draw(self, reply, deck, count, to_hand=None if to is None else to == "hand")

    @slash("hand", "See what you hold, what only you know, and your choices")
    async def hand(self, reply: Reply) -> None:
        if table := await find_table(reply.interaction, quick=True):
            await reply.send(hand.hand_message(table))
        else:
            snapshot = await game_meant(self, reply)
            await reply.send(hand_message(snapshot, seat_in(snapshot, reply)))

    @slash(
        "duel",
        "Challenge somebody, or fight the duel that the game is waiting for",
        player="Whom to duel",
        contest="How it is decided, if not by opposed rolls",
        best_of="How many rounds",
        stake="What each puts up, at an open table",
        dice="What each rolls, with their own macros, if not 1d20",
        harmless="player contest best_of stake dice",
    )
    @app_commands.choices(contest=_CONTESTS)
    async def duel(
        self,
        reply: Reply,
        player: discord.User | None = None,
        contest: str = "roll",
        best_of: Literal[1, 3, 5, 7, 9] = 1,
        stake: Typed | None = None,
        dice: Typed | None = None,
    ) -> None:
        if await self._refereed(reply):
            await use_verb(self, reply, "duel", player)
        elif player:
            await duels.challenge(self, reply, player, Terms(cast(Contest, contest), best_of, stake, dice))
        else:
            await duels.show_duels(self, reply)

    @slash(
        "shop",
        "See what you can buy and sell",
        item=("Go straight to this, at an open table", one_of(shops.ware_names)),
        count="How many of it you have in mind",
    )
    async def shop(self, reply: Reply, item: Typed | None = None, count: Many = 1) -> None:
        if table := await find_table(reply.interaction):
            await reply.send(shopping.shop_message(table, item, count))
        else:
            await use_verb(self, reply, "shop")
