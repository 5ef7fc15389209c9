"""Draws the open table's screenshots from a simulated Discord. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.open_table [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.club import Club
from tests.support.camera import photograph
from tests.support.world import World


async def evening(club: Club, folder: Path) -> None:
    world, gm, bob, carol = club.world, club.gm, club.bob, club.carol
    await club.run(gm, "gm grant", to="party", money="12 gp")
    await club.run(bob, "character counter", name="HP", value="18/18")
    await club.run(carol, "character counter", name="HP", value="11/11")
    await club.run(gm, "init add", name="Goblin", count=3, roll="+2", hp="2d6")
    await club.run(bob, "init join", roll="23")
    await club.press(carol, "Join")
    await club.run(gm, "init damage", targets="Goblin 2, Brom", amount="12")
    await club.run(gm, "init effect", targets="Goblin 1", name="Stunned", rounds=2)
    await club.press(gm, "Begin")
    await photograph(world, folder / "open-initiative.png", bob, club.latest("End turn"))
    await club.run(gm, "gm shop open", shop="General store")
    await photograph(world, folder / "open-shop.png", bob, await club.panel(bob, "shop"))


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await evening(await Club(world).open(), folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
