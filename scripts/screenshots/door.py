"""Draws the screenshots of the door, of clocks and of the oracle. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.door [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.club import Club
from tests.support.camera import photograph
from tests.support.world import World, answer_to

CLOCKS = (
    ("The guards close in", 6, 3, False),
    ("Mend the bridge", 4, 4, False),
    ("The Duke finds out", 8, 3, True),
)


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            club = await Club(world).open()
            gm, dave = club.gm, world.member("dave")
            await club.admit()
            await gm.click(await club.panel(gm, "gm door"), label="Close to newcomers")
            await gm.click(await club.panel(gm, "gm door", player=world.member("erin")), label="Bar")
            await dave.click(answer_to(await club.press(dave, "Join")).message, label="Ask to join")
            await photograph(world, folder / "door-request.png", gm, club.latest("Admit"))
            await photograph(world, folder / "door.png", gm, await club.panel(gm, "gm door"))

            for name, segments, tick, secret in CLOCKS:
                await club.slash(gm, "clock", name=name, segments=segments, tick=tick, secret=secret)
            await photograph(world, folder / "clocks.png", gm, await club.panel(gm, "clock"))
            asked = {"question": "Is the gate guarded?", "odds": "likely", "twist": "always"}
            await photograph(
                world, folder / "oracle.png", club.bob, await club.panel(club.bob, "oracle", **asked)
            )


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
