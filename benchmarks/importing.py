"""Processor time to read the largest files that are allowed, and to refuse those that are not."""

import io
import json
from collections.abc import Iterator
from time import process_time

import openpyxl

from decks.content import MOST_ROWS
from decks.importing.formats import LARGEST_FILE
from decks.importing.reading import KINDS, read
from engine.errors import Refusal

ROWS = [(f"Card {n}", 1, "aid", f"What card {n} does, in a sentence or so.") for n in range(MOST_ROWS)]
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
