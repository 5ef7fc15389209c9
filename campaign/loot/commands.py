"""Orders for a campaign's magic items."""

import re
from collections.abc import Iterable, Mapping, Sequence

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import EVERYBODY, TableReader
from campaign.core.content import face_of
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from campaign.creatures.state import Character
from campaign.loot import attunement, awards, loadouts, terms, trades
from campaign.loot.ledger import Ledger
from campaign.loot.state import Offer, Profile
from decks.content import Deck
from decks.loot import MOST_HELD, Category, ItemSet, LevelTable, Limit
from engine import codec
from engine.errors import Refusal, Stale
from engine.prose import one_line

_LIMIT = re.compile(r"([0-9]{1,3})\b[ ,(]*(.*?)(?: only)?\)?", re.IGNORECASE)


def named(table: TableReader, items: Iterable[str]) -> dict[str, str]:
    return {item: table.content.item(item).name for item in items}


def owned(table: TableReader, number: int, typed: str, first: Iterable[str] = ()) -> str:
    """Of several copies, one among `first` is taken if there is one."""
    sheet = table.sheet_of(number)
    items = named(table, (*(item for item in first if item in sheet.owned), *sheet.owned))
    name = naming.pick(typed, {name: name for name in items.values()}, f"{sheet.name} has no magic item")
    return next(item for item in items if items[item] == name)


def items_and_rarities(table: TableReader) -> list[str]:
    return [*ledger_of(table).rarities, *(item.name for item in ledger_of(table).item_set.items)]


def item_or_rarity(table: TableReader, typed: str) -> str:
    names = {name: name for name in items_and_rarities(table)}
    return naming.pick(typed, names, "This campaign has no item or rarity")


def read_limit(table: TableReader, typed: str) -> Limit | None:
    """'2', '1 Arcane' or '1 Light or Hide, Martial'. None for 'any'. A tag must be one that an item has."""
    if typed.strip().casefold() == "any":
        return None
    parts = _LIMIT.fullmatch(typed.strip())
    if parts is None or int(parts[1]) > MOST_HELD:
        raise Refusal(f"Write a limit like 2, 1 Arcane, 1 Light or Hide, or any. The most is {MOST_HELD}.")
    tags = {tag: tag for item in ledger_of(table).item_set.items for tag in (item.type, *item.tags)}

    def whole(word: str) -> str:
        if tag := naming.same(word, tags):
            return tag
        known = ", ".join(sorted(tags)[:40])
        raise Refusal(f'No item in this campaign has the tag "{one_line(word)}". The tags are {known}.')

    needs = filter(str.strip, re.split(r",|\band\b", parts[2]))
    return Limit(int(parts[1]), tuple(tuple(map(whole, re.split(r"/|\bor\b", need))) for need in needs))


def _adventures(table: TableReader) -> list[Name]:
    return [awards.DUNGEON_CRAWL, *(name for each in table.view.characters.values() for name in each.paid)]


def _adventure(table: OrderBuilder, typed: str) -> Name:
    """A slip must not make an adventure pay twice."""
    return table.name(naming.meant(typed, adventure_names(table), "adventure"), _adventures(table))


def _party(table: TableReader, typed: str | None) -> tuple[int, ...]:
    """In a co-operative game the GM plays too, so their character counts."""
    if typed and typed.strip().casefold() not in EVERYBODY:
        return table.party(typed)
    players = (player for seat, player in table.view.players.items() if table.session.seats[seat].user)
    party = tuple(player.character for player in players if player.here and player.character is not None)
    if not party:
        raise Refusal("Nobody here has a character yet. Players make one with /character new.")
    return party


def loadout_token(sheet: Character, chosen: Sequence[str]) -> str:
    """A bit for each item, after a digest of the list that the bits refer to."""
    bits = sum(1 << place for place, item in enumerate(sheet.owned) if item in chosen)
    return f"{codec.content_hash(codec.encode(sheet.owned))[:6]}{bits:x}"


def loadout_of(sheet: Character, token: str) -> list[str]:
    bits = int(token[6:], 16) if re.fullmatch("[0-9a-f]{7,40}", token) else 0
    chosen = [item for place, item in enumerate(sheet.owned) if bits >> place & 1]
    if loadout_token(sheet, chosen) != token:
        raise Stale("That character's items have changed. Use /loot equip again.")
    return chosen


