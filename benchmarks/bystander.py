"""A bystander's autocomplete in a quiet bot, and while it works on the worst odds and a bad workbook."""

import asyncio
import io
import zipfile
from collections import Counter

import openpyxl

from benchmarks._setting import installation, percentile, size, spread
from engine.hosting.session import Place
from tests.support.loopback import Loopback, until

HERE = Place(1 << 22, 9000)
ODDS = "1d100!>=2"
RATE = 20
ROUNDS = 4
"""Quiet and busy spells alternate, so that the machine's other work falls on both alike."""


def _workbook() -> bytes:
    """A small file that unpacks to millions of empty elements."""
    plain, packed = io.BytesIO(), io.BytesIO()
    openpyxl.Workbook().save(plain)
    with zipfile.ZipFile(plain) as book, zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as copy:
        for name in book.namelist():
            padding = b"<a/>" * 3_900_000 + b"<sheetData"
            copy.writestr(name, book.read(name).replace(b"<sheetData", padding))
    return packed.getvalue()


async def _watch(discord: Loopback, seconds: float) -> list[float]:
    asked = []
    for number in range(int(RATE * seconds)):
        asked.append(await discord.slash(HERE, 500 + number % 9, "game rules", focused="game", game="xa"))
        await asyncio.sleep(1 / RATE)
    records = [discord.interactions[number] for number in asked]
    await until(lambda: all(record.answered for record in records))
    return [record.answered - record.sent for record in records]


async def _measure() -> None:
    spell, done = size("SECONDS", 60) / ROUNDS / 2, Counter[str]()
    heavy = {"odds": {"dice": ODDS}, "library import": {"file": ("deck.xlsx", _workbook())}}
    quiet, busy, going = list[float](), list[float](), asyncio.Event()

    async def keep_at(member: int, command: str) -> None:
        while going.is_set():
            number = await discord.slash(HERE, member, command, manager=True, **heavy[command])
            await until(lambda: any(a.get("type") != 5 for a in discord.answers.get(number, ())), 200)  # noqa: B023
            done[f"/{command}: {discord.answers[number][-1]['data'].get('content') or 'answered'}"[:90]] += 1

    async with Loopback() as discord:
        await discord.start(before="", output=None)
        await _watch(discord, 1 / RATE)
        await asyncio.sleep(5)  # The first one loads the games that ship as files.
        for _ in range(ROUNDS):
            quiet += await _watch(discord, spell)
            going.set()
            others = [asyncio.create_task(keep_at(101 + n, command)) for n, command in enumerate(heavy)]
            busy += await _watch(discord, spell)
            going.clear()
            await asyncio.gather(*others)
    print(f"  quiet: {spread(quiet)}\n  busy: {spread(busy)}")
    print(f"  the 99th percentile is {percentile(busy, 99) / percentile(quiet, 99):.1f} times the quiet one")
    for outcome, times in done.items():
        print(f"  {times} times {outcome}")


def run() -> None:
    with installation():
        asyncio.run(_measure())
