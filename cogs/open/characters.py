"""The `/character` commands that make a character and keep its sheet."""

import re

import discord
from discord import app_commands

from cogs import markup
from cogs.clicks import button
from cogs.controls import in_rows
from cogs.loader import under
from cogs.note import Note, card
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Desk, Seen
from cogs.open.naming import Choices, Typed
from cogs.reply import Reply, replying
from engine.dice import check
from engine.errors import Refusal
from engine.prose import one_line
from games.open import characters, words
from games.open.loot.terms import SetClass
from games.open.sitting import TableOrder
from games.open.state import HP, Counter
from services.macros import macro_name

Short = app_commands.Range[str, 1, 32]

WHOSE = "Which character, if not the one that you are playing"
RACE, CLASS = "Such as Half-Orc or Sun Elf", "Such as Fighter or Wizard"
_VALUE = re.compile(r"([+-]?)([0-9]{1,9})(?:/([0-9]{1,9}))?")


async def any_character(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    seen = await cog.glance(interaction)
    return naming.offer(seen.characters().values(), typed) if seen else []


async def own_character(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    """A GM may act for anybody."""
    seen = await cog.glance(interaction)
    return naming.offer(seen.characters(own=not seen.view.me.gm).values(), typed) if seen else []


async def races(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    seen = await cog.glance(interaction)
    return naming.offer((seen.text(k.race) for k in seen.kinds_of_character if k.race), typed) if seen else []


async def classes(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    seen = await cog.glance(interaction)
    known = [seen.text(each.calling) for each in seen.kinds_of_character if each.calling] if seen else []
    return naming.offer(known, typed)


def _sheet_note(seen: Seen, number: int, page: int = 0) -> Note:
    if number not in seen.view.characters:
        raise Refusal("That character is no longer at this table.")
    lines = words.sheet_lines(seen.kit, seen.view, seen.view.characters[number])
    pages = markup.pages(lines, seen.session.names, markup.CONTENT)
    page %= len(pages)
    turn = button(f"More ({page + 1} of {len(pages)})", "open_sheet", seen.session.id, number, page + 1)
    row, sheet = [turn] if len(pages) > 1 else [], seen.view.characters[number]
    if sheet.spare and (seen.view.me.gm or sheet.seat == seen.view.seat):
        row.append(button("Swap or return", "loot_spares", seen.session.id, number))
    return Note(embed=card(None, pages[page]), rows=in_rows(row))


def _counting(desk: Desk, number: int, typed: str, value: str) -> TableOrder:
    name = desk.name(typed, [HP, *desk.view.characters[number].counters])
    if value.strip().casefold() == "none":
        return characters.SetCounter(number, name, None)
    parts = _VALUE.fullmatch(value.replace(" ", ""))
    if parts is None or (parts[1] and parts[3]):
        raise Refusal("Write 12 or 12/20 to set it, -3 or +3 to change it, or none to remove it.")
    if parts[1]:
        return characters.AdjustCounter(number, name, int(parts[1] + parts[2]))
    return characters.SetCounter(number, name, Counter(int(parts[2]), int(parts[3]) if parts[3] else None))


class Characters(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_sheet=self.reading)

    async def reading(self, reply: Reply, session: int, character: int, page: int) -> None:
        await reply.show(_sheet_note(await self.clicked(reply, session), character, page))

    async def _anybody(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await any_character(self, interaction, typed)

    async def _own(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await own_character(self, interaction, typed)

    async def _counters(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        known = [HP, *(seen.sheet.counters if seen and seen.sheet else ())]
        return naming.offer(map(seen.text, known), typed) if seen else []

    async def _macros(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer([*seen.macros(), "init"], typed) if seen else []

    async def _races(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await races(self, interaction, typed)

    async def _classes(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await classes(self, interaction, typed)

    @app_commands.command(description="Make a character, and play it", extras=under("character"))
    @app_commands.describe(name="What it is called", race=RACE, calling=CLASS)
    @app_commands.rename(calling="class")
    @app_commands.autocomplete(race=_races, calling=_classes)
    async def new(
        self,
        interaction: discord.Interaction,
        name: Short,
        race: Short | None = None,
        calling: Short | None = None,
    ) -> None:
        def make(desk: Desk) -> TableOrder:
            return characters.NewCharacter(
                desk.name(name, (each.name for each in desk.view.characters.values())),
                *desk.race_and_class(race, calling),
            )

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), make)

    @app_commands.command(
        name="class",
        description="Set a race and class, which limit the magic items brought to a game",
        extras=under("character"),
    )
    @app_commands.describe(race=RACE, calling=CLASS, character=WHOSE)
    @app_commands.rename(calling="class")
    @app_commands.autocomplete(race=_races, calling=_classes, character=_own)
    async def set_class(
        self,
        interaction: discord.Interaction,
        race: Short | None = None,
        calling: Short | None = None,
        character: Typed | None = None,
    ) -> None:
        def describe(desk: Desk) -> TableOrder:
            return SetClass(desk.character(character), *desk.race_and_class(race, calling))

        async with replying(interaction) as reply:
            await self.order(reply, await self.table(reply), describe)

    @app_commands.command(description="Switch to another of your characters", extras=under("character"))
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=_own)
    async def use(self, interaction: discord.Interaction, name: Typed) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await self.order(reply, seen, lambda desk: characters.UseCharacter(desk.character(name)))

    @app_commands.command(
        description="See a character's level, purse, counters, macros and items", extras=under("character")
    )
    @app_commands.describe(name=WHOSE)
    @app_commands.autocomplete(name=_anybody)
    async def show(self, interaction: discord.Interaction, name: Typed | None = None) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await reply.send(_sheet_note(seen, seen.character(name)))

    @app_commands.command(description="Remove a character, with its items", extras=under("character"))
    @app_commands.describe(name="Which one")
    @app_commands.autocomplete(name=_own)
    async def retire(self, interaction: discord.Interaction, name: Typed) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await self.order(reply, seen, lambda desk: characters.Retire(desk.character(name)))

    @app_commands.command(description="Set or change a counter, such as HP", extras=under("character"))
    @app_commands.describe(
        name="HP, Arrows, Spell slots…",
        value="12 or 12/20 sets it, -3 or +3 changes it, none removes it",
        character=WHOSE,
    )
    @app_commands.autocomplete(name=_counters, character=_own)
    async def counter(
        self, interaction: discord.Interaction, name: Short, value: Short, character: Typed | None = None
    ) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply)
            await self.order(
                reply, seen, lambda desk: _counting(desk, desk.character(character), name, value)
            )

    @app_commands.command(description="Name a roll that is this character's own", extras=under("character"))
    @app_commands.describe(
        name="One word, such as stealth. Join rolls the one called init",
        dice="Such as 1d20+5. Leave out to remove it",
        character=WHOSE,
    )
    @app_commands.autocomplete(name=_macros, character=_own)
    async def macro(
        self,
        interaction: discord.Interaction,
        name: Short,
        dice: app_commands.Range[str, 1, 200] | None = None,
        character: Typed | None = None,
    ) -> None:
        async with replying(interaction) as reply:
            seen, word = await self.table(reply), macro_name(name)
            if dice:
                own = seen.macros(seen.character(character))
                macros = await self.macros(reply, None) | own | {word: one_line(dice)}
                check(macros[word], macros)

            def teach(desk: Desk) -> TableOrder:
                number = desk.character(character)
                macro = desk.name(word, desk.view.characters[number].macros)
                return characters.SetMacro(number, macro, desk.quote(dice) if dice else None)

            await self.order(reply, seen, teach)
