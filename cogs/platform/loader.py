"""Finds every cog in this package, and lets several of them add to one command group."""

import pkgutil
from collections.abc import Iterator
from importlib import import_module
from typing import Any, TypeVar

from discord import app_commands
from discord.ext import commands

import cogs
from cogs.platform.cog import AppContext, Cog

Client = TypeVar("Client", bound=commands.Bot)

GROUPS = {
    "game": "Start, follow and end this channel's game",
    "gm": "The game master's commands",
    "gm shop": "Stock and run the shops",
    "character": "Your characters at the open table",
    "init": "Initiative at the open table",
    "deck": "Cards at the open table",
    "table": "Roll tables at the open table",
    "journal": "The story of the open table: recaps, chapters, notes and search",
    "loot": "A campaign's magic items",
    "library": "This server's decks, tables, shops and more",
    "macro": "Save rolls by name, for you or for this server",
    "server": "For this server's moderators",
}
ANYWHERE = {"roll", "odds", "macro", "privacy"}
"""The commands that a user can install for themselves, and use where the bot is not."""


class GroupingTree(app_commands.CommandTree[Client]):
    """Puts each command into its group, whichever cog it comes from."""

    def add_command(self, command: Any, /, **options: Any) -> None:
        if path := command.extras.get("group"):
            _group(self, path).add_command(command)
            return
        if command.name in ANYWHERE:
            app_commands.allowed_installs(guilds=True, users=True)(command)
            app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
        super().add_command(command, **options)


async def load_cogs(bot: commands.Bot, app: AppContext) -> None:
    for kind in _cog_classes():
        await bot.add_cog(kind(app))


def _cog_classes() -> Iterator[type[Cog]]:
    """A class that others extend is a base, and is not loaded itself."""
    for module in pkgutil.walk_packages(cogs.__path__, "cogs."):
        if not module.name.startswith("cogs.demo."):  # Its packages may not be installed.
            import_module(module.name)
    pending = Cog.__subclasses__()
    while pending:
        kind = pending.pop(0)
        pending += kind.__subclasses__()
        if not kind.__subclasses__():
            yield kind


def _group(tree: app_commands.CommandTree[Any], path: str) -> app_commands.Group:
    above, _, name = path.rpartition(" ")
    parent = _group(tree, above) if above else tree
    group = parent.get_command(name)
    if not isinstance(group, app_commands.Group):
        group = app_commands.Group(name=name, description=GROUPS[path], guild_only=path == "server")
        parent.add_command(group)
    return group
