"""Draws the screenshots in docs/images from a simulated Discord. Needs Chromium on the PATH.

python3 scripts/environment.py test screenshots && .venv/bin/python -m scripts.screenshots.games [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.support.camera import photograph
from tests.support.world import World, labels


async def xanth(world: World, folder: Path) -> None:
    alice, bob = world.alice, world.bob
    await world.open("xanth", alice, bob, computers=2, begin=False, seed=3)
    await photograph(world, folder / "xanth-lobby.png", alice)
    await alice.click(world.table(), label="Start")
    wanted = {"duel": 8, "roll": 27}
    while (snapshot := await world.snapshot()).session.status == "playing":
        player, key = await world.awaited(), snapshot.asking[0].key
        if key in wanted and snapshot.round >= wanted[key]:
            del wanted[key]
            await photograph(world, folder / f"xanth-{'turn' if key == 'roll' else key}.png", player)
        await player.click(world.table(), label=labels(world.table())[0])
    await photograph(world, folder / "xanth-end.png", alice)


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await xanth(world, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
