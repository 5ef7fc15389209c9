"""Dice systems and custom dice, as a kind of library content."""

import re
from collections.abc import Iterator

from decks.dice import systems
from engine.dice import Systems, check
from engine.dice.odds import odds
from engine.dice.odds.report import summary
from engine.prose import code, listing, strong
from formats.dice_files import DiceSystem, read_system
from formats.kind import DocumentKind, Reading
from services.content.library import Library


async def systems_in(library: Library, guild: int | None) -> Systems:
    """The server's own systems, then the built-in ones."""
    found = [
        await library.get(guild, DiceSystem, entry.name) for entry in await library.entries(guild, DiceSystem)
    ]
    return systems().with_own(each.system for each in found if each)


def _parse(text: str, name: str) -> Reading[DiceSystem]:
    content = read_system(text)
    system = content.system
    notes = [f"In this server, it takes the place of {strong(title)}." for title in content.hides()]
    command = check(system.examples[0], {}, Systems([system]))
    notes.append(" ".join((f"{code(system.examples[0])}:", *summary(command, odds(command))[:12])))
    return Reading(content, notes)


def _lines(content: DiceSystem) -> Iterator[str]:
    system = content.system
    yield f"{strong(system.title)}: {listing(map(code, system.examples), 'or')}"
    yield from (f"• {outcome.name}" for outcome in system.outcomes)


KIND = DocumentKind(
    content=DiceSystem,
    parse=_parse,
    recognise=lambda text: re.search(r"(?m)^spellings *:|^die *:(?s:.*)^faces *:", text) is not None,
    write=lambda content: content.source,
    lines=_lines,
    data=lambda content: {
        "name": content.name,
        "examples": content.system.examples,
        "outcomes": [outcome.name for outcome in content.system.outcomes],
    },
    sample="die: weather\nfaces: [Sun, Sun, Cloud, Cloud, Rain, Storm]",
    short="system",
    next_step="Roll it with /roll, or post its buttons with /roll tray.",
)
