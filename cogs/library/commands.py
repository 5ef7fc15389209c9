"""The `/library` commands."""

import discord
from discord import app_commands

from cogs.library.entries import ANY, LibraryEntries
from cogs.library.imports import Imports
from cogs.platform.attached import cancel
from cogs.platform.cog import AppContext, Choices, Cog
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from decks.content import LONGEST_NAME
from services.content.kinds import library_kinds

Name = app_commands.Range[str, 1, LONGEST_NAME]

KINDS = [app_commands.Choice(name=noun.capitalize(), value=noun) for noun in library_kinds()]


class LibraryCommands(Cog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.entries = LibraryEntries(app)
        self.imports = Imports(app, self.entries)
        app.router.add(self.entries, self.imports)

    click_import_cancel = staticmethod(cancel)

    async def _names(self, interaction: discord.Interaction, typed: str) -> Choices:
        return await self.entries.suggest(interaction, typed)

    @slash(
        "library import",
        "GM: add a deck, table, shop or more, from a file or pasted text",
        file="A list, CSV, xlsx, Markdown, YAML or JSON file. Leave it out to paste text",
        name="What to call it. In a file with several sheets or tables, which one to read",
        kind="What it is. Leave it out, and I work that out",
    )
    @app_commands.choices(kind=KINDS)
    async def bring_in(
        self,
        reply: Reply,
        file: discord.Attachment | None = None,
        name: Name | None = None,
        kind: str | None = None,
    ) -> None:
        await self.imports.begin(reply, kind or ANY, file, name or "")

    @slash("library list", "GM: list what is in this server's library", kind="Only entries of this kind")
    @app_commands.choices(kind=KINDS)
    async def show(self, reply: Reply, kind: str | None = None) -> None:
        await self.entries.show(reply, kind or ANY, 0)

    @slash(
        "library export",
        "GM: download one of your entries, or a built-in one",
        name=("The entry to download", _names),
    )
    async def export(self, reply: Reply, name: Name) -> None:
        await self.entries.export(reply, name)

    @slash("library delete", "GM: delete one of your entries", name=("The entry to delete", _names))
    async def delete(self, reply: Reply, name: Name) -> None:
        await self.entries.delete(reply, name)
