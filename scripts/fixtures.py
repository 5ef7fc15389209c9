"""Adds a set of saved games that every later version must open: `.venv/bin/python -m scripts.fixtures`.

Run it before a release that changes the schema or a game's rules version. It never replaces a set.
"""

import asyncio
import gzip
import sys
import tempfile
from pathlib import Path

import msgspec

from db.migrate import migrations
from engine import codec
from engine.chance import derive_seed
from games.catalogue import GAMES
from services.simulation import play_out
from tests.fixtures.playing import FIXTURES, play_on, portrait
from tests.support.world import World

MOVES = 61


async def _play(world: World) -> dict[str, object]:
    """Leave each game in mid-turn in a channel of its own, and use what is stored beside games."""
    await world.alice.slash(world.channel, "notify", zone="Lisbon", quiet_from=23, quiet_until=7)
    await world.alice.slash(world.channel, "daily")
    for game in GAMES.values():
        channel = world.guild.create_text_channel(game.id)
        people = (world.alice, world.bob)[: max(game.seats)]
        session = await world.open(game.id, *people, channel=channel, pace="slow", gm=world.alice)
        await world.as_the_bot(
            play_on(world.host, session, MOVES if max(game.seats) > 1 else 3, finish=False)
        )
    sessions = await world.host.store.all_sessions(finished=True)
    return {str(session): await portrait(world.host, session) for session in sessions}


async def main() -> None:
    folder = FIXTURES / f"schema-{len(migrations())}-rules-{sum(game.version for game in GAMES.values())}"
    if folder.exists():
        sys.exit(f"{folder.name} is there already.")
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            world.env.settle_timeout = 60
            files = {"portraits.json": msgspec.json.encode(await _play(world))}
            files["games.sqlite3"] = (await world.bot.database.back_up(Path(scratch, "copy"))).read_bytes()
    for game in GAMES.values():
        if game.refereed and game.listed:
            options = tuple(option.id for option in game.options if option.default)
            played = play_out(
                game(game.standard_content()), ["computer"] * min(game.seats), options, derive_seed(1)
            )
            files[f"{game.id}.export.json"] = codec.encode(played.record())
    folder.mkdir()
    for name, data in files.items():
        (folder / f"{name}.gz").write_bytes(gzip.compress(data, mtime=0))


if __name__ == "__main__":
    asyncio.run(main())
