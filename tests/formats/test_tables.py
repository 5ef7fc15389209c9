import datetime
import json

import pytest

from decks.content import InlineDice, Link, pieces
from engine.errors import Refusal
from tests.formats.files import reading, table, workbook

D6 = ("1d6", [(1, 3, "Clear"), (4, 5, "Rain, then wind"), (6, 6, "Fog")])


@pytest.mark.parametrize(
    "text",
    [
        "d6 Weather\n1-3 Clear\n4-5 Rain, then wind\n6 Fog",
        "WEATHER\nRoll 1D6 each dawn.\n1–3. Clear\n4 — 5: Rain,\nthen wind\n6) Fog",
        "d6\n1-3\nClear\n4-5\nRain, then wind\n6\nFog",
        "d6\tWeather\n3 or less\tClear\n4 or 5\tRain, then wind\n6+\tFog",
        "- 1-3 Clear\n- 4-5 Rain, then wind\n- 6 Fog",
        "3x Clear\n2x Rain, then wind\nFog",
        "Result;Roll (d6)\nFog;6.0\nClear;1 to 3\nRain, then wind;'4-5",
        "Min;Max;Text\n1;3;Clear\n4;5;Rain, then wind\n6;;Fog",
        "Result;Weight\nClear;3\nRain, then wind;2\nFog;\nSnow;0",
        "Result;Chance\nClear;0,75\nRain, then wind;0.5\nFog;1/4",
        "Roll;Weight;Result\n1-3;1;Clear\n4-5;9;Rain, then wind\n6;1;Fog",
        "|d6|Sky|d6|Sky|\n|-|-|-|-|\n|1-3|Clear|6|Fog|\n|4-5|Rain, then wind|||",
        "Score | Sky\n--- | ---\n1-3 | Clear\n4-5 | Rain, then wind\n6 | Fog",
        "1-3\tClear\n4-5\tRain, then wind\n6\tFog",
        "dice: d6\nrows:\n  1-3: Clear\n  4-5: Rain, then wind\n  6: Fog",
        "rows:\n- {range: [1, 3], text: Clear}\n- {low: 4, high: 5, text: 'Rain, then wind'}\n- 6: Fog",
    ],
)
def test_any_ordinary_way_of_writing_a_table(text):
    assert table(text) == D6


@pytest.mark.parametrize(
    ("text", "dice", "totals"),
    [
        ("d% Omen\n01-95 A\n96-00 B", "1d100", [(1, 95), (96, 100)]),
        ("d100,Result\n1-99,A\n0,B", "1d100", [(1, 99), (100, 100)]),
        ("d100,Result\n00,B\n1-99,A", "1d100", [(1, 99), (100, 100)]),
        ("d100 Omen\n00-49 A\n50-99 B", "1d100-1", [(0, 49), (50, 99)]),
        ("d10 Omen\n1-9 A\n0 B", "1d10", [(1, 9), (10, 10)]),
        ("d66 Omen\n11-36 A\n41-66 B", "1d6*10+1d6", [(11, 36), (41, 66)]),
        ("Roll,Result\n2-7,A\n8-12,B", "2d6", [(2, 7), (8, 12)]),
        ("d8+d12,Result\n2-7,A\n8-20,B", "1d8+1d12", [(2, 7), (8, 20)]),
        ("dice: 4dF\nrows:\n  -4 to 0: A\n  1-4: B", "4df", [(-4, 0), (1, 4)]),
        ("2 wolves\n5 bandits\n1d4 crows", "1d3", [(1, 1), (2, 2), (3, 3)]),
        ("1d4 crows\nA\nB\nC\nD", "1d5", [(n, n) for n in range(1, 6)]),
        ("2 wolves\n3 bandits\nA bear\nA ghost\nFog", "1d5", [(n, n) for n in range(1, 6)]),
        ("A bear\n1 wolf\n2 bandits\nA ghost\nFog", "1d5", [(n, n) for n in range(1, 6)]),
    ],
)
def test_dice_and_totals(text, dice, totals):
    found, rows = table(text)
    assert (found, [row[:2] for row in rows]) == (dice, totals)


def test_columns_with_no_result_among_them_are_joined():
    assert table("d2,Who,Quirk\n1,Ann,Hums\n2,Bo,")[1] == [(1, 1, "Who: Ann; Quirk: Hums"), (2, 2, "Bo")]


