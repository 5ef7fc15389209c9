"""The same four commands for each kind of content: import, export, library and delete."""

from typing import Any

import discord
from discord import app_commands

from cogs.base import Cog, Parts
from cogs.library.desk import Desk
from cogs.library.imports import Imports
from cogs.loader import under
from cogs.reply import replying
from decks.content import LONGEST_NAME
from decks.importing.kind import Kind
from decks.importing.reading import KINDS

GROUPS = {
    "deck": "deck",
    "table": "table",
    "shop": "gm shop",
    "loot set": "loot items",
    "level table": "loot levels",
}
"""The command group for each kind."""

Command = app_commands.Command[Any, ..., None]
Name = app_commands.Range[str, 1, LONGEST_NAME]


class LibraryCommands(Cog):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self.desk = Desk(parts)
        self.imports = Imports(self.desk)
        for kind, group in GROUPS.items():
            self.__cog_app_commands__ += self._commands(KINDS[kind], group)

    async def cog_load(self) -> None:
        self.parts.router.add(
            library_page=self.desk.show,
            import_pasted=self.imports.take_text,
            import_edit=self.imports.edit,
            import_page=self.imports.turn_page,
            import_save=self.imports.save,
            import_cancel=self.imports.cancel,
        )

    def _commands(self, kind: Kind[Any], group: str) -> list[Command]:
        noun = kind.content.kind

        @app_commands.describe(
            file="A list, CSV, xlsx, Markdown, YAML or JSON file. Leave it out to paste text",
            name="What to call it. In a file with several sheets or tables, which one to read",
        )
        async def bring_in(
            interaction: discord.Interaction, file: discord.Attachment | None = None, name: Name | None = None
        ) -> None:
            async with replying(interaction) as reply:
                await self.imports.begin(reply, kind, file, name or "")

        async def names(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            found = await self.desk.names(interaction, kind, typed)
            return [app_commands.Choice(name=name, value=name) for name in found]

        @app_commands.describe(name=f"The {noun} to download")
        @app_commands.autocomplete(name=names)
        async def export(interaction: discord.Interaction, name: Name) -> None:
            async with replying(interaction) as reply:
                await self.desk.export(reply, kind, name)

        @app_commands.describe(name=f"The {noun} to delete")
        @app_commands.autocomplete(name=names)
        async def delete(interaction: discord.Interaction, name: Name) -> None:
            async with replying(interaction) as reply:
                await self.desk.delete(reply, kind, name)

        async def library(interaction: discord.Interaction) -> None:
            async with replying(interaction) as reply:
                await self.desk.show(reply, noun, 0)

        def command(name: str, description: str, callback: Any) -> Command:
            extras = under(group)
            return app_commands.Command(name=name, description=description, callback=callback, extras=extras)

        return [
            command("import", f"GM: add a {noun} to the library, from a file or pasted text", bring_in),
            command("export", f"GM: download a {noun} from the library as a spreadsheet", export),
            command("library", f"GM: list the {noun}s in this server's library", library),
            command("delete", f"GM: delete a {noun} from this server's library", delete),
        ]
