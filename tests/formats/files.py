"""Reads text or bytes as an import would, and gives back the little that a test compares."""

import io
import json
from pathlib import Path

import openpyxl

from formats.reading import KINDS, read

SAMPLES = Path(__file__).parent / "samples"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))
WILD = json.loads((SAMPLES / "wild/expected.json").read_text(encoding="utf-8"))
EXPECTED |= {f"wild/{file}": expected for file, expected in WILD.items()}


def reading(kind, data, file="", name=""):
    return read(KINDS[kind], data.encode() if isinstance(data, str) else data, file, name)


def cards(data, file=""):
    return [(card.name, card.count) for card in reading("deck", data, file).content.cards]


def table(data, file=""):
    content = reading("table", data, file).content
    return content.dice, [(row.low, row.high, row.text) for row in content.rows]


def items(data, file=""):
    shop = reading("shop", data, file).content
    return [(item.name, shop.currency.show(item.price), item.stock) for item in shop.items]


def workbook(edit=lambda book: None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    edit(book)
    book.save(file := io.BytesIO())
    return file.getvalue()
