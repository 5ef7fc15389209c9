"""`/gm grant`: money that may be rolled, and items that may be magic, for characters or the stash."""

import re
from collections import Counter
from collections.abc import Iterator

from campaign.commands import naming
from campaign.commands.builder import OrderBuilder, checked_dice
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import LARGEST, Money, Name
from campaign.inventory.commands.transfers import known_items
from campaign.inventory.granting import Coins, Grant
from campaign.inventory.inventory import MOST_MAGIC
from campaign.loot.commands import ledger_of
from decks.content import LONGEST_NAME
from decks.money import COINS, read_money
from decks.names import near
from engine.errors import Refusal
from engine.prose import code, one_line, strong

_ROLLED = re.compile(
    r"\(?(\d{0,3}d\d{1,4}(?: ?[+-] ?\d{1,6}(?![\d ]*d\d))?)\)?(?: ?[x×*] ?(\d{1,3}(?:,\d{3})+|\d{1,9}))?",
    re.IGNORECASE,
)
_COINS = {"gp": "gold", "sp": "silver", "cp": "copper", "pp": "platinum", "ep": "electrum"}


def _refuse_slip(table: TableReader, amount: str, typed: str) -> None:
    """`100 glod` and `50g` are coins gone wrong, and not new currencies."""
    named = read_money(amount)[1]
    if named is None or named == COINS or named.matches(table.currency):
        return
    word = named.name.casefold()
    for unit, full in {table.currency.name: table.currency.name.casefold(), **_COINS}.items():
        slip = len(full) > 3 and near(full, word.split()[:1], slips_only=True)
        if (
            full
            and word.isalpha()
            and (slip or (len(word) < 4 and full.startswith(word)) or word == unit[::-1])
        ):
            meant = one_line(typed).replace(named.name, f" {unit}").replace("  ", " ")
            raise Refusal(
                f"Did you mean {code(meant)}? Nothing was granted. To make {strong(named.name)} this table's"
                f" currency, put the amount in quotes: {code(naming.in_quotes(typed))}."
            )


def _money(table: OrderBuilder, typed: str) -> tuple[Money, tuple[Coins, ...]]:
    """'25 gp', '2d6x10 gp', or several such with commas between."""
    words, insists = naming.unquoted(typed)
    if words.startswith("-"):
        raise Refusal("To take money away, leave out the minus and set take to True.")
    terms = re.split(r", |;| and | \+ (?=\d*d\d)", words) if _ROLLED.search(words) else [words]
    if len(terms) > 10:
        raise Refusal("That is more than 10 amounts. Grant some of them first.")
    amounts, coins = list[Money](), list[Coins]()
    for term in terms:
        rolled = _ROLLED.search(term)
        plain = term.replace(rolled[0], "1", 1) if rolled else term
        if rolled and not re.fullmatch(r"\D*1\D*", plain):
            raise Refusal(f"Write rolled money like {code('2d6x10 gp')}, with commas between amounts.")
        if not insists:
            _refuse_slip(table, plain, words)
        money = table.money(plain)
        amounts.append(Money(0, money.currency) if rolled else money)
        if rolled:
            dice = f"({rolled[1]})" if rolled[2] and re.search("[+-]", rolled[1]) else rolled[1]
            times = f"*{rolled[2].replace(',', '')}" if rolled[2] else ""
            coins.append(Coins(checked_dice(dice + times, {}), money.amount))
    if len({each.currency for each in amounts}) > 1:
        raise Refusal("Those amounts are in different currencies. A table has one.")
    return Money(sum(each.amount for each in amounts), amounts[0].currency), tuple(coins)


def _listed(typed: str, known: dict[str, str]) -> Iterator[tuple[str, int]]:
    """A hoard's '3 garnets, Rope'. Commas inside quotes or a known name are part of the name."""
    for part in [typed] if naming.same(typed, known) else re.findall(r'(?:["“][^"“”]*["”]|[^,])+', typed):
        found = re.fullmatch(r"\s*([1-9]\d{0,5})(?: ?[x×])? (?!f(?:ee|oo)?t\b|[csegp]p\b)(.+)", part)
        if found and not naming.same(part, known):
            yield found[2], int(found[1])
        elif part.strip():
            yield part, 1


def grant(
    table: OrderBuilder, to: str, money: str | None, item: str | None, count: int, take: bool
) -> TableOrder:
    table.require_gm()
    hoard = is_stash(table, to)
    paid, coins = _money(table, money) if money else (None, ())
    plain = table.labelled(known_items(table))
    magic = {each.name: each.name for each in ledger_of(table).item_set.items}
    items, wonders = Counter[Name](), Counter[str]()
    for typed, number in _listed(item, plain | magic) if item and hoard else [(item, 1)] if item else ():
        if len(typed.strip()) > LONGEST_NAME:
            raise Refusal(f"An item's name can have {LONGEST_NAME} characters at most.")
        if naming.same(typed, plain) is None and (name := naming.same(typed, magic)):
            wonders[name] += number * count
            continue
        meant = naming.meant(typed, plain.values(), "item")
        if naming.same(meant, plain) is None:
            naming.meant(typed, magic, "item", slips_only=" " not in typed.strip())
        items[table.name(meant, plain)] += number * count
    if wonders.total() > MOST_MAGIC or items.total() > LARGEST:
        raise Refusal("That is too many at once. Grant fewer.")
    return Grant((None,) if hoard else table.party(to), paid, coins, {**items}, (*wonders.elements(),), take)


def is_stash(table: TableReader, typed: str) -> bool:
    named = naming.same(typed, table.characters()) is not None
    return not named and typed.strip().casefold().removeprefix("the ") in ("stash", "hoard")
