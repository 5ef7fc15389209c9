"""The `/init` commands that keep the order of a fight, and its buttons."""

import discord
from discord import app_commands

from campaign.commands import naming
from campaign.commands.reader import TableReader
from campaign.fights.commands import add_fighters, turns
from campaign.fights.commands.targets import fight_of, target_names
from cogs.campaign.base import TableCog, find_table
from cogs.campaign.fights.gm_panel import panel_message
from cogs.campaign.suggesting import Choices, Typed, offer, several_of
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying
from decks import srd
from decks.game_systems import Method
from decks.names import near
from decks.sheets import CharacterSheet, Encounter, Monster
from engine.errors import Refusal
from engine.prose import listing, one_line, strong
from services.content import bestiary

TARGETS = "Names with commas between. Goblin means every Goblin"

_AS_TYPED = "To add it as typed, give it hp or a roll."


class Initiative(TableCog):
    async def cog_load(self) -> None:
        self.app.router.add(
            open_turn=self.passing,
            open_join=self.joining,
            open_screen=self.looking,
            open_delay=self.delaying,
            open_party=self.bringing,
        )

    async def passing(self, reply: Reply, session: int, turn: int) -> None:
        await self.order_at(reply, session, turns.end_turn, turn)

    async def delaying(self, reply: Reply, session: int, turn: int) -> None:
        await self.order_at(reply, session, turns.delay, turn)

    async def joining(self, reply: Reply, session: int) -> None:
        await self.order_at(reply, session, turns.join, None)

    async def bringing(self, reply: Reply, session: int) -> None:
        table = await self.clicked(reply, session)
        await self.order_at(reply, table, add_fighters.roll_for_party, await self.unseeing(reply, table))

    async def looking(self, reply: Reply, session: int) -> None:
        table = await self.clicked(reply, session)
        table.require_gm()
        await reply.show(panel_message(table))

    @app_commands.command(description="GM: start a fight in this channel", extras=under("init"))
    @app_commands.describe(
        order="The whole order at once, such as Brom 18, Goblin 12, Cora 7",
        by="How the order is made, if not as your game does it",
    )
    @harmless("by")
    async def start(
        self,
        interaction: discord.Interaction,
        order: app_commands.Range[str, 1, 1000] | None = None,
        by: Method | None = None,
    ) -> None:
        await self.order(interaction, add_fighters.start, order, by)

    @app_commands.command(description="Join the fight with your character", extras=under("init"))
    @app_commands.describe(
        roll="A bonus such as +2, dice, or a fixed number. If left out, your init macro or your sheet's"
    )
    @harmless("roll")
    async def join(self, interaction: discord.Interaction, roll: Typed | None = None) -> None:
        await self.order(interaction, turns.join, roll)

    @app_commands.command(
        description="Add monsters or an encounter. A player adds a pet",
        extras=under("init"),
    )
    @app_commands.describe(
        name="One from the library or the SRD brings its figures. Several are numbered",
        count="How many",
        roll="A bonus such as +2, dice, or a fixed number. Its own, or 1d20, if left out",
        hp="A number, or dice that each rolls. Players never see it",
        hidden="Keep them from the players until /init reveal",
    )
    @harmless(from_players="name count roll hp")
    async def add(
        self,
        interaction: discord.Interaction,
        name: Typed,
        count: app_commands.Range[int, 1, 20] = 1,
        roll: Typed | None = None,
        hp: Typed | None = None,
        hidden: bool = False,
    ) -> None:
        async with replying(interaction) as reply:
            table, library = await self.table_here(reply), self.library(reply)
            if table.view.me.gm and (
                groups := await bestiary.find_encounter(
                    library, reply.place.guild, name, srd_first=table.game.srd
                )
            ):
                if count > 1 or roll or hp:
                    raise Refusal("An encounter has its own numbers. Leave out count, roll and hp.")
                await self.order_at(reply, table, add_fighters.run_encounter, groups, hidden)
                return
            sheet = await self._monster(reply, table, one_line(name), plain=bool(roll or hp))
            await self.order_at(reply, table, add_fighters.add, sheet, count, roll, hp, hidden)
            if hp or sheet != CharacterSheet(sheet.name) or naming.same(name, table.characters()):
                return
            if table.game.srd:
                await reply.say(
                    "I have no figures for that, so it has no HP or AC. The GM judges what hits it."
                )
            elif table.view.system is None and (srd.monster(name) or near(name, srd.monster_names())):
                await reply.say("That has no figures. For those of 5e, press Game system under /hand first.")

    async def _monster(self, reply: Reply, table: TableReader, name: str, *, plain: bool) -> CharacterSheet:
        """A player cannot call up the GM's own monsters, whose figures are secret."""
        library, gm = self.library(reply), table.view.me.gm
        sheet = (
            await bestiary.find_monster(library, reply.place.guild, name, srd_first=table.game.srd)
            if gm
            else srd.monster(name)
        )
        if sheet and (table.game.srd or sheet != srd.monster(sheet.name)):
            return sheet
        known = [*target_names(table), *table.characters().values()]
        unknown = not plain and name.casefold() not in map(str.casefold, known)
        if gm and unknown and not sheet:
            for kind in (Encounter, Monster):
                await library.require_usable(reply.place.guild, kind, name, _AS_TYPED)
        if table.game.srd and unknown:
            names = await bestiary.monster_names(library, reply.place.guild) if gm else srd.monster_names()
            if guesses := near(name, names):
                raise Refusal(
                    f"I have no figures for {strong(name)}."
                    f" Did you mean {listing(map(strong, guesses), 'or')}? {_AS_TYPED}"
                )
        return CharacterSheet(name)

    @add.autocomplete("name")
    async def _monsters(self, interaction: discord.Interaction, typed: str) -> Choices:
        if (table := await find_table(interaction)) is None:
            return []
        book = srd.monster_names() if table.game.srd else []
        if not table.view.me.gm:
            return offer([*table.characters(own=True).values(), *book], typed)
        library = self.library(Reply(interaction))
        own = [await library.usable_names(interaction.guild_id, kind) for kind in (Encounter, Monster)]
        return offer([*own[0], *own[1], *book], typed)

    @app_commands.command(
        name="next", description="End your turn. The GM can end anybody's", extras=under("init")
    )
    async def next_turn(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            table = await self.table_here(reply)
            await self.order_at(reply, table, turns.end_turn, fight_of(table).turn)

    @app_commands.command(description="Leave the fight. The GM can remove anybody", extras=under("init"))
    @app_commands.describe(targets=TARGETS)
    @app_commands.autocomplete(targets=several_of(target_names))
    @harmless(from_players="targets")
    async def remove(self, interaction: discord.Interaction, targets: str) -> None:
        await self.order(interaction, turns.remove, targets)

    @app_commands.command(description="GM: roll a new order. Fixed numbers stay", extras=under("init"))
    async def reroll(self, interaction: discord.Interaction) -> None:
        await self.order(interaction, turns.reroll)

    @app_commands.command(
        description="See the order. The GM sees HP and hidden monsters too", extras=under("init")
    )
    async def show(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(panel_message(await self.table_here(reply)))

    @app_commands.command(description="GM: end the fight in this channel", extras=under("init"))
    async def end(self, interaction: discord.Interaction) -> None:
        await self.order(interaction, turns.end)
