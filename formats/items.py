"""Records as a set of magic items."""

import re
from collections.abc import Iterator, Sequence
from string import capwords

import msgspec

from decks.content import LONGEST_NAME, key_of
from decks.loot import MOST_ITEMS, MOST_RARITIES, RARITIES, ItemSet, MagicItem, Use
from decks.names import near
from engine.prose import aside, listing, strong
from formats.headings import plain
from formats.kind import NAME, TEXT, Kind, find_names, note_columns, note_long_text
from formats.sheet import Fault, Layout, Record, Sheet, quote

MOST_TAGS = 12

_TYPES = ("Weapon", "Weapons", "Armor", "Armour", "Armors", "Armours", "Shield", "Shields")
_USES: dict[str, Use] = {
    **dict.fromkeys(("", "no", "none", "na", "permanent"), ""),
    **dict.fromkeys(("deplete", "depletes", "depleted"), "Deplete"),
    **dict.fromkeys(("consume", "consumes", "consumed", "consumable"), "Consume"),
}
_STARTS = "startsinplay"
_YES = ("yes", "y", "true", "t", "x", "1", "1.0", "on", "✓", "✔", "✅", "starts in play")
_NO = ("", "no", "n", "false", "f", "0", "0.0", "off", "-", "–", "—")


def _refuse_misspelling(record: Record, what: str, word: str, known: Sequence[str]) -> None:
    """New rarities and types are allowed, so a slip of the hand would pass for one."""
    if word not in known and (
        meant := [k for k in near(word, known, slips_only=True) if plain(k) != plain(word)]
    ):
        raise record.fault(f"the {what} {quote(word)} looks like a slip. Write {meant[0]}, or another word.")


