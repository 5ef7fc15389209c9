"""Processor time to read the largest files, how time and memory grow with size, and a fuzzing run."""

import io
import json
import tracemalloc
from collections.abc import Callable, Iterator
from time import process_time

import openpyxl

from decks.content import MOST_ROWS
from engine.errors import Refusal
from formats.files import LARGEST_FILE
from formats.reading import KINDS, read
from services.content.previews import ImportRequest, preview
from tests.formats.fuzzing import fuzz

ROWS = [(f"Card {n}", 1, "aid", f"What card {n} does, in a sentence or so.") for n in range(MOST_ROWS)]
USUAL = 500
FUZZED = 20_000
HEADINGS = ("name", "count", "type", "text")


def _workbook(far_cell: bool = False) -> bytes:
    book = openpyxl.Workbook()
    for row in (HEADINGS, *ROWS[: 1 if far_cell else None]):
        book.active.append(row)
    if far_cell:
        book.active["XFD1048576"] = "x"
    book.save(file := io.BytesIO())
    return file.getvalue()


def _files() -> Iterator[tuple[str, str, str | bytes]]:
    records = [dict(zip(HEADINGS, row, strict=True)) for row in ROWS]
    yield "deck", "full.csv", "\n".join(";".join(map(str, row)) for row in (HEADINGS, *ROWS))
    yield "deck", "full.xlsx", _workbook()
    yield "deck", "full.json", json.dumps(records)
    yield "deck", "full.yaml", "".join(f"- {json.dumps(record)}\n" for record in records)
    yield "table", "full.txt", "\n".join(f"{n} 1d4 of row {n}" for n in range(1, MOST_ROWS + 1))
    yield "shop", "full.md", "|Item|Cost|\n|-|-|\n" + "".join(f"|{row[0]}|1 gp 5 sp|\n" for row in ROWS)
    yield "deck", "too-big.csv", "a" * (LARGEST_FILE + 1)
    yield "deck", "too-long.csv", "name,count\n" + "a,1\n" * 500_000
    yield "deck", "far-cell.xlsx", _workbook(far_cell=True)
    doubling = "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
    yield "deck", "aliases.yaml", f"a0: &a0 x\n{doubling}"


def run() -> None:
    for kind, file, data in _files():
        began = process_time()
        try:
            result = read(
                KINDS[kind], data.encode() if isinstance(data, str) else data, file
            ).content.summary()
        except Refusal:
            result = "refused"
        print(f"  {file:14} {1000 * (process_time() - began):6.0f} ms  {result}")
    _growth()
    tally = fuzz(FUZZED, seed=0)
    print(
        f"  {FUZZED:,} damaged files: {tally['read']:,} read, {tally['refused']:,} refused,"
        f" {len(tally['crashed'])} crashed, slowest {1000 * tally['slowest']:.0f} ms"
    )


def _each(line: str, size: int) -> str:
    return "".join(line.replace("N", str(n)) for n in range(1, size + 1))


def _foundry(size: int) -> str:
    results = [
        {"type": 0, "text": f"<p>[[/r 1d4]] of {n}</p>", "range": [n, n + 1]} for n in range(1, size + 1)
    ]
    return json.dumps({"formula": f"1d{size + 2}", "results": results})


def _grammar(size: int) -> str:
    return json.dumps(
        {f"s{n}": [f"row {row} #s0#" * bool(n) or "end" for row in range(10)] for n in range(size // 10)}
    )


GROWING: dict[str, Callable[[int], str]] = {
    "foundry.json": _foundry,
    "tracery.json": _grammar,
    "nested.json": lambda size: _each('{"name": "Axe N", "cost": {"quantity": N, "unit": "gp"}}\n', size),
    "datasworn.yaml": lambda size: (
        f"oracles:\n a:\n  oracle_type: t\n  dice: 1d{size}\n  rows:\n"
        + _each("  - {min: N, max: N, text: row}\n", size)
    ),
    "tables.md": lambda size: _each(
        "**T N**\n\n|d10|R|\n|-|-|\n" + _each("|N|row|\n", 10) + "\n", size // 10
    ),
    "lists.txt": lambda size: _each("d10 List N\n" + "A row\n" * 10 + "\n", size // 10),
    "perchance.txt": lambda size: _each("listN\n" + "  a row^2\n" * 10, size // 10),
    "decklist.txt": lambda size: "Deck\n" + _each("1 Card N (QZX) N *F*\n", size),
    "cockatrice.cod": lambda size: (
        "<cockatrice_deck><zone>" + _each('<card name="CN"/>', size) + "</zone></cockatrice_deck>"
    ),
    "bad-rows.csv": lambda size: "name,count\n" + _each("Good N,1\nBad N,many\n", size // 2),
}


def _cost(file: str, size: int) -> tuple[float, int]:
    """The least time of three, and the most memory, to work out the kind and read every part."""
    data, request, times = GROWING[file](size).encode(), ImportRequest(file, everything=True), []
    for _ in range(3):
        began = process_time()
        found = preview(data, request)
        times.append(process_time() - began)
        assert found.contents, found.refusal
    tracemalloc.start()
    preview(data, request)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return min(times), peak


def _growth() -> None:
    for file in GROWING:
        (time, memory), (more_time, more_memory) = _cost(file, USUAL), _cost(file, 10 * USUAL)
        print(
            f"  {file:14} {10 * USUAL:,} rows: {1000 * more_time:4.0f} ms, {more_memory / 2**20:4.1f} MiB;"
            f" {more_time / time:4.1f} and {more_memory / memory:4.1f} times those of {USUAL}"
        )
