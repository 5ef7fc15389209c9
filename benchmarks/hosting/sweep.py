"""A sweep with 10 games due, among 1,000 and among 100,000 stored games."""

from pathlib import Path
from statistics import median
from time import perf_counter

from benchmarks.hosting.stock import START, Silence, new_host, stock
from db.database import Database
from engine.hosting.timing.hours import DAY
from services.sessions.worker import SessionWorker

DUE = 10
RUNS = 15


async def _sweep(database: Database, number: int) -> float:
    """From asking what is due until each due game has been loaded, given its notice and recorded."""
    host = new_host(database, lambda: START + number * DAY)
    worker = SessionWorker(host, Silence())
    host.on_change = worker.wake
    due = await host.store.due(host.clock(), 1000)
    assert len(due) == DUE
    began = perf_counter()
    await worker.sweep()
    for session in due:
        await worker.caught_up(session)
    return perf_counter() - began


async def measure(folder: Path) -> None:
    async with Database(folder / "few") as few, Database(folder / "many") as many:
        for database, games in ((few, 1_000), (many, 100_000)):
            spread = range(0, games, games // (DUE * RUNS))[: DUE * RUNS]
            await stock(database, games, {game: START + n % RUNS * DAY for n, game in enumerate(spread)}.get)
        times = [(await _sweep(few, number), await _sweep(many, number)) for number in range(RUNS)]
    small, large = (median(column) for column in zip(*times, strict=True))
    print(f"  median {small * 1000:.1f} ms and {large * 1000:.1f} ms: {large / small:.2f} times")
