"""The Discord client: opens the database, loads the cogs and runs the sweep."""

import logging

import discord
from discord import app_commands
from discord.ext import commands, tasks

from cogs.base import Parts
from cogs.clicks import Router
from cogs.loader import load_cogs
from cogs.notifier import Notifier
from cogs.poster import Poster
from cogs.reply import replying
from cogs.sync import sync_if_changed
from db.database import Database
from db.heartbeats import Heartbeats
from db.profiles import Profiles
from db.sessions import Sessions
from db.settings import Settings
from engine.errors import Refusal
from engine.host import Host
from engine.shelf import Catalogue
from services.attendant import Attendant
from services.uptime import Uptime

log = logging.getLogger(__name__)

SWEEP_SECONDS = 10


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Tree(app_commands.CommandTree["Turnkeeper"]):
    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answers a command that failed before it reached its handler."""
        async with replying(interaction):
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I could not read one of those options. Pick it from Discord's list.")
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("That command has changed. Restart Discord, then try again.")
            raise error


class Turnkeeper(commands.Bot):
    def __init__(self, database: Database, catalogue: Catalogue) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Neither is privileged. Messages come without their text, and show that a table is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_mentions=discord.AllowedMentions.none(),
        )
        self._connected = True
        self.database = database
        self.host = Host(Sessions(database), catalogue, now)
        self.uptime = Uptime(Heartbeats(database), now)
        self.host.outages = self.uptime.outages
        poster = Poster(self, Notifier(self, self.host, Profiles(database)))
        self.parts = Parts(self.host, Attendant(self.host, poster), poster, Router(), database)
        self.host.on_change = self.parts.attendant.wake

    async def setup_hook(self) -> None:
        await self.database.open()
        await self.uptime.start()
        await load_cogs(self, self.parts)
        await sync_if_changed(self.tree, Settings(self.database))
        self.sweep.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.parts.router.route(interaction)

    async def on_connect(self) -> None:
        self._connected = True

    on_resumed = on_connect

    async def on_disconnect(self) -> None:
        """Nobody can move until the gateway is back, so the clocks stop."""
        self._connected = False

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        try:
            if self._connected:
                await self.uptime.beat()
                await self.parts.attendant.sweep()
        except Exception:
            log.exception("The sweep failed, and will run again")

    async def close(self) -> None:
        self.sweep.cancel()
        await self.host.drain()
        await self.parts.attendant.close()
        await super().close()
        await self.host.drain()
        await self.database.close()
