"""Draws the screenshots of Wizard's Quest from a simulated Discord. Needs Chromium on the PATH.

python3 scripts/environment.py test screenshots && .venv/bin/python -m scripts.screenshots.wizards [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.games.wizards.marnon import VARIANT
from tests.games.wizards.tapping import tap
from tests.support.camera import photograph
from tests.support.world import World, answer_to

SCENES = (("opening", 1, "place"), ("middle", 8, "campaign"))
"""Each is the first time that a question is asked, from a round on."""


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await world.open("wizards", world.alice, world.bob, computers=2, options=VARIANT, seed=2)
            for name, round_, key in SCENES:
                while (now := await world.snapshot()).round < round_ or now.asking[0].key != key:
                    await tap(world, await world.awaited())
                await photograph(world, folder / f"wizards-{name}.png", await world.awaited(), height=1300)
            await orders(world, folder)


async def orders(world: World, folder: Path) -> None:
    player = await world.awaited()
    panel = answer_to(await player.click(world.table(), label="More…"))
    await player.click(panel, label="Use sensible orders")
    await world.wait(20)
    panel = answer_to(await player.click(world.table(), label="More…"))
    await photograph(world, folder / "orders.png", player, panel.message)
    page = answer_to(await player.click(panel, label="Change my orders…"))
    await photograph(world, folder / "orders-menus.png", player, page.message, height=500)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
