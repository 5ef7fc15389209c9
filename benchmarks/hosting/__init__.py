"""What a host can rely on: durable moves, clicks under load, growth, and the sweep."""

import asyncio
import tempfile
from pathlib import Path

from benchmarks.hosting import durable, growth, load, sweep


def run() -> None:
    for part in (durable, load, growth, sweep):
        print(f"- {part.__doc__}", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(part.measure(Path(folder)))
