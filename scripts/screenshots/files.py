"""Draws docs/images/files-*.png from a simulated Discord. See games.py for what it needs."""

import asyncio
import tempfile
from pathlib import Path

import cogs.game.files
from tests.support.camera import photograph
from tests.support.world import World, answer_to, labels

IMAGES = Path("docs/images")
MOAT = Path("examples/moat.yaml").read_bytes()


async def main() -> None:
    cogs.game.files.GAMES = 40
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            world.env.settle_timeout, alice = 300, world.alice
            file = ("moat.yaml", MOAT)
            preview = answer_to(await alice.slash(world.channel, "game import", file=file))
            await photograph(world, IMAGES / "files-import.png", alice, preview, height=520)
            report = answer_to(await alice.click(preview, label="Balance report"))
            await photograph(
                world,
                IMAGES / "files-report.png",
                alice,
                world.message(world.channel, report.id),
                height=1100,
            )
            await alice.slash(world.channel, "game new", game="salt-road")
            for label in ("Add computer", "Add computer", "Start"):
                await alice.click(world.table(), label=label)
            while (await world.snapshot()).round < 5 or "Walk" not in labels(world.table()):
                await alice.click(world.table(), label=labels(world.table())[0])
            await photograph(world, IMAGES / "files-turn.png", alice, height=1250)


if __name__ == "__main__":
    asyncio.run(main())
