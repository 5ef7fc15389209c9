"""Durable moves a second, for 100 four-seat Xanth games at once, against a bare aiosqlite loop."""

import asyncio
from pathlib import Path
from statistics import median
from time import perf_counter

import aiosqlite

from benchmarks.hosting.stock import new_host, play, seat_four
from catalogue import GAMES
from db.database import Database
from engine.hosting.session import Place

AT_ONCE = 100
MOVES = 150
RUNS = 9


async def _through_the_host(file: Path) -> tuple[float, int, int]:
    """Moves a second, and the mean sizes of a move's row and a state's."""
    async with Database(file) as database:
        host = new_host(database)
        opened = [await host.open(GAMES["xanth"], Place(1 + n, n), 1, seat_four) for n in range(AT_ONCE)]
        began = perf_counter()
        moves = await asyncio.gather(*(play(host, change.snapshot, MOVES) for change in opened))
        speed = sum(moves) / (perf_counter() - began)
        move = await database.value("SELECT avg(length(entry)) FROM log")
        return speed, round(move), round(await database.value("SELECT avg(length(state)) FROM states"))


async def _bare(file: Path, move: bytes, state: bytes) -> float:
    async with aiosqlite.connect(file) as connection:
        await connection.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
            "CREATE TABLE moves (game, number, move); CREATE TABLE states (game INTEGER PRIMARY KEY, state);"
        )
        began = perf_counter()
        for number in range(MOVES):
            for game in range(AT_ONCE):
                await connection.execute("INSERT INTO moves VALUES (?, ?, ?)", (game, number, move))
                await connection.execute("INSERT OR REPLACE INTO states VALUES (?, ?)", (game, state))
            await connection.commit()
        return MOVES * AT_ONCE / (perf_counter() - began)


async def measure(folder: Path) -> None:
    runs = []
    for run in range(RUNS):
        ours, move, state = await _through_the_host(folder / f"host-{run}")
        runs.append((ours, await _bare(folder / f"bare-{run}", bytes(move), bytes(state))))
    ratios = [ours / bare for ours, bare in runs]
    ours, bare = (median(column) for column in zip(*runs, strict=True))
    spread = f"from {min(ratios):.2f} to {max(ratios):.2f}"
    print(f"  median {ours:.0f} and {bare:.0f}; ratio {median(ratios):.2f}, {spread}")