def _ready_first(table: TableReader, sheet: Character) -> list[str]:
    """Of two copies, the one that can be used."""
    at_hand = map(face_of, (*table.view.me.hand, *table.view.face_up))
    ready = sheet.game.brought if sheet.game else sheet.kept
    return [item for item in (*at_hand, *ready) if item not in sheet.depleted]


def adventure_names(table: TableReader) -> Iterable[str]:
    return map(table.text, _adventures(table))


def item_names(table: TableReader) -> dict[str, str]:
    return {item.name: item.name for item in ledger_of(table).item_set.items}


def award(
    table: OrderBuilder, adventure: str, level: int, to: str | None, xp: int, failed: bool
) -> TableOrder:
    table.require_gm()
    return awards.Award(_adventure(table, adventure), level, _party(table, to), xp, failed)


def grant(table: OrderBuilder, to: str, item: str) -> TableOrder:
    table.require_gm()
    return awards.GrantMagic(table.character(to), item_or_rarity(table, item))


def correct(
    table: OrderBuilder, character: str, xp: int | None, adventure: str | None, paid: bool, level: int | None
) -> TableOrder:
    table.require_gm()
    number = table.character(character)
    if xp is not None and not adventure:
        return awards.CorrectXp(number, xp)
    if xp is not None or not adventure:
        raise Refusal("Give either xp or an adventure.")
    name = _adventure(table, adventure)
    if name == awards.DUNGEON_CRAWL and level is None:
        raise Refusal(f"{name} pays once at each level, so say which level.")
    return awards.CorrectAward(number, name, paid, level or 1)


def equip(table: OrderBuilder, character: int, token: str) -> TableOrder:
    return loadouts.Equip(character, tuple(loadout_of(table.own_sheet(character), token)))


def use(table: OrderBuilder, character: str | None, item: str) -> TableOrder:
    number = table.character(character)
    return loadouts.UseItem(number, owned(table, number, item, _ready_first(table, table.sheet_of(number))))


def end_game(table: OrderBuilder, character: str | None) -> TableOrder:
    everybody = table.characters(own=not table.view.me.gm)
    return loadouts.EndGame((table.character(character),) if character else tuple(everybody))


def remove(table: OrderBuilder, character: str | None, item: str) -> TableOrder:
    number = table.character(character)
    return attunement.ReturnItem(number, owned(table, number, item, table.sheet_of(number).spare))


def offer_trade(table: OrderBuilder, to: str, item: str, wanted: str | None) -> TableOrder:
    giver, taker = table.character(), table.character(to)
    table.require_present(table.sheet_of(taker).seat)
    theirs = owned(table, taker, wanted) if wanted else None
    return trades.OfferTrade(table.ticket, Offer(giver, taker, owned(table, giver, item), theirs))


def set_up(
    table: OrderBuilder, items: ItemSet | None, levels: LevelTable | None, trading: bool | None
) -> TableOrder:
    return terms.SetUpLoot(table.key(items), table.key(levels), trading)


def set_profile(
    table: OrderBuilder,
    race: str,
    calling: str,
    typed: Mapping[Category, str | None],
    pack: Deck | str | None,
) -> TableOrder:
    """A limit or a pack that is None stays as it was. A pack that is text means none."""
    old = ledger_of(table).profile(*race_and_class(table, race, calling))
    asked = {kind: read_limit(table, text) if text else old.limits.get(kind) for kind, text in typed.items()}
    limits = {category: limit for category, limit in asked.items() if limit}
    base = table.key(pack) if isinstance(pack, Deck) else "" if pack else old.pack
    return terms.SetProfile(Profile(old.race, old.calling, limits, base))


def ledger_of(table: TableReader) -> Ledger:
    return Ledger(table.content, table.view.terms)


def kinds_of_character(table: TableReader) -> list[Profile]:
    profiles = ledger_of(table).profiles if table.view.system is None or table.game.loadouts else []
    return [*profiles, *(Profile(each.race, each.calling) for each in table.view.characters.values())]


def race_and_class(table: OrderBuilder, race: str | None, calling: str | None) -> tuple[str, str]:
    """Each as a name, or empty if it was left out."""

    def named(typed: str | None, names: Iterable[Name], noun: str) -> str:
        known = [*filter(None, names)]
        return (
            table.name(naming.meant(typed, map(table.text, known), noun, slips_only=True), known)
            if typed
            else ""
        )

    kinds = kinds_of_character(table)
    return named(race, (k.race for k in kinds), "race"), named(calling, (k.calling for k in kinds), "class")
