"""200 times `kill -9` at random moments under load, then the audit that the tests make after three."""

import asyncio
import contextlib
import tempfile
from pathlib import Path

from tests.support.crashing import crash_repeatedly
from tests.support.loopback import Loopback

KILLS = 200
GAMES = 120


async def _crash(file: Path) -> None:
    async with Loopback() as discord:
        moves = await crash_repeatedly(discord, file, KILLS, GAMES)
    print(f"  {moves} moves in {GAMES} games: none lost, none repeated, and every game replays")


def run() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        Path("config.yaml").write_text("database: games.sqlite3")
        asyncio.run(_crash(Path(folder, "games.sqlite3")))
