"""`/library`, and the older commands for one kind each, which lead to the same place."""

from typing import Any

import discord
from discord import app_commands

from cogs.library.entries import ANY, LibraryEntries
from cogs.library.imports import Imports
from cogs.platform.cog import AppContext, Cog
from cogs.platform.loader import under
from cogs.platform.reply import replying
from decks.content import LONGEST_NAME
from services.content.kinds import library_kinds

ALIASES = {
    "deck": "deck",
    "table": "table",
    "shop": "gm shop",
    "loot set": "loot items",
    "level table": "loot levels",
}
"""The command groups that have commands of their own for a kind. A new kind needs none."""

Command = app_commands.Command[Any, ..., None]
Name = app_commands.Range[str, 1, LONGEST_NAME]

_FILE = "A list, CSV, xlsx, Markdown, YAML or JSON file. Leave it out to paste text"
_NAME = "What to call it. In a file with several sheets or tables, which one to read"


class LibraryCommands(Cog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.entries = LibraryEntries(app)
        self.imports = Imports(app, self.entries)

    async def cog_load(self) -> None:
        library = app_commands.Group(
            name="library", description="This server's decks, tables, shops and more"
        )
        for command in self._commands():
            library.add_command(command)
        self.app.tree.add_command(library)
        for noun, group in ALIASES.items():
            for command in self._aliases(noun, group):
                self.app.tree.add_command(command)
        self.app.router.add(
            library_page=self.entries.turn_page,
            library_share=self.entries.share,
            library_share_batch=self.entries.share_batch,
            import_pasted=self.imports.take_text,
            import_edit=self.imports.edit,
            import_page=self.imports.turn_page,
            import_kind=self.imports.choose_kind,
            import_part=self.imports.choose_part,
            import_all=self.imports.choose_all,
            import_names=self.imports.choose_names,
            import_rename=self.imports.ask_name,
            import_renamed=self.imports.take_name,
            import_save=self.imports.save,
            import_cancel=self.imports.cancel,
        )

    def _commands(self) -> list[Command]:
        kinds = [app_commands.Choice(name=noun.capitalize(), value=noun) for noun in library_kinds()]

        @app_commands.describe(file=_FILE, name=_NAME, kind="What it is. Leave it out, and I work that out")
        @app_commands.choices(kind=kinds)
        async def bring_in(
            interaction: discord.Interaction,
            file: discord.Attachment | None = None,
            name: Name | None = None,
            kind: str | None = None,
        ) -> None:
            async with replying(interaction) as reply:
                await self.imports.begin(reply, kind or ANY, file, name or "")

        @app_commands.describe(kind="Only entries of this kind")
        @app_commands.choices(kind=kinds)
        async def show(interaction: discord.Interaction, kind: str | None = None) -> None:
            async with replying(interaction) as reply:
                await self.entries.show(reply, kind or ANY, 0)

        export, delete = self._by_name(ANY, "entry")
        return [
            _command("import", "GM: add a deck, table, shop or more, from a file or pasted text", bring_in),
            _command("list", "GM: list what is in this server's library", show),
            _command("export", "GM: download one of your entries, or a built-in one", export),
            _command("delete", "GM: delete one of your entries", delete),
        ]

    def _aliases(self, noun: str, group: str) -> list[Command]:
        @app_commands.describe(file=_FILE, name=_NAME)
        async def bring_in(
            interaction: discord.Interaction, file: discord.Attachment | None = None, name: Name | None = None
        ) -> None:
            async with replying(interaction) as reply:
                await self.imports.begin(reply, noun, file, name or "")

        async def show(interaction: discord.Interaction) -> None:
            async with replying(interaction) as reply:
                await self.entries.show(reply, noun, 0)

        export, delete = self._by_name(noun, noun)
        same = (("import", "import", bring_in), ("export", "export", export))
        return [
            _command(name, f"GM: the same as /library {its}, for {noun}s", callback, under(group))
            for name, its, callback in (*same, ("library", "list", show), ("delete", "delete", delete))
        ]

    def _by_name(self, noun: str, word: str) -> tuple[Any, Any]:
        """The callbacks that export and delete."""

        async def names(interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            return await self.entries.suggest(interaction, noun, typed)

        @app_commands.describe(name=f"The {word} to download")
        @app_commands.autocomplete(name=names)
        async def export(interaction: discord.Interaction, name: Name) -> None:
            async with replying(interaction) as reply:
                await self.entries.export(reply, noun, name)

        @app_commands.describe(name=f"The {word} to delete")
        @app_commands.autocomplete(name=names)
        async def delete(interaction: discord.Interaction, name: Name) -> None:
            async with replying(interaction) as reply:
                await self.entries.delete(reply, noun, name)

        return export, delete


def _command(name: str, description: str, callback: Any, extras: dict[str, str] | None = None) -> Command:
    return app_commands.Command(name=name, description=description, callback=callback, extras=extras or {})
