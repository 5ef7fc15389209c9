"""Draws the screenshots of sheets and fights from a simulated Discord. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.sheets [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.evenings import BROM, CORA, Evening
from tests.support.camera import photograph
from tests.support.world import World


async def evening(club: Evening, folder: Path) -> None:
    world, gm, bob, carol = club.world, club.gm, club.bob, club.carol
    await photograph(world, folder / "open-welcome.png", gm, club.latest("Step away"))
    preview = await club.panel(bob, "character import", file=("brom.txt", BROM.encode()))
    await photograph(world, folder / "open-import.png", bob, preview)
    await club.tap(bob, preview, "Save")
    await club.bring(carol, CORA)
    await club.run(gm, "init add", name="Goblin Warrior", count=3)
    await club.run(gm, "init start", order="Brom 23, Cora 14")
    await club.press(gm, "Begin")
    aim = await club.tap(bob, club.latest("Longsword"), "Longsword")
    await photograph(world, folder / "open-aim.png", bob, aim)
    while "takes" not in club.last():
        await club.run(bob, "attack", action="longsword", target="goblin 2", roll="advantage")
    await photograph(world, folder / "open-attack.png", bob, club.latest("End turn"))
    await photograph(world, folder / "open-hand.png", carol, await club.panel(carol, "hand"))


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await evening(await Evening(world).begin("dnd5e"), folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
