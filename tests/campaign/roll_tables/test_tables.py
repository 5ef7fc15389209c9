from campaign.core.content import key_for
from campaign.roll_tables.orders import ResetTable, RollOnTable
from decks.content import RollTable, Row
from tests.campaign.evening import ANN, BEN, Evening

GEMS = RollTable("Gems", "1d4", (Row(1, 3, "an agate"), Row(4, 4, "1d6x10 rubies")))
LOOT = RollTable(
    "Loot", "2d6", (Row(2, 7, "1d4+1 coins"), Row(8, 11, "a box with [[gems]]"), Row(12, 12, "a crown"))
)


def test_dice_and_other_tables_inside_a_result_are_rolled():
    table = Evening(GEMS, LOOT).give(
        BEN, RollOnTable(key_for(LOOT), (key_for(GEMS),), 2), dice=[1, 2, 3, 4, 5, 4, 6]
    )
    assert table.story() == "📜 Ben rolls on Loot:\n🎲 3 · 4 coins\n🎲 9 · a box with 60 rubies"


def test_a_loop_and_a_missing_table_are_named():
    loop = RollTable("Loop", "1d1", (Row(1, 1, "again [[Loop]]"),))
    table, key = Evening(loop), key_for(loop)
    assert "8 deep at most: Loop → Loop" in table.refusal(ANN, RollOnTable(key, (key,)), dice=[1] * 8)
    assert "no such table" in table.refusal(ANN, RollOnTable(key), dice=[1])


def test_tables_that_fan_out_stop_at_the_budget():
    tables = [
        RollTable(f"T{n}", "1d1", (Row(1, 1, f"[[T{n + 1}]]" * 9 if n < 6 else "x"),)) for n in range(7)
    ]
    order = RollOnTable(key_for(tables[0]), tuple(map(key_for, tables)))
    assert "more than 500 rolls" in Evening(*tables).refusal(ANN, order, dice=[1] * 500)


def test_without_replacement_a_row_comes_up_once_until_the_reset():
    table, once = Evening(GEMS), RollOnTable(key_for(GEMS), unique=True)
    table.give(BEN, once, dice=[1])
    assert "has only 1 left" in table.refusal(BEN, RollOnTable(key_for(GEMS), times=2, unique=True))
    assert "20 rubies" in table.give(BEN, once, dice=[2, 3, 4, 2]).story()
    assert "Every row" in table.refusal(BEN, once)
    assert "agate" in table.give(ANN, ResetTable(key_for(GEMS))).give(BEN, once, dice=[1]).story()


def test_the_last_unlikely_row_is_found_without_luck():
    table, once = Evening(GEMS), RollOnTable(key_for(GEMS), unique=True)
    assert "4 · 10 rubies" in table.give(BEN, once, once, dice=[1] * 32).story()


def test_a_secret_roll_is_the_gms_alone():
    table, secret = Evening(GEMS), RollOnTable(key_for(GEMS), secret=True)
    table.give(ANN, secret, dice=[1])
    assert ("agate" in table.story(ANN), table.story(BEN)) == (True, "")
    assert table.refusal(BEN, secret) == "Only the GM can do that."
