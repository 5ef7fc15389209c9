import pytest
from hypothesis import given
from hypothesis import strategies as st

from campaign.characters.counters import Tally
from campaign.characters.sheets import NewCharacter, Retire, UseCharacter
from campaign.core.content import key_for
from campaign.core.values import Money
from campaign.creatures.labels import HP
from campaign.inventory.granting import Grant
from campaign.inventory.transfers import DropItem, GiveItem, Pay
from campaign.shops.keeping import CloseShop, OpenShop, StockShop, offer_for
from campaign.shops.purchases import Buy, Sell
from campaign.shops.state import Ware
from decks import money
from decks.content import Item, Shop
from decks.money import Currency
from engine.prose import strong
from tests.campaign.evening import ANN, BEN, CY, Evening

SMITHY = Shop("Smithy", (Item("Nail", 3), Item("Sword", 1500, 1)))
BROM, CORA, STALL = 1, 2, 3


@pytest.fixture
def table():
    table = Evening(SMITHY)
    table.character(BEN, "Brom", 2000)
    table.character(CY, "Cora", 1600)
    return table.give(ANN, OpenShop(strong("Smithy"), key_for(SMITHY)))


def test_change_is_exact(table):
    table.give(BEN, Buy(BROM, STALL, 0, 3, 0, 7))
    assert table.story() == "🛒 Brom buys 7 × Nail for 2 sp 1 cp."
    assert str(Money(table.purses[0])) == "19 gp 7 sp 9 cp"


def test_the_last_one_is_sold_once(table):
    table.give(BEN, Buy(BROM, STALL, 1, 1500, 0))
    assert table.refusal(CY, Buy(CORA, STALL, 1, 1500, 0)) == "Sword is sold out."
    table.give(BEN, Sell(BROM, STALL, 1, 750, 1)).give(CY, Buy(CORA, STALL, 1, 1500, 0))
    assert table.purses == [1250, 100]


@given(price=st.integers(0, 10**6), number=st.integers(1, 99), buyback=st.integers(1, 100))
def test_buying_and_selling_back_is_never_a_profit(price, number, buyback):
    table, ware = Evening(), Ware(strong("Thing"), price)
    table.character(BEN, "Brom", 10**8)
    table.give(ANN, OpenShop(strong("Stall"), buyback=buyback), StockShop(2, ware))
    offer = offer_for(table.state.stalls[2], ware)
    table.give(BEN, Buy(BROM, 2, 0, price, 0, number), Sell(BROM, 2, 0, offer, 1, number))
    assert table.purses[0] <= 10**8
    assert table.state.characters[BROM].items == {}


def test_nobody_pays_a_price_that_they_did_not_see_or_pays_twice(table):
    table.give(ANN, StockShop(STALL, Ware(strong("Nail"), 50)))
    assert "price is now 5 sp" in table.refusal(BEN, Buy(BROM, STALL, 0, 3, 0))
    table.give(BEN, Buy(BROM, STALL, 0, 50, 0))
    assert "used already" in table.refusal(BEN, Buy(BROM, STALL, 0, 50, 0))


def test_neither_a_purse_nor_a_till_nor_a_bag_goes_below_nothing(table):
    assert table.refusal(BEN, Buy(BROM, STALL, 0, 3, 0, 700)) == "Brom has 20 gp, and that takes 21 gp."
    assert table.refusal(BEN, Sell(BROM, STALL, 1, 750, 0)) == "Brom has no Sword."
    table.give(ANN, Grant((BROM,), items={strong("Sword"): 1}), OpenShop(strong("Smithy"), till=100))
    assert "only 1 gp in its till" in table.refusal(BEN, Sell(BROM, STALL, 1, 750, 0))
    assert "that takes 30 gp" in table.refusal(ANN, Grant((BROM,), Money(3000), take=True))
    assert "at most" in table.refusal(ANN, Grant((BROM,), Money(money.MOST)))


def test_a_closed_shop_sells_nothing_and_keeps_its_stock(table):
    table.give(BEN, Buy(BROM, STALL, 1, 1500, 0)).give(ANN, CloseShop(STALL))
    assert "has closed" in table.refusal(CY, Buy(CORA, STALL, 0, 3, 0))
    table.give(ANN, OpenShop(strong("Smithy"), key_for(SMITHY)))
    assert "sold out" in table.refusal(CY, Buy(CORA, STALL, 1, 1500, 0))


def test_players_pay_and_give_only_from_their_own_characters(table):
    table.give(ANN, Grant((BROM,), items={strong("Rope"): 3}))
    table.give(
        BEN, Pay(BROM, CORA, 155), GiveItem(BROM, CORA, strong("Rope"), 2), DropItem(BROM, strong("Rope"))
    )
    assert table.purses == [1845, 1755]
    assert [list(each.items.values()) for each in table.state.characters.values()] == [[], [2]]
    for theft in (
        Pay(CORA, BROM, 1),
        GiveItem(CORA, BROM, strong("Rope")),
        Buy(CORA, STALL, 0, 3, 0),
        Retire(CORA),
    ):
        assert table.refusal(BEN, theft) == "Cora is played by Cy."
    assert "not valid" in table.refusal(BEN, Pay(BROM, CORA, -5))


def test_the_first_money_sets_the_currency():
    table = Evening(SMITHY)
    table.character(BEN, "Brom")
    assert "250 credits" in table.give(ANN, Grant((BROM,), Money(25000, Currency("credits")))).story()
    assert "like 5 credits, and not like 5 gp" in table.refusal(
        ANN, OpenShop(strong("Smithy"), key_for(SMITHY))
    )


def test_a_player_switches_between_characters_and_retires_one_with_an_empty_purse(table):
    table.give(BEN, NewCharacter(strong("Bree")), UseCharacter(BROM))
    assert "already a character" in table.refusal(CY, NewCharacter(strong("Bree")))
    assert "still has 20 gp" in table.refusal(BEN, Retire(BROM))
    table.give(BEN, Pay(BROM, 4, 2000), Retire(BROM))
    assert table.state.players[BEN].character == 4


def test_a_counter_stays_within_its_maximum(table):
    table.give(
        BEN, Tally({BROM: HP}, "set", 9, 12), Tally({BROM: HP}, "add", 5), Tally({BROM: HP}, "take", 20)
    )
    assert [line.partition("HP: ")[2] for line in table.story().splitlines()] == [
        "9/12",
        "9 → 12/12",
        "12 → 0/12",
    ]
    assert "from 0 to 12" in table.refusal(BEN, Tally({BROM: HP}, "set", 13))
