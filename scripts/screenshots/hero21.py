"""Draws Twenty One Turn Hero's screenshots from a simulated Discord, as `scripts.screenshots.games` does.

.venv/bin/python -m scripts.screenshots.hero21 [FOLDER]
"""

import asyncio
import sys
import tempfile
from pathlib import Path
from unittest import mock

from tests.games.hero21.taps import tap, tap_through
from tests.support.camera import photograph
from tests.support.world import World, answer_to, menus


async def at_the_table(world: World, folder: Path) -> None:
    alice = world.alice
    await world.open("hero21", alice, options=("classic",), seed=1)
    for choice in ("all", "b2", "b1", "a1"):
        await tap(alice, world.table(), choice)
    await photograph(world, folder / "hero21-castle.png", alice, height=1500)
    asked = await alice.select(world.table(), ["b1"], custom_id=menus(world.table())[0].custom_id)
    await photograph(world, folder / "hero21-confirm.png", alice, answer_to(asked).message)


async def daily(world: World, folder: Path) -> None:
    await tap_through(world.carol, await world.carol.slash(world.channel, "daily"), ("more", "give-up"))
    for player in (world.bob, world.alice):
        opened = await player.slash(world.channel, "daily")
        session = int(menus(answer_to(opened))[0].custom_id.split(":")[2])
        best = (await world.host.get(session))._state.quest.best
        route = [choice for stop in best[:-1] for choice in (stop.square, *stop.buy)]
        ending = await tap_through(player, opened, ["all", *route, "sorcerer"])
    await photograph(world, folder / "hero21-daily.png", world.alice, answer_to(ending).message, height=1400)


async def main(folder: Path) -> None:
    with (
        tempfile.TemporaryDirectory() as scratch,
        mock.patch("services.sessions.daily.new_seed", return_value="01" * 32),
    ):
        async with World(Path(scratch)) as world:
            await at_the_table(world, folder)
            await daily(world, folder)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
