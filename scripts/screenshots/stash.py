"""Draws the screenshots of the stash and of a monster's import. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.stash [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.club import Club
from tests.support.camera import photograph
from tests.support.world import World

HAG = Path("tests/formats/sheets/samples/from-a-pdf.txt").read_bytes()


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            club = await Club(world).open()
            hoard = {"money": "2d6x10 gp, 3d6x10 sp", "item": "5 Garnet, Jade idol, Heron Bow"}
            await club.slash(club.gm, "gm grant", to="stash", **hoard)
            await photograph(world, folder / "open-stash.png", club.bob, world.table())
            preview = await club.panel(club.gm, "library import", file=("hag.txt", HAG))
            await photograph(world, folder / "monster-import.png", club.gm, preview)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
