"""What a campaign costs as it grows, through the real cogs, and the bytes that each kind of session keeps."""

import asyncio
import gc
import tempfile
from collections.abc import Awaitable, Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from time import perf_counter

from msgspec import Raw

from campaign.core.state import Campaign, Player
from campaign.creatures.state import Character
from campaign.saving.orders import Restore
from db.database import Database
from decks.content import RollTable, Row
from engine import codec
from engine.hosting.match import Command
from engine.hosting.session import Quote, Seat
from engine.prose import quoted
from tests.cogs.campaign.club import Club
from tests.fixtures.playing import play_on
from tests.support.hosting import ANN, BEN, CY, Clock, new_host, open_game
from tests.support.world import World

TABLES, FULL, ORDERS, SAMPLE = 64, 199, 140, 8


def _resident() -> float:
    gc.collect()
    return int(Path("/proc/self/statm").read_text().split()[1]) * 4096 / 1e6


async def _roll_on_tables(folder: Path) -> float:
    async with World(folder) as world:
        club = await Club(world).open()
        for number in range(TABLES):
            rows = tuple(Row(n, n, f"Result {n} of table {number}, " + "x" * 38) for n in range(1, 1001))
            await club.shelve(RollTable(f"Table {number}", "1d1000", rows))
            await club.run(club.gm, "table roll", table=f"Table {number}")
        return _resident()


async def _after_restart(folder: Path) -> float:
    async with World(folder) as world:
        [session] = await world.host.store.all_sessions(finished=False)
        assert len((await world.host.get(session)).session.attachments) == TABLES
        return _resident()


def _run(part: Callable[[Path], Awaitable[float]], folder: Path) -> float:
    return asyncio.run(part(folder))


def _memory(folder: Path) -> None:
    sizes = []
    for part in (_roll_on_tables, _after_restart):
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            sizes.append(fresh.submit(_run, part, folder).result())
    print(f"{TABLES} tables: {sizes[0]:.0f} MB, {sizes[0] / sizes[1]:.2f} times the size after a restart")


async def _near_the_limits(folder: Path) -> None:
    """Each character carries 199 of 4,000 kinds of item."""

    def fill(draft) -> None:
        draft.session.quotes = tuple(Quote(f"Thing {n}", world.alice.id) for n in range(4000 + FULL))
        draft.session.seats += tuple(Seat(f"Player {n}", n) for n in range(1, 9))
        characters = {
            n: Character(
                quoted(3999 + n),
                n % 9,
                0,
                {quoted((n * 37 + i * n) % 4001 % 4000): 1 + i for i in range(FULL)},
            )
            for n in range(1, FULL + 1)
        }
        campaign = Campaign({0: Player(gm=True)}, characters=characters, serial=FULL)
        draft.make(Command(0, Raw(codec.encode(Restore(campaign)))))

    async with World(folder) as world:
        club = Club(world)
        await club.run(club.gm, "game new", game="open")
        await world.amend((await world.snapshot()).session.id, fill)
        for number in range(ORDERS):
            await club.run(club.gm, "gm grant", to=f"Thing {4000 + number}", money="5 gp")
        times = []
        for typed in ("", "t", "thing 39", "9", "nothing") * 3:
            began = perf_counter()
            await club.gm.autocomplete(world.channel, "gm grant", "item", typed)
            times.append((perf_counter() - began) * 1000)
        state = len((await world.snapshot()).saved)
    size = sum(file.stat().st_size for file in folder.glob("bot.sqlite3*"))
    print(f"{ORDERS} orders on a state of {state / 1e3:.0f} kB: the database is {size / 1e6:.1f} MB")
    print(f"An item's autocomplete: median {median(times):.1f} ms, slowest {max(times):.1f} ms")


async def _bytes_kept(folder: Path) -> None:
    kinds = {"xanth": 3, "myths": 3, "wizards": 3, "hero21": 1, "duel": 2, "open": 1}
    for game, seats in kinds.items():
        async with Database(folder / f"{game}.sqlite3") as database:
            host, sizes, moves = new_host(database, Clock()), [], 0
            for seed in range(SAMPLE + 1):
                session = await open_game(host, game, *(ANN, BEN, CY)[:seats], seed=seed)
                made = await play_on(host, session, 1000 if game == "open" else 2000)
                await host.amend(session, lambda draft: draft.close())
                pages = "SELECT (page_count - freelist_count) * page_size"
                pages += " FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
                sizes.append(await database.value(pages))
                moves += made if seed else 0
        print(f"{game}: {(sizes[-1] - sizes[0]) / SAMPLE / 1e3:.0f} kB for {moves / SAMPLE:.0f} moves")


def run() -> None:
    for part in (_memory, _near_the_limits, _bytes_kept):
        with tempfile.TemporaryDirectory() as folder:
            if work := part(Path(folder)):
                asyncio.run(work)
