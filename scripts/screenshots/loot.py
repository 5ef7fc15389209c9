"""Draws the screenshots of magic items from a simulated Discord. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.loot [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.club import Club
from tests.support.camera import photograph
from tests.support.world import World


async def campaign(club: Club, folder: Path) -> None:
    world, gm, bob, carol = club.world, club.gm, club.bob, club.carol
    await club.run(carol, "character class", **{"race": "Sun Elf", "class": "Wizard"})
    for item in (
        "Ash Staff",
        "Goatherd",
        "Alehouse",
        "Moth Lantern",
        "Mantle of Footnotes",
        "Loose Stitches",
    ):
        await club.run(gm, "loot grant", to="Cora", item=item)
    await photograph(world, folder / "loot-equip.png", carol, await club.panel(carol, "loot equip"))
    await club.run(gm, "loot award", adventure="The Drowned Mill", level=3, xp=10)
    await photograph(world, folder / "loot-award.png", bob, world.table())
    await photograph(world, folder / "loot-sheet.png", carol, await club.panel(carol, "character show"))


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await campaign(await Club(world).open(), folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
