import pytest
from hypothesis import given
from hypothesis import strategies as st

from decks.money import COINS, MOST, Currency
from engine.errors import Refusal
from tests.formats.files import items, workbook

STORE = [("Rope, 50 feet", "1 gp 5 sp", None), ("Plate", "1500 gp", 2)]


@pytest.mark.parametrize(
    "text",
    [
        "Rope, 50 feet 1 gp 5 sp\nPlate 1,500 gp x2",
        "Item Cost Weight\nRope, 50 feet 15 sp 10 lb.\nPlate, 1500 gp, 2",
        "Smithy\n- Rope, 50 feet ..... 15 sp\n- 2x Plate (150 pp)",
        "Rope, 50 feet: 1.5 gold pieces\nPlate – 1500GP (2 in stock)",
        "Item;Cost (sp);Qty\nRope, 50 feet;15;∞\nPlate;15 000;2.0",
        "Item;Price_gp;In stock\nRope, 50 feet;1,5;-\nPlate;1.5E+03;2\nTotal;1501,5;2",
        "Rope, 50 feet\t3 ep\t\nPlate\t1.500,00 gp\t2",
        "currency: gp\nitems:\n  Rope, 50 feet: 1.5\n  Plate: {price: 1500, stock: 2}",
        workbook(Shop=[["Name", "Gold", "Stock"], ["Rope, 50 feet", 1.1 + 0.4], ["Plate", 1500, 2]]),
    ],
    ids=lambda value: value if isinstance(value, str) else "xlsx",
)
def test_any_ordinary_way_of_writing_a_shop(text):
    assert items(text) == STORE


@pytest.mark.parametrize(
    ("prices", "shown"),
    [
        (("5", "0.10"), ("5", "0.10")),
        (("$4.5", "free"), ("$4.50", "$0")),
        (("2 credits", "1 Credit"), ("2 credits", "1 credits")),
    ],
)
def test_a_plain_currency(prices, shown):
    assert tuple(price for _, price, _ in items("Name,Price\nA,{}\nB,{}".format(*prices))) == shown


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("A,1.500 gp", 'line 2: the price "1.500 gp" could mean 1500 or 1.5'),
        ("A,0.5 cp", "finer than the smallest coin"),
        ("A,-1 gp", "not an amount of money"),
        ("A,1 gp each", "words after its coin"),
        ("A,1 sp\nB,5", 'line 3: the price "5" names no coin'),
        ("A,1 sp\nB,$5", 'line 3: the price "$5" is not in gp'),
        ("A,1\na,2", 'line 3: "a" is already on line 2'),
        ("A,1\nB,", 'line 3: "B" has no price'),
    ],
)
def test_a_doubt_is_refused_with_its_line_and_cause(rows, said):
    with pytest.raises(Refusal) as refusal:
        items(f"Name,Price\n{rows}", "a.csv")
    assert said in str(refusal.value)


@given(st.sampled_from([COINS, Currency(""), Currency("€"), Currency("bottle caps")]), st.integers(0, MOST))
def test_money_reads_back_exactly(currency, amount):
    assert currency.parse(currency.show(amount)) == amount


def test_another_currency_is_refused():
    with pytest.raises(Refusal, match="another currency"):
        COINS.parse("5 credits")
