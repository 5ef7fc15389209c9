"""Records as a level table: for each level its XP, its awards and its attunement limits."""

import re
from collections.abc import Iterator, Sequence

import msgspec

from decks.loot import (
    MOST_DRAWN,
    MOST_HELD,
    MOST_LEVELS,
    MOST_RARITIES,
    MOST_XP,
    RARITIES,
    Level,
    LevelTable,
    by_rarity,
)
from formats.headings import plain
from formats.items import read_rarity, yes_or_no
from formats.kind import Kind, note_columns
from formats.sheet import Fault, Layout, Record, Sheet, quote, whole_number

_NOTHING = ("", "none", "nothing", "-", "–", "—")
_SO_MANY = re.compile(r"([0-9]{1,4}) ?(?:[x×] )?([^\W\d][^0-9]*)")


def _by_rarity(record: Record, column: str, most: int, known: Sequence[str]) -> dict[str, int]:
    text, found = record.text(column).replace("*", ""), dict[str, int]()
    for part in () if text.casefold() in _NOTHING else re.split("[,;+&\n]| and ", text):
        if not (term := _SO_MANY.fullmatch(part.strip())):
            raise record.fault(f"the {column} {quote(text)} cannot be read. Write it like 1 Common, 2 Rare.")
        word = re.sub(r" (?:magic )?items?$", "", term[2], flags=re.IGNORECASE)
        rarity = next((each for each in known if plain(word) in (plain(each), plain(f"{each}s"))), None)
        if rarity is None:
            raise record.fault(
                f"{quote(word)} is not one of the rarities. Correct it, or list them all, lowest first,"
                " in a column headed Rarities."
            )
        found[rarity] = found.get(rarity, 0) + int(term[1])
        if found[rarity] > most:
            raise record.fault(f"the {column} {quote(text)} is over the limit of {most} for one rarity.")
    return found


def _level(record: Record, number: int, before: Level | None, rarities: Sequence[str]) -> Level:
    if record["level"] and record.number("level", number) != number:
        raise record.fault(f"level {number} should come here. List the levels in order, from 1.")
    xp = record.number("xp", -1 if before else 0)
    if not (before.xp < xp <= MOST_XP if before else xp == 0):
        wanted = f"more XP than {before.xp:,}, and {MOST_XP:,} at most" if before else "0 XP"
        raise record.fault(f"level {number} needs {wanted}. Give the total that reaches it.")
    awards = {r: n for r, n in _by_rarity(record, "awards", MOST_DRAWN, rarities).items() if n}
    shared = whole_number(record["attunement"])
    if (shared or 0) > MOST_HELD:
        raise record.fault(f"the attunement is over the limit of {MOST_HELD}.")
    return Level(
        xp, awards, _by_rarity(record, "attunement", MOST_HELD, rarities) if shared is None else shared
    )


def _setting(sheet: Sheet, column: str) -> tuple[Record, str]:
    """What holds for the whole table is written in any one row, or beside the list in YAML."""
    filled = [record for record in sheet.records if record[column]]
    if other := next((record for record in filled if record[column] != filled[0][column]), None):
        raise other.fault(f"{column.title()} differs from {filled[0].place}. Fill it in on one row only.")
    return (filled[0], filled[0].text(column)) if filled else (Record("", {}), sheet.settings.get(column, ""))


def _build(name: str, sheet: Sheet) -> LevelTable:
    if len(sheet.records) > MOST_LEVELS:
        raise Fault("", f"it has more than {MOST_LEVELS} levels, which is the limit.")
    for column in ("xp", "awards", "attunement"):
        sheet.require(column)
    if not sheet.headings:
        raise Fault("", f"it has no headings. Head the columns {_LAYOUT.example}.")
    record, text = _setting(sheet, "rarities")
    rarities = (
        tuple(read_rarity(record, word.strip()) for word in re.split("[,;<\n]", text) if word) or RARITIES
    )
    if len(set(rarities)) < len(rarities) or len(rarities) > MOST_RARITIES:
        raise record.fault(f"list each rarity once, and {MOST_RARITIES} at most.")
    levels: list[Level] = []
    for number, row in enumerate(sheet.records, 1):
        levels.append(_level(row, number, levels[-1] if levels else None, rarities))
        if isinstance(levels[-1].slots, int) != isinstance(levels[0].slots, int):
            raise row.fault("attunement is one number at one level, and by rarity at another. Use one way.")
    record, text = _setting(sheet, "carry")
    if not any(level.awards for level in levels):
        sheet.notes.append("No level has Awards, so adventures will pay XP alone.")
    if all(level.slots == {} for level in levels):
        sheet.notes.append("No level has Attunement, so there will be no limit.")
    note_columns(sheet, "Left out these columns")
    return LevelTable(name, tuple(levels), rarities, yes_or_no(record, "Carry", text))


def _rows(table: LevelTable) -> Iterator[Sequence[str]]:
    yield "Level", "XP", "Awards", "Attunement", "Rarities", "Carry"
    whole = (", ".join(table.rarities), "yes" if table.carry else "no")
    for number, level in enumerate(table.levels, 1):
        cells = (str(number), str(level.xp), by_rarity(level.awards), by_rarity(level.slots))
        yield *cells, *(whole if number == 1 else ("", ""))


def _lines(table: LevelTable) -> Iterator[str]:
    yield f"Rarities: {', '.join(table.rarities)}"
    yield from table.lines


def _data(table: LevelTable) -> dict[str, object]:
    levels = [msgspec.structs.asdict(level) for level in table.levels]
    return {"levels": levels, "rarities": table.rarities, "carry": table.carry}


_LAYOUT = Layout(
    columns={
        "level": "(character|adventure)?(level|lvl)",
        "xp": "(total)?(xp|exp|experience)(points|needed|required|toreach(it)?)?",
        "awards": "awards? drawn(byadventurelevel)?|draws?|rewards?|pays",
        "attunement": "attunement(limits?|slots)? attuned(atmost)?(bycharacterlevel)?|attunes|slots",
        "rarities": "rarities",
        "carry": "carry(unattuned)?",
    },
    main="level",
    pair=("level", "xp"),
    example="Level, XP, Awards and Attunement",
)
_SAMPLE = "Level; XP; Awards; Attunement\n1; 0; 1 Common; 2 Uncommon\n2; 10; 1 Rare; 2 Uncommon, 1 Rare"
LEVELS = Kind(
    content=LevelTable,
    layout=_LAYOUT,
    build=_build,
    rows=_rows,
    lines=_lines,
    data=_data,
    sample=_SAMPLE,
    short="levels",
    next_step="Use it with /loot setup.",
    suits=lambda sheet: {"xp", "awards"} <= set(sheet.headings),
)