def test_a_name_keeps_its_description_but_a_result_drops_its_notes():
    assert table("Name,Description\nAnn,Hums")[1] == [(1, 1, "Ann; Description: Hums")]
    assert table("Result,Description\nAnn,Hums")[1] == table("Encounter\nAnn", "a.csv")[1] == [(1, 1, "Ann")]


def test_one_of_several_markdown_tables_is_picked_by_name():
    text = "# Sky\n|d2|R|\n|-|-|\n|1-2|Sun|\n\n## Sea\n|d4|R|\n|-|-|\n|1-4|a \\| b<br>c|\n"
    assert reading("table", text).content.name == "Sky"
    assert reading("table", text, name="sea").content.rows[0].text == "a | b\nc"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("d6,Result\n1-4,A\n4-6,B", "line 3: 4 is already covered by line 2"),
        ("d6,Result\n1-4,A", "line 2: no row covers 5 to 6"),
        ("d6,Result\n1-4,A\n5-7,B", "line 3: 1d6 cannot roll 7"),
        ("d6,Result\n1-3,A\n6-4,B", "line 3: the range 6-4 runs backwards"),
        ("d6,Result\n1-5,A\n,B", "line 3: the roll is missing"),
        ("d6;Result\n1,5;A", 'line 2: "1,5" is not one range'),
        ("Roll,Result\n5-9,A", "no dice are named"),
        ("d6,Weight\n1-6,1", "no column is headed Result"),
        ("d6 Find\n1-2 A band of\n2 ogres\n3-6 Dust", "line 3: 2 is already covered by line 2"),
        ("d6 Find\nA\nB", "1d6 has 6 totals, but there are 2 rows"),
        ("Result,Weight\nA,often", 'line 2: the weight "often"'),
        ("Result,Weight\nA,0.0\nB,0", "the weights must add up"),
        ("- Fine\n- [[1d6+]] rats", 'line 2: I cannot roll "1d6+"'),
        ("dice: 1d6!\nrows:\n  1-6: A", "no limit"),
        *(
            (f"Roll,Result\n{date},A\n3,B", "line 2: a spreadsheet turned the range into a date")
            for date in ("Jan-02", "1/2/2026", "2026-01-02", "02. Jan", "46024")
        ),
        (workbook(T=[["d4", "Result"], [datetime.date(2026, 1, 4), "A"]]), "Format that column as Text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "xlsx",
)
def test_a_doubt_is_refused_with_its_line_and_cause(text, said):
    with pytest.raises(Refusal) as refusal:
        table(text)
    assert said in str(refusal.value)


@pytest.mark.parametrize(
    ("words", "link"),
    [
        (
            {"type": 0, "text": "Gold: [[/r 2d6 # gp]]"},
            {"type": 1, "collection": "RollTable", "text": "Gems"},
        ),
        (
            {"type": "text", "text": "<b>Gold</b>: [[2d6]]"},
            {"type": "document", "documentCollection": "RollTable", "text": "Gems"},
        ),
        (
            {"type": "text", "name": "Gold", "description": "<p>[[/r 2d6]]</p>"},
            {"type": "document", "name": "Gems", "documentUuid": "Compendium.a.b.RollTable.c"},
        ),
        (
            {"type": "text", "name": "", "description": "@UUID[Item.a]{Gold}: [[2d6]]"},
            {"type": "text", "description": "@UUID[RollTable.a]{Gems}"},
        ),
    ],
)
def test_foundry_old_and_new(words, link):
    results = [
        {**words, "range": [1, 3], "weight": 1},
        {**link, "range": [4, 4], "weight": 9},
        {"type": "text", "text": "a map", "range": [4, 4]},
    ]
    found = table(json.dumps({"name": "Loot", "formula": "d4", "results": results}))
    assert found == ("1d4", [(1, 3, "Gold: [[2d6]]"), (4, 4, "[[Gems]]; a map")])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("1d4+1 wolves", [InlineDice("1d4+1"), " wolves"]),
        ("3d6 × 1,000 gp and [[Gems]]", [InlineDice("3d6*1000"), " gp and ", Link("Gems")]),
        ("[[4d6kh3]][[d20 things]]", [InlineDice("4d6kh3"), Link("d20 things")]),
        ("See http://a.example/d20, or 4d6kh3", ["See http://a.example/d20, or 4d6kh3"]),
    ],
)
def test_the_pieces_of_a_row(text, found):
    assert [(type(piece), piece) for piece in pieces(text)] == [(type(piece), piece) for piece in found]
