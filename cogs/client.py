"""The Discord client: opens the database, loads the cogs and runs the sweep."""

import logging
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from campaign.hosting.deadlines import Deadlines
from campaign.hosting.tables import OpenTables
from cogs.campaign.outlet import OpenTableOutlet
from cogs.campaign.waits.alerts import TableAlerts
from cogs.messages.alerts import Alerts
from cogs.messages.game_outlet import GameOutlet
from cogs.messages.posting import Outlets, Posting
from cogs.platform.access import Access
from cogs.platform.clicks import Router
from cogs.platform.cog import AppContext
from cogs.platform.gate import Gate
from cogs.platform.http import tracing
from cogs.platform.loader import GroupingTree, load_cogs
from cogs.platform.reply import replying
from cogs.platform.sync import sync_commands
from db.application import require_application
from db.database import Database
from db.stores.daily import DailyResults
from db.stores.heartbeats import Heartbeats
from db.stores.keepers import KeeperRoles
from db.stores.library import Libraries
from db.stores.macros import SavedMacros
from db.stores.profiles import Profiles
from db.stores.sessions import Sessions
from db.stores.settings import Settings
from db.stores.side_sessions import SideSessions
from engine.errors import Refusal
from engine.hosting.content_cache import Catalogue
from engine.hosting.host import Host
from services.config import Config
from services.content.game_files import ServerGames
from services.content.library import Library
from services.content.recovery import Recovery
from services.people.macros import Macros
from services.sessions import due_work
from services.sessions.catalogue import GameCatalogue
from services.sessions.daily import Dailies
from services.sessions.uptime import Uptime
from services.sessions.worker import SessionWorker
from services.workers import Workers

log = logging.getLogger(__name__)

SWEEP_SECONDS = 10


def now() -> float:
    return discord.utils.utcnow().timestamp()


class Tree(GroupingTree["Turnkeeper"]):
    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self.client.gate.admit(interaction)

    async def on_error(self, interaction: discord.Interaction, error: app_commands.AppCommandError) -> None:
        """Answers a command that failed before it reached its handler."""
        async with replying(interaction):
            if isinstance(error, app_commands.TransformerError):
                raise Refusal("I could not read one of those options. Pick it from Discord's list.")
            if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
                raise Refusal("That command has changed. Restart Discord, then try again.")
            raise error


class Turnkeeper(commands.Bot):
    def __init__(self, database: Database, catalogue: Catalogue, config: Config) -> None:
        shards = config.shards
        sharding: dict[str, Any] = (
            {"shard_count": shards.total, "shard_ids": [*shards.mine]} if shards.total > 1 else {}
        )
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=Tree,
            # Neither is privileged. Messages come without their text, and show that a table is buried.
            intents=discord.Intents(guilds=True, guild_messages=True),
            max_messages=None,
            allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
            allowed_mentions=discord.AllowedMentions.none(),
            http_trace=tracing(len(shards.mine) / shards.total),
            **sharding,
        )
        self._offline: set[int | None] = set()
        self.database = database
        self.host = Host(Sessions(database, shards), catalogue, now)
        self.uptime = Uptime(Heartbeats(database, shards.mine), now)
        self.host.recover = Recovery(self.host, Libraries(database)).find
        self.host.outages = self.uptime.outages
        posting, macros = Posting(self, self.host), Macros(SavedMacros(database))
        profiles, library = Profiles(database), Library(Libraries(database))
        alerts = Alerts(self, self.host, profiles, posting.visibility)
        outlets = Outlets(
            GameOutlet(posting, alerts), OpenTableOutlet(self.host, posting, TableAlerts(alerts))
        )
        self.app = AppContext(
            config=config,
            database=database,
            host=self.host,
            worker=SessionWorker(
                self.host, outlets, Deadlines(self.host, macros, library, posting.visibility).play
            ),
            posting=posting,
            router=Router(),
            tree=self.tree,
            games=GameCatalogue(self.host.contents, [ServerGames(library)]),
            tables=OpenTables(self.host, SideSessions(database), macros, profiles, posting.visibility),
            library=library,
            macros=macros,
            dailies=Dailies(self.host, DailyResults(database)),
            workers=Workers(),
            access=Access(KeeperRoles(database)),
        )
        self.gate = Gate(now)
        self.host.on_change = self.app.worker.wake

    async def setup_hook(self) -> None:
        await self.database.open()
        await require_application(self.database, self.application_id or 0)
        await self.uptime.start()
        self.app.workers.serve_rules()
        await load_cogs(self, self.app)
        await sync_commands(self.tree, Settings(self.database))
        self.sweep.start()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        clicked = interaction.type in (
            discord.InteractionType.component,
            discord.InteractionType.modal_submit,
        )
        if clicked and await self.gate.admit(interaction):
            await self.app.router.route(interaction)

    async def on_ready(self) -> None:
        self.dispatch("roll_call", {guild.id for guild in self.guilds})

    async def on_connect(self, shard: int | None = None) -> None:
        self._offline.discard(shard)

    async def on_disconnect(self, shard: int | None = None) -> None:
        """Nobody can move until the gateway is back, so the clocks stop."""
        if shard is not None or self.shard_count is None:
            self._offline.add(shard)

    on_resumed = on_shard_resumed = on_shard_connect = on_connect
    on_shard_disconnect = on_disconnect

    async def on_message(self, message: discord.Message, /) -> None:
        """There are no prefix commands to look for."""

    @tasks.loop(seconds=SWEEP_SECONDS)
    async def sweep(self) -> None:
        try:
            if not self._offline:
                await self.uptime.beat()
                if self.uptime.set_back:
                    log.warning("The clock has been set back. Games go on from the present time")
                    await due_work.after_clock_set_back(self.host)
                    self.uptime.set_back = False
                await self.app.worker.sweep()
        except Exception:
            log.exception("The sweep failed, and will run again")
        # discord.py times a loop by the wall clock, and would sleep until that had caught up.
        if (following := self.sweep.next_iteration) and following.timestamp() > now() + 2 * SWEEP_SECONDS:
            self.sweep.restart()

    async def close(self) -> None:
        self.sweep.cancel()
        self.app.workers.close()
        await self.gate.close()
        await self.host.drain()
        await self.app.worker.close()
        await super().close()
        await self.host.drain()
        await self.database.close()


class ShardedTurnkeeper(Turnkeeper, commands.AutoShardedBot):
    """Runs the shards that the config names."""
