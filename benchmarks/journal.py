"""A search, a recap and a move at a table whose journal has 50,000 entries, through the real cogs."""

import asyncio
import random
from collections.abc import Awaitable, Callable
from functools import partial
from itertools import accumulate
from pathlib import Path
from statistics import mean, median
from string import ascii_lowercase
from time import perf_counter

from msgspec import Raw

from benchmarks._setting import installation, size
from campaign.core.values import Money
from campaign.inventory.granting import Grant
from campaign.journal import indexing
from db.database import Database
from engine import codec
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.journal import Passage
from engine.hosting.match import Command
from engine.prose import strong
from tests.cogs.campaign.club import Club
from tests.support import postgres
from tests.support.hosting import new_host
from tests.support.world import World, answer_to

ENTRIES = size("ENTRIES", 50_000)
CHAPTER, MOVES, TRIES = 500, 600, 9
SLOWEST, DEAREST = 200, 1.2

_random = random.Random(1)
WORDS = ["the", *("".join(_random.choices(ascii_lowercase, k=_random.randint(3, 9))) for _ in range(20_000))]
_WEIGHTS = list(accumulate(1 / rank for rank in range(1, len(WORDS) + 1)))
"""Zipf's law, by which the first word is in nearly every post."""
GRANT = Command(0, Raw(codec.encode(Grant((1,), Money(100)))))


def _write_chapter(draft: Draft, number: int, channels: list[int]) -> None:
    """Posts of 20 to 80 words. One in twenty is a whisper, and one in a hundred a note."""
    draft.write(Passage(kind="chapter", author=0, title=strong(f"Part {number}")), told=False)
    for count in range(1, CHAPTER):
        text = " ".join(_random.choices(WORDS, cum_weights=_WEIGHTS, k=_random.randint(20, 80)))
        if count % 100 == 1:
            passage = Passage(kind="note", topic="place", author=0, title=strong(text[:20]), text=text)
        else:
            only, channel = None if count % 20 else (0, 2), _random.choice(channels)
            passage = Passage(
                kind="speech", author=1, title=strong("Brom"), text=text, only=only, channel=channel
            )
        draft.write(passage, told=False)


async def _timed(work: Callable[[], Awaitable[object]]) -> float:
    began = perf_counter()
    await work()
    return 1000 * (perf_counter() - began)


async def _table(world: World, name: str) -> tuple[Club, int]:
    club = Club(world)
    club.channel = world.guild.create_text_channel(name)
    await club.open()
    return club, (await world.snapshot(club.channel)).session.id


async def _move(host: Host, session: int) -> None:
    """With its share of bringing the journal up to date, which the announcer does."""
    entry = (await host.amend(session, lambda draft: draft.make(GRANT))).entry
    if entry.revision % indexing.EVERY == 0:
        await indexing.catch_up(host, session)


async def _read(club: Club, command: str, **options: str) -> None:
    answer = answer_to(await club.slash(club.bob, command, **options))
    assert answer.embeds or options.get("words") == "unheardof", answer.content


async def _fill(world: World) -> tuple[Club, int]:
    club, session = await _table(world, "long")
    channels = [club.channel.id, *[(await world.thread(club.channel, private=n == 0)).id for n in range(3)]]
    for number in range(ENTRIES // CHAPTER):
        await world.amend(session, partial(_write_chapter, number=number, channels=channels))
    if postgres.SERVER:
        # Autovacuum does this within a minute, and no journal grows so long in less.
        await world.bot.database.read("ANALYZE")
    assert len(await world.host.store.journal.whole(session)) >= ENTRIES
    return club, session


async def _reading(club: Club) -> bool:
    readings = {
        "Search, a word in nearly every entry": ("journal search", {"words": "the"}),
        "Search, two common words": ("journal search", {"words": f"{WORDS[3]} {WORDS[8]}"}),
        "Search, a rare word": ("journal search", {"words": WORDS[5000]}),
        "Search, a word that is not there": ("journal search", {"words": "unheardof"}),
        f"Recap of the present chapter, {CHAPTER} entries": ("journal recap", {}),
        "Recap since the start, a full file": ("journal recap", {"since": "start"}),
    }
    quick = True
    for name, (command, options) in readings.items():
        times = [await _timed(partial(_read, club, command, **options)) for _ in range(TRIES)]
        print(f"  {name}: median {median(times):.0f} ms, slowest {max(times):.0f} ms")
        quick &= median(times) < SLOWEST
    return quick


async def _measure(full: Path | str, empty: Path | str) -> bool:
    """The table with no journal has a database of its own, since all tables share the full-text index."""
    async with World(empty) as world:
        _, short = await _table(world, "short")
    async with World(full) as world:
        club, long = await _fill(world)
        quick, now = await _reading(club), world.now
    async with Database(full) as one, Database(empty) as other:
        tables = [(new_host(one, lambda: now), long), (new_host(other, lambda: now), short)]
        times = [[await _timed(partial(_move, *table)) for table in tables] for _ in range(MOVES)]
    with_journal, without = map(mean, zip(*times, strict=True))
    ratio = with_journal / without
    print(f"  A move: {with_journal:.2f} ms, and {without:.2f} ms with no journal: {ratio:.2f} times")
    return quick and ratio <= DEAREST


def run() -> None:
    with installation() as full, installation() as empty:
        if not asyncio.run(_measure(full, empty)):
            raise SystemExit(f"A reading took {SLOWEST} ms, or a move over {DEAREST} times as long.")
