"""Processor time for an order at an open table, from loading its state to encoding the next."""

from time import process_time

from msgspec import Raw

from campaign.cards.dealing import AddDeck, Draw
from campaign.characters.sheets import NewCharacter
from campaign.core.content import TableContent, key_for
from campaign.core.orders import TableOrder
from campaign.roll_tables.orders import RollOnTable
from campaign.rules import OpenTable
from campaign.shops.keeping import OpenShop
from campaign.shops.purchases import Buy
from decks.content import MOST_ROWS, Card, Deck, Item, RollTable, Row, Shop
from engine import codec
from engine.chance import Chance
from engine.contract import Setup
from engine.hosting.match import Command, Match
from engine.prose import strong

TIMES = 30


def _make(rules: OpenTable, saved: bytes, order: TableOrder) -> bytes:
    match = Match(rules, codec.load_state(rules, saved, rules.version), Chance.fresh())
    match.make(Command(0, Raw(codec.encode(order))))
    return codec.encode(match.state)


def run() -> None:
    for size in (50, MOST_ROWS):
        numbers = range(1, size + 1)
        deck = Deck("Deck", tuple(Card(f"Card {n}") for n in numbers))
        table = RollTable("Table", f"1d{size}", tuple(Row(n, n, f"Row {n}") for n in numbers))
        shop = Shop("Shop", tuple(Item(f"Item {n}", 0) for n in numbers))
        rules = OpenTable(OpenTable.standard_content().joined(TableContent.of([deck, table, shop])))
        saved = codec.encode(Match.start(rules, Setup(1), Chance.fresh())[0].state)
        for order in (
            NewCharacter(strong("Ann")),
            OpenShop(strong("Shop"), key_for(shop)),
            AddDeck(key_for(deck)),
        ):
            saved = _make(rules, saved, order)
        timed = {
            "draw": Draw(key_for(deck)),
            "roll": RollOnTable(key_for(table)),
            "buy": Buy(1, 2, size - 1, 0, 0),
        }
        figures = []
        for name, order in timed.items():
            began = process_time()
            for _ in range(TIMES):
                _make(rules, saved, order)
            figures.append(f"{name} {(process_time() - began) / TIMES * 1000:.2f} ms")
        print(f"{size:,} cards, rows and items: {', '.join(figures)}; the state is {len(saved):,} bytes")