def read_rarity(record: Record, text: str) -> str:
    """'very_rare' and 'VERY RARE' are Very Rare."""
    if not re.search(r"[^\W\d]", text):
        found = f"{quote(text)} is not a word" if text else "is missing"
        raise record.fault(f"the rarity {found}. Write {listing(RARITIES, 'or')}, or one of your own.")
    rarity = next((each for each in RARITIES if plain(each) == plain(text)), capwords(text))
    _refuse_misspelling(record, "rarity", rarity, RARITIES)
    return record.within(rarity, "rarity", LONGEST_NAME // 2)


def yes_or_no(record: Record, what: str, text: str) -> bool:
    if key_of(text) not in (*_YES, *_NO):
        raise record.fault(f"{what} is {quote(text)}. Write yes or no.")
    return key_of(text) in _YES


def _type(record: Record) -> tuple[str, list[str]]:
    """'Light Armor' and 'Armor (light)' are each Armor, with the tag Light."""
    outside, _, inside = record.within(record["type"], "type", LONGEST_NAME).partition("(")
    *before, last = capwords(outside.replace(",", " ")).split() or ["Miscellaneous"]
    _refuse_misspelling(record, "type", last, _TYPES)
    if last in _TYPES:
        return last.removesuffix("s"), [*before, *inside.strip(") ").split(",")]
    if before and before[0] in _TYPES and "," in outside:
        return before[0].removesuffix("s"), outside.split(",")[1:]
    return " ".join([*before, last]), inside.strip(") ").split(",")


def _needs_attunement(record: Record) -> bool:
    """Only a cell that says so frees an item from its slot. 'By a wizard' and a blank do not."""
    return key_of(record["attunement"]) not in (*filter(None, _NO), "none", "not required")


def _item(record: Record) -> MagicItem:
    name, rarity, (kind, words) = record.name(), read_rarity(record, record["rarity"]), _type(record)
    for word in re.split("[,;/]", record["use"]):
        if plain(word) not in (*_USES, _STARTS):
            raise record.fault(
                f"the use {quote(word)} is unknown. Write Deplete or Consume, or leave it blank."
            )
    words += re.split("[,;/|·\n]", f"{record.text('tags')},{record['use']}")
    uses = {_USES.get(plain(word), "") for word in words} - {""}
    if len(uses) > 1:
        raise record.fault(f"{quote(name)} has both Deplete and Consume. Keep one.")
    starts = yes_or_no(record, "Starts in Play", record["starts"]) or _STARTS in map(plain, words)
    named = (capwords(word) for word in words if plain(word) not in (*_USES, _STARTS))
    tags = tuple(dict.fromkeys(record.within(tag, "tag", LONGEST_NAME // 2) for tag in named))
    if len(tags) > MOST_TAGS:
        raise record.fault(f"{quote(name)} has more than {MOST_TAGS} tags, which is the limit.")
    use: Use = uses.pop() if uses else ""
    count = record.number("count", 1)
    return MagicItem(name, rarity, kind, tags, use, starts, record.text(), count, _needs_attunement(record))


def _build(name: str, sheet: Sheet) -> ItemSet:
    find_names(sheet)
    sheet.require("rarity")
    items: list[MagicItem] = []
    seen: dict[str, Record] = {}
    size, none = 0, []
    for record, item in sheet.each(_item):
        if (first := seen.setdefault(key_of(item.name), record)) is not record:
            advice = "Give it a Count, or rename one."
            sheet.faults.append(record.fault(f"{quote(item.name)} is already on {first.place}. {advice}"))
            continue
        if (size := size + item.count) > MOST_ITEMS:
            raise record.fault(f"this takes the set over the limit of {MOST_ITEMS:,} items.")
        if item.count:
            items.append(item)
        else:
            none.append(record.place)
    if not items:
        raise Fault("", "every count is 0, so the set would be empty.")
    rarities = dict.fromkeys(item.rarity for item in items)
    if len(rarities) > MOST_RARITIES:
        raise Fault("", f"it has more than {MOST_RARITIES} rarities, which is the limit.")
    if added := [quote(rarity) for rarity in rarities if rarity not in RARITIES]:
        sheet.notes.append(f"New rarities, awarded only by a level table that names them: {listing(added)}.")
    if not any(record["type"] for record in sheet.records):
        sheet.notes.append("No item has a Type, so all are miscellaneous.")
    if none:
        sheet.notes.append(f"Left out the items whose count is 0, from {none[0]}.")
    note_long_text(sheet, (item.text for item in items))
    note_columns(sheet, "Left out these columns")
    return ItemSet(name, tuple(items))


def _suits(sheet: Sheet) -> bool:
    """Trading cards have rarities too, but are not armor, wands or wondrous items."""
    types = " ".join(record["type"] for record in sheet.records).lower()
    magic = re.search("weapon|armou?r|shield|wondrous|wand|potion|ring|miscellaneous", types)
    return "rarity" in sheet.headings and bool(magic or not types.strip())


def _rows(items: ItemSet) -> Iterator[Sequence[str]]:
    yield "Name", "Rarity", "Type", "Tags", "Use", "Starts in Play", "Count", "Text", "Attunement"
    for item in items.items:
        tags, starts = ", ".join(item.tags), "yes" * item.starts_in_play
        slot = "yes" if item.attunement else "no"
        yield item.name, item.rarity, item.type, tags, item.use, starts, str(item.count), item.text, slot


def _lines(items: ItemSet) -> Iterator[str]:
    return (f"{item.count} × {strong(item.name)} {aside(item.traits)}" for item in items.items)


def _data(items: ItemSet) -> dict[str, object]:
    return {"items": [msgspec.structs.asdict(item) for item in items.items]}


_LAYOUT = Layout(
    columns={
        "name": f"{NAME} magicitems?(name)?",
        "rarity": "(item|card)?rarity tier",
        "type": "(item|card)?type kind|category equipmentcategory",
        "tags": "(item|card)?tags? keywords?|traits?|restrictions?|properties",
        "use": "(item|card)?use usage|onuse|whenused",
        "starts": f"{_STARTS} startinplay|inplay|starts",
        "attunement": "(requires?|needs?|req)?attune(ment)?(required)?",
        "count": "count (card|item|total)?(count|copies|qty|quantity|amount)",
        "text": f"{TEXT} effects?",
    },
    main="name",
    pair=("name", "rarity"),
    example="Name, Rarity and Type",
)
_SAMPLE = "Name, Rarity, Type, Tags, Use\nAsh Staff, Rare, Weapon, Arcane, Deplete"
ITEMS = Kind(
    content=ItemSet,
    layout=_LAYOUT,
    build=_build,
    rows=_rows,
    lines=_lines,
    data=_data,
    sample=_SAMPLE,
    short="items",
    next_step="Use it with /loot setup.",
    suits=_suits,
)
