"""The entry point, and the two functions that other programs may call."""

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from services.config import Config, load_config

if TYPE_CHECKING:
    from cogs.client import Turnkeeper

__all__ = ["create_bot", "load_config", "main"]

# discord.py is slow to import, so only the functions that need it do so.


def create_bot(config: Config) -> "Turnkeeper":
    """The real bot, not yet connected."""
    from catalogue import GAMES
    from cogs.client import ShardedTurnkeeper, Turnkeeper
    from db.database import Database

    kind = ShardedTurnkeeper if config.shards.total > 1 else Turnkeeper
    return kind(Database(config.location), GAMES, config)


def _run_bot(config: Config) -> None:
    import asyncio

    from cogs.launch import serve, set_up_logging

    set_up_logging(config)
    # On Windows, Ctrl+C closes the bot and is then raised here.
    with suppress(KeyboardInterrupt):
        asyncio.run(serve(create_bot(config), config.token))


def _run_demo(game_file: Path | None, browser: bool) -> None:
    import asyncio

    from cogs.demo.running import show
    from cogs.launch import set_up_logging

    set_up_logging(Config(log_level="warning"))
    with suppress(KeyboardInterrupt):
        asyncio.run(show(game_file, browser=browser))


def main() -> None:
    from cli.app import run

    run(_run_bot, _run_demo)


if __name__ == "__main__":
    main()
