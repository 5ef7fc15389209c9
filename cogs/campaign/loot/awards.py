"""The GM's `/loot` commands that pay, grant and correct."""

from discord import app_commands

from campaign.characters.commands import sheets
from campaign.inventory.commands import transfers
from campaign.loot import commands as loot
from cogs.campaign.base import TableCog
from cogs.campaign.loot.options import ITEM_OR_RARITY
from cogs.campaign.suggesting import Typed, one_of, several_of
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.loot import MOST_LEVELS, MOST_XP

Level = app_commands.Range[int, 1, MOST_LEVELS]
Xp = app_commands.Range[int, 0, MOST_XP]


class Awards(TableCog):
    @slash(
        "loot award",
        "GM: pay XP and magic items for an adventure",
        adventure=(
            "Its name. Each pays items once, and Dungeon Crawl once a level",
            one_of(loot.adventure_names),
        ),
        level="The adventure's level",
        xp="What each character earned",
        to=("Characters, with commas between, if not everybody here", several_of(transfers.recipient_names)),
        failed="It pays only XP, and its items can still be won",
        harmless="adventure level xp to failed",
    )
    async def award(
        self,
        reply: Reply,
        adventure: Typed,
        level: Level,
        xp: Xp,
        to: str | None = None,
        failed: bool = False,
    ) -> None:
        await self.order(reply, loot.award, adventure, level, to, xp, failed)

    @slash(
        "loot grant",
        "GM: give a character a magic item from the decks",
        to=("Which character", one_of(sheets.anybody)),
        item=(ITEM_OR_RARITY, one_of(loot.items_and_rarities)),
        harmless="to item",
    )
    async def grant(self, reply: Reply, to: Typed, item: Typed) -> None:
        await self.order(reply, loot.grant, to, item)

    @slash(
        "loot correct",
        "GM: set a character's XP, or whether an adventure has paid them",
        character=("Which one", one_of(sheets.anybody)),
        xp="Their new total",
        adventure=("One to mark as paid or owed", one_of(loot.adventure_names)),
        paid="False if its items are still owed",
        level="For Dungeon Crawl, at which level",
        harmless="character xp adventure paid level",
    )
    async def correct(
        self,
        reply: Reply,
        character: Typed,
        xp: Xp | None = None,
        adventure: Typed | None = None,
        paid: bool = True,
        level: Level | None = None,
    ) -> None:
        await self.order(reply, loot.correct, character, xp, adventure, paid, level)
