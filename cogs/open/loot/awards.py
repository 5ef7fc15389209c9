"""The GM's `/loot` commands that pay, grant and correct."""

import discord
from discord import app_commands

from cogs.loader import under
from cogs.open import naming
from cogs.open.desk import Desk, Seen
from cogs.open.goods import recipients, several_characters
from cogs.open.loot import picking
from cogs.open.loot.base import LootCog
from cogs.open.naming import Choices, Typed
from cogs.reply import replying
from decks.loot import MOST_LEVELS, MOST_XP
from engine.errors import Refusal
from games.open.loot import awards
from games.open.sitting import TableOrder
from games.open.state import Name

Level = app_commands.Range[int, 1, MOST_LEVELS]
Xp = app_commands.Range[int, 0, MOST_XP]


def _adventures(seen: Seen) -> list[Name]:
    return [awards.DUNGEON_CRAWL, *(name for each in seen.view.characters.values() for name in each.paid)]


def _party(seen: Seen, typed: str | None) -> tuple[int, ...]:
    """In a co-operative game the GM plays too, so their character counts."""
    if typed and typed.strip().casefold() != "party":
        return recipients(seen, typed)
    players = (player for seat, player in seen.view.players.items() if seen.session.seats[seat].user)
    party = tuple(player.character for player in players if player.here and player.character is not None)
    if not party:
        raise Refusal("Nobody here has a character yet. Players make one with /character new.")
    return party


class Awards(LootCog):
    async def _played(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(map(seen.text, _adventures(seen)), typed) if seen else []

    async def _several(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await several_characters(self, interaction, typed)

    async def _magic(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await picking.in_the_decks(self, interaction, typed)

    @app_commands.command(description="GM: pay XP and magic items for an adventure", extras=under("loot"))
    @app_commands.describe(
        adventure="Its name. Each pays items once, and Dungeon Crawl once a level",
        level="The adventure's level",
        xp="What each character earned",
        to="Characters, with commas between, if not everybody here",
        failed="It pays only XP, and its items can still be won",
    )
    @app_commands.autocomplete(adventure=_played, to=_several)
    async def award(
        self,
        interaction: discord.Interaction,
        adventure: Typed,
        level: Level,
        xp: Xp,
        to: str | None = None,
        failed: bool = False,
    ) -> None:
        def award(desk: Desk) -> TableOrder:
            return awards.Award(desk.name(adventure, _adventures(desk)), level, _party(desk, to), xp, failed)

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, gm=True), award)

    @app_commands.command(
        description="GM: give a character a magic item from the decks", extras=under("loot")
    )
    @app_commands.describe(to="Which character", item=picking.ITEM_OR_RARITY)
    @app_commands.autocomplete(to=LootCog.anybody, item=_magic)
    async def grant(self, interaction: discord.Interaction, to: Typed, item: Typed) -> None:
        def grant(desk: Desk) -> TableOrder:
            return awards.GrantMagic(desk.character(to), picking.item_or_rarity(desk, item))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, gm=True), grant)

    @app_commands.command(
        description="GM: set a character's XP, or whether an adventure has paid them", extras=under("loot")
    )
    @app_commands.describe(
        character="Which one",
        xp="Their new total",
        adventure="One to mark as paid or owed",
        paid="False if its items are still owed",
        level="For Dungeon Crawl, at which level",
    )
    @app_commands.autocomplete(character=LootCog.anybody, adventure=_played)
    async def correct(
        self,
        interaction: discord.Interaction,
        character: Typed,
        xp: Xp | None = None,
        adventure: Typed | None = None,
        paid: bool = True,
        level: Level | None = None,
    ) -> None:
        def correct(desk: Desk) -> TableOrder:
            number = desk.character(character)
            if xp is not None and not adventure:
                return awards.CorrectXp(number, xp)
            if xp is not None or not adventure:
                raise Refusal("Give either xp or an adventure.")
            name = desk.name(adventure, _adventures(desk))
            if name == awards.DUNGEON_CRAWL and level is None:
                raise Refusal(f"{name} pays once at each level, so say which level.")
            return awards.CorrectAward(number, name, paid, level or 1)

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply, gm=True), correct)
