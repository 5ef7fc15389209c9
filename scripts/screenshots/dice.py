"""Draws the dice screenshots in docs/images from a simulated Discord. Needs Chromium on the PATH.

python3 scripts/environment.py test screenshots && .venv/bin/python -m scripts.screenshots.dice [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from unittest import mock

from engine.dice.free import FreeChance
from tests.support.camera import photograph
from tests.support.world import World, answer_to


async def dice(world: World, folder: Path) -> None:
    alice, channel = world.alice, world.channel
    last = await alice.slash(channel, "roll", dice="1d20+7 adv Longsword; 2d6ro<3+1d8![fire]+4 Damage")
    await photograph(world, folder / "dice-roll.png", alice, answer_to(last).message)
    odds = await alice.slash(channel, "odds", dice="1d20+5", target=15, versus="1d20+2 adv")
    await photograph(world, folder / "dice-odds.png", alice, answer_to(odds).message, height=640)
    tray = await alice.slash(channel, "roll", tray="coc")
    await photograph(world, folder / "dice-tray.png", alice, answer_to(tray).message, height=760)
    odds = await alice.slash(channel, "odds", dice="coc 60", versus="coc 60 bonus")
    await photograph(world, folder / "dice-outcomes.png", alice, answer_to(odds).message, height=900)


async def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch.object(FreeChance, "below", FreeChance(2).below),
    ):
        async with World(Path(scratch)) as world:
            await dice(world, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
