"""Draws docs/images/import.png from a simulated Discord. See games.py for what it needs."""

import asyncio
import tempfile
from pathlib import Path

from tests.support.camera import photograph
from tests.support.world import World, answer_to

OMENS = """\
Omens;;;
Card;Copies;Season;Text
Crow;3;Autumn;Somebody is listening
Comet;1;Winter;A crown changes hands
Broken wheel;2;Spring;The road takes a day longer
White hart;2;Summer;Follow it, or lose it for good
Total;8;;
"""


async def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            gm = world.member("gm", manage_guild=True)
            await world.env.settle()
            result = await gm.slash(world.channel, "library import", file=("omens.csv", OMENS.encode()))
            await photograph(world, Path("docs/images/import.png"), gm, answer_to(result), height=600)


if __name__ == "__main__":
    asyncio.run(main())
