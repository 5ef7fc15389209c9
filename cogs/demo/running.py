"""Runs the demo until it is told to stop."""

import asyncio
import signal
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from catalogue import GAMES
from cogs.client import Turnkeeper
from cogs.demo.stage import Stage, staged
from cogs.demo.welcome import welcome
from db.database import Database
from engine.errors import Refusal
from services.config import Config
from services.content.game_files import load_game_file


@asynccontextmanager
async def demo(game_file: Path | None = None) -> AsyncIterator[Stage]:
    """It reads no config, and its database is deleted afterwards."""
    source = _read(game_file) if game_file else None
    with TemporaryDirectory(prefix="turnkeeper-demo-") as folder:
        config = Config(database=str(Path(folder, "demo.sqlite3")))
        bot = Turnkeeper(Database(config.location), GAMES, config)
        async with staged(bot) as stage:

            async def greet() -> None:
                app, guild, first = bot.app, stage.guild.id, None
                if source is not None:
                    first = (await load_game_file(app.library, app.workers, guild, source)).design.id
                message = await welcome(app, guild, first)
                await bot.get_partial_messageable(stage.channel.id).send(**message.sending())

            await stage.as_the_bot(greet())
            yield stage


def _read(file: Path) -> bytes:
    try:
        return file.read_bytes()
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from None


async def show(game_file: Path | None, *, browser: bool) -> None:
    async with demo(game_file) as stage, stage.page() as page:
        clock = asyncio.create_task(stage.keep_time(page))
        for number in (signal.SIGINT, signal.SIGTERM):
            with suppress(NotImplementedError):
                asyncio.get_running_loop().add_signal_handler(number, clock.cancel)
        print(
            f"The demo is at {page.url}\nOnly this computer can reach it. Press Ctrl+C to stop.", flush=True
        )
        if browser:
            # A text browser would not return until it was closed.
            Thread(target=webbrowser.open, args=(page.url,), daemon=True).start()
        with suppress(asyncio.CancelledError):
            await clock
