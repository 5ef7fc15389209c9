"""Draws the screenshots of Myths & Magic from a simulated Discord. Needs Chromium on the PATH.

python3 scripts/environment.py test screenshots && .venv/bin/python -m scripts.screenshots.myths [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from engine.chance import Chance, derive_seed
from tests.support.camera import photograph
from tests.support.world import World


async def myths(world: World, folder: Path) -> None:
    party = world.alice, world.bob, world.carol, world.member("dave")
    await world.open("myths", *party, seed=2)
    whims, wanted = Chance(derive_seed("screenshots")), {"battle": "magic", "meet": "steal", "halt": "buy"}
    while wanted and (snapshot := await world.snapshot()).session.status == "playing":
        player, (number, question) = await world.awaited(*party), next(iter(snapshot.questions.items()))
        offers = {choice.id.partition("-")[0] for choice in question.choices}
        if wanted.get(question.key) in offers and snapshot.round >= 4:
            del wanted[question.key]
            await photograph(world, folder / f"myths-{question.key}.png", player, height=1100)
        choice = snapshot.rules.advise(snapshot.view(question.seat), question, whims)
        await player.slash(world.channel, "choose", choice=f"{number}:{choice}")


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            await myths(world, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
