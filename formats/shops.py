"""Records as a shop."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from decks.content import LONGEST_NAME, Item, Shop, key_of
from decks.money import COINS, Currency, read_money
from engine.errors import Refusal
from engine.prose import aside, count, listing, shorten, strong
from formats.grid import skipped
from formats.kind import NAME, TEXT, Kind, find_names, note_columns, note_long_text, unbulleted
from formats.ranges import DICE
from formats.sheet import Layout, Line, Record, Sheet, quote, written_out

_UNLIMITED = ("", "-", "–", "—", "∞", "*", "unlimited", "infinite", "inf", "any", "n/a", "null")
_AMOUNT = r"[$€£¥]?[0-9](?:[0-9]|[.,][0-9])*+"
_COINS = rf"{_AMOUNT} ?(?i:[csegp]p)"
_PRICE = rf"(?i:free)|{_COINS}(?:,? {_COINS}){{0,4}}|{_AMOUNT}(?: ?(?:[$€£¥]|[^\W\d]+(?: (?i:pieces?))?))?"
_ENTRY = re.compile(
    r"(?:(?P<before>[0-9]+) ?[x×] )?(?P<name>.*?[^\s.,:;…–—=-])[ .,:;…–—=-]*[ :…]"
    rf"\(?(?P<price>{_PRICE})[.)]?(?: [0-9½¼/.]+ (?:lbs?|kg)\.?| [–—])?"
    r"(?:(?:,? (?:[x×] ?|\([x×]?)|, )(?P<stock>[0-9]+)(?: in stock| left)?\)?)?"
)
"""A name, a price, a weight as equipment lists print it, and a stock."""
_MONEY = re.compile(r"[$€£¥]|[0-9] ?(?:[csegp]p|gold|silver|copper|credits?|coins?)\b", re.IGNORECASE)
_WARES = re.compile("items?|goods|wares|products?", re.IGNORECASE)
_UNIT = re.compile(r"[(\[] ?(?:in )?([^()\[\]]+?) ?[)\]]|(?:\b|_)([csegp]p|gold)$", re.IGNORECASE)


def _from_list(lines: Sequence[Line]) -> Sheet:
    sheet, untaken = Sheet([]), []
    for line in lines:
        text = re.sub(r"\.{2,}", " ", unbulleted(line.cells[0]))
        if entry := _ENTRY.fullmatch(text[:300]):
            stock = entry["stock"] or entry["before"] or ""
            sheet.records.append(
                Record(line.place, {"name": entry["name"], "price": entry["price"], "stock": stock})
            )
        elif text.endswith(":") or (line is lines[0] and len(lines) > 1 and not re.search("[0-9]", text)):
            untaken.append(line)
        else:
            sheet.records.append(Record(line.place, {"name": text}))
    sheet.notes += skipped(untaken, "with no price")
    return sheet


def _guess(columns: Sequence[Sequence[str]]) -> Sequence[str] | None:
    priced = len(columns) in (2, 3) and all(re.fullmatch(_PRICE, cell[:80]) for cell in columns[1])
    return ("name", "price", "stock")[: len(columns)] if priced else None


def _unit(sheet: Sheet) -> str:
    """What a bare number counts, if the file says: 'Cost (sp)'."""
    found = _UNIT.search(sheet.headings.get("price", "")[:80])
    unit = sheet.settings.get("currency") or (found and (found[1] or found[2])) or ""
    return "" if unit.casefold() in ("each", "per item", "required") else unit


def _price(record: Record, unit: str) -> tuple[int, Currency | None]:
    name, text = record.name(), written_out(record["price"].rstrip("*†‡"))
    if not text:
        raise record.fault(f"{quote(name)} has no price. Give it one, like 5 gp, or 0 if it is free.")
    try:
        amount, currency = read_money(text)
        return read_money(f"{text} {unit}") if unit and amount and currency is None else (amount, currency)
    except Refusal as refusal:
        raise record.fault(f"the price {refusal}") from refusal


def _is_bare(record: Record) -> bool:
    cells = [*record.others.values(), *(cell for column, cell in record.values.items() if column != "name")]
    return bool(record["name"]) and all(cell in ("", "-", "–", "—") for cell in cells)


def _take_categories(sheet: Sheet) -> dict[str, str]:
    """Takes out the rows that only head a group, and gives the group of each other row, by its place.

    One such row in the middle of names and prices alone is more likely a price that was forgotten.
    """
    records = sheet.records
    priced = [at for at, record in enumerate(records) if record["price"] and not _is_bare(record)]
    bare = {at for at, record in enumerate(records[: max(priced, default=0)]) if _is_bare(record)}
    wide = all(records[at].others or records[at]["text"] for at in priced)
    if not (wide or 0 in bare or len(bare) > 1):
        bare = {at for at in bare if records[at]["name"].isupper() or records[at]["name"].endswith(":")}
    groups, group = {}, ""
    for at, record in enumerate(records):
        groups[record.place] = group = record["name"].rstrip(":") if at in bare else group
    if bare:
        names = listing(quote(records[at]["name"]) for at in sorted(bare)[:10])
        sheet.notes.append(f"I took {count(len(bare), 'row')} with no price to head categories: {names}.")
    sheet.records = [record for at, record in enumerate(records) if at not in bare]
    return groups


def _item(record: Record, price: int, its: Currency | None, currency: Currency) -> Item:
    if its is None and price and currency == COINS:
        raise record.fault(f"the price {quote(record['price'])} names no coin. Add cp, sp, gp or pp.")
    if its is not None and not currency.matches(its):
        raise record.fault(f"the price {quote(record['price'])} is not in {currency.name}. Use one currency.")
    stock = None if record["stock"].casefold() in _UNLIMITED else record.number("stock", 0)
    return Item(record.name(), price, stock, record.text())


def _build(name: str, sheet: Sheet) -> Shop:
    find_names(sheet)
    sheet.require("price")
    groups, unit = _take_categories(sheet), _unit(sheet)
    prices = sheet.each(lambda record: _price(record, unit))
    currency = next((currency for _, (_, currency) in prices if currency is not None), Currency(""))
    items: dict[str, tuple[Item, Record]] = {}
    for record, (price, its) in prices:
        with sheet.row():
            item, group = _item(record, price, its, currency), groups[record.place]
            if (same := items.get(key_of(item.name))) and group and groups[same[1].place] != group:
                item = replace(item, name=record.within(f"{item.name} ({group})", "name", LONGEST_NAME))
            _, first = items.setdefault(key_of(item.name), (item, record))
            if first is not record:
                raise record.fault(f"{quote(item.name)} is already on {first.place}. Rename or delete one.")
    if not items:
        raise sheet.faults[0]
    if (heading := sheet.headings.get("stock", "")).lower() in ("quantity", "amount", "count"):
        sheet.notes.append(f"I took {quote(heading)} to be the stock. If it is a pack's size, head it Pack.")
    note_long_text(sheet, (item.text for item, _ in items.values()))
    note_columns(sheet, "Left out these columns")
    return Shop(name, tuple(item for item, _ in items.values()), currency)


def _suits(sheet: Sheet) -> bool:
    """A card's cost is a bare number, or is in mana. Costs beside dice are a roll table's."""
    if any(DICE.fullmatch(heading) for heading in sheet.order[:1]):
        return False
    if "price" in sheet.headings.get("price", "").lower() or _unit(sheet):
        return True
    if "price" in sheet.headings and _WARES.fullmatch(sheet.headings.get("name", "")):
        return True
    money = sum(bool(_MONEY.search(record["price"])) for record in sheet.records)
    return 2 * money > len(sheet.records)


def _rows(shop: Shop) -> Iterator[Sequence[str]]:
    yield "Name", "Price", "Stock", "Text"
    for item in shop.items:
        yield (
            item.name,
            shop.currency.show(item.price),
            "" if item.stock is None else str(item.stock),
            item.text,
        )


def _lines(shop: Shop) -> Iterator[str]:
    for item in shop.items:
        stock = "" if item.stock is None else f", {item.stock} in stock"
        about = aside(shorten(" ".join(item.text.split()), 80))
        yield f"{strong(item.name)} {shop.currency.show(item.price)}{stock} {about}"


def _data(shop: Shop) -> dict[str, object]:
    show = shop.currency.show
    return {
        "items": [
            {"name": i.name, "price": show(i.price), "stock": i.stock, "text": i.text} for i in shop.items
        ]
    }


_LAYOUT = Layout(
    columns={
        "name": f"{NAME} products?(name)?|goods|wares",
        "price": "(item|unit|buy)?price(in)?([csegp]p|gold|each)? (item|unit)?cost(in)?([csegp]p|gold|each)?"
        " prices|costs|value [csegp]p|gold preis|prix|precio|prezzo",
        "stock": "stock instock|stock(count|level|qty) qty|quantity(instock|available)?"
        " count available|amount|supply",
        "text": TEXT,
    },
    main="name",
    pair=("name", "price"),
    example="Name, Price and Stock",
    from_list=_from_list,
    guess=_guess,
)
SHOP = Kind(
    content=Shop,
    layout=_LAYOUT,
    build=_build,
    rows=_rows,
    lines=_lines,
    data=_data,
    sample="Torch 1 cp\nRope 1 gp 5 sp\nLongsword 15 gp x2",
    next_step="Open it with /gm shop open.",
    suits=_suits,
)
