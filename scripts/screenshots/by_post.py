"""Draws the screenshots of play by post. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.by_post [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.cogs.campaign.by_post import ByPost
from tests.support.camera import photograph
from tests.support.world import World


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            post = await ByPost(world).open()
            await post.slash(post.gm, "gm pace", deadline="2 days", then="action")
            await post.run(post.gm, "gm ask", prompt="The door is barred. What do you do?")
            await post.press(post.bob, "Done")
            await photograph(world, folder / "post-ask.png", post.carol, world.table())
            await post.later(25)
            await photograph(world, folder / "post-reminder.png", post.carol, world.table())
            await post.press(post.carol, "Pass")
            await post.fight("Ogre 1 21, Brom 20, Cora 12, Ogre 2 5")
            pace = await post.tap(post.gm, await post.panel(post.gm, "gm pace"), "Block turns")
            await photograph(world, folder / "post-pace.png", post.gm, pace)
            later = {"action": "Fire Bolt", "target": "Ogre 2, or any Ogre", "when": "on my next turn"}
            queued = await post.panel(post.carol, "attack", **later)
            await photograph(world, folder / "post-queued.png", post.carol, queued)
            await post.later(3)
            await post.slash(post.gm, "attack", action="Javelin", target="Brom", by="Ogre 1")
            await post.press(post.gm, "End turn")
            await photograph(world, folder / "post-block.png", post.bob, world.table())


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
