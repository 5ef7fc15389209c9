"""From typed names to magic items and limits."""

import re
from collections.abc import Iterable

import discord

from cogs import markup
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Seen
from cogs.open.naming import Choices
from decks.loot import MOST_HELD, Limit
from engine.errors import Refusal
from engine.prose import one_line, who
from games.open.state import Character

ITEM_OR_RARITY = "An item, or a rarity to draw from"

_LIMIT = re.compile(r"([0-9]{1,3})\b[ ,(]*(.*?)(?: only)?\)?", re.IGNORECASE)


def sheet_of(seen: Seen, number: int) -> Character:
    if number not in seen.view.characters:
        raise Refusal("That character is no longer at this table.")
    return seen.view.characters[number]


def named(seen: Seen, items: Iterable[str]) -> dict[str, str]:
    return {item: seen.kit.item(item).name for item in items}


def owned(seen: Seen, number: int, typed: str, first: Iterable[str] = ()) -> str:
    """Of several copies, one among `first` is taken if there is one."""
    sheet = sheet_of(seen, number)
    items = named(seen, (*(item for item in first if item in sheet.owned), *sheet.owned))
    name = naming.pick(typed, {name: name for name in items.values()}, f"{sheet.name} has no magic item")
    return next(item for item in items if items[item] == name)


def _decks_and_items(seen: Seen) -> list[str]:
    return [*seen.ledger.rarities, *(item.name for item in seen.ledger.item_set.items)]


def item_or_rarity(seen: Seen, typed: str) -> str:
    names = {name: name for name in _decks_and_items(seen)}
    return naming.pick(typed, names, "This campaign has no item or rarity")


async def in_the_decks(cog: TableCog, interaction: discord.Interaction, typed: str) -> Choices:
    seen = await cog.glance(interaction)
    return naming.offer(_decks_and_items(seen), typed) if seen else []


async def held_by(cog: TableCog, interaction: discord.Interaction, typed: str, option: str) -> Choices:
    """The items of the character that another option names, or else of the one being played."""
    if (seen := await cog.glance(interaction)) is None:
        return []
    try:
        sheet = sheet_of(seen, seen.character(getattr(interaction.namespace, option) or None))
    except Refusal:
        return []
    return naming.offer(named(seen, sheet.owned).values(), typed)


def read_limit(seen: Seen, typed: str) -> Limit | None:
    """'2', '1 Arcane' or '1 Light or Hide, Martial'. None for 'any'. A tag must be one that an item has."""
    if typed.strip().casefold() == "any":
        return None
    parts = _LIMIT.fullmatch(typed.strip())
    if parts is None or int(parts[1]) > MOST_HELD:
        raise Refusal(f"Write a limit like 2, 1 Arcane, 1 Light or Hide, or any. The most is {MOST_HELD}.")
    tags = {tag: tag for item in seen.ledger.item_set.items for tag in (item.type, *item.tags)}

    def whole(word: str) -> str:
        if tag := naming.same(word, tags):
            return tag
        known = ", ".join(sorted(tags)[:40])
        raise Refusal(f'No item in this campaign has the tag "{one_line(word)}". The tags are {known}.')

    needs = filter(str.strip, re.split(r",|\band\b", parts[2]))
    return Limit(int(parts[1]), tuple(tuple(map(whole, re.split(r"/|\bor\b", need))) for need in needs))


def own_sheet(seen: Seen, number: int) -> Character:
    """One that the person may act for."""
    sheet = sheet_of(seen, number)
    if sheet.seat != seen.view.seat and not seen.view.me.gm:
        raise Refusal(seen.spelt_out(f"{sheet.name} is played by {who(sheet.seat)}."))
    return sheet


def option(seen: Seen, item: str, value: str, mark: str | None = None) -> discord.SelectOption:
    face = seen.kit.item(item)
    label, about = (markup.label(text, (), markup.OPTION_TEXT) for text in (face.name, face.traits))
    return discord.SelectOption(label=label, value=value, description=about, emoji=mark)
