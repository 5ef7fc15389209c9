"""What a file keeps from players is left out of a table, a deck or a shop, and the notes say so."""

import json

import pytest

from formats.files.without_secrets import ALL_SECRET
from tests.formats.files import reading, table
from tests.formats.test_wild import foundry

SECRET = '<section id="secret-a1" class="secret"><p>A mimic.</p></section>'


def read(kind, source):
    return reading(kind, source if isinstance(source, str) else json.dumps(source))


def left_out(found):
    return [note for note in found.notes if "players would have been shown" in note]


def test_a_foundry_table_keeps_its_odds():
    text = foundry(
        (1, 1, f"<p>A chest.</p>{SECRET}"), (2, 2, SECRET), (3, 3, '<p class="secret revealed">Fog</p>')
    )
    assert table(text)[1] == [(1, 1, "A chest."), (2, 2, ALL_SECRET), (3, 3, "Fog")]
    assert left_out(read("table", text))[0].startswith("Left out 2 secrets")


def test_foundry_cards():
    card = {"name": "Chest", "description": SECRET, "faces": [{"text": f"<p>Oak.</p>{SECRET}"}]}
    found = read("deck", {"name": "Finds", "cards": [card]})
    assert [(each.name, each.text) for each in found.content.cards] == [("Chest", "Oak.")]
    assert left_out(found) == ['Left out 2 secrets that players would have been shown, from "Chest".']


@pytest.mark.parametrize(
    "system",
    [
        {"description": {"value": f"<p>Oak.</p>{SECRET}"}},
        {"description": {"value": '<p>Oak.<span data-visibility="gm"> A mimic.</span></p>'}},
        {"description": {"value": "<p>Oak.</p>", "gm": "<p>A mimic.</p>"}},
        {
            "name": "Mimic",
            "identified": False,
            "unidentified": {"name": "Chest", "description": "<p>Oak.</p>"},
        },
        {
            "name": "Mimic",
            "description": {"value": "<p>A mimic.</p>"},
            "identification": {
                "status": "unidentified",
                "unidentified": {"name": "Chest", "data": {"description": {"value": "<p>Oak.</p>"}}},
            },
        },
    ],
)
def test_foundry_items_in_a_shop(system):
    price = {"price": {"value": 5, "denomination": "gp"}}
    found = read("shop", [{"name": system.get("name", "Chest"), "type": "loot", "system": system | price}])
    assert [(each.name, each.text) for each in found.content.items] == [("Chest", "Oak.")]
    assert len(left_out(found)) == 1


def test_an_unidentified_item_with_no_other_name_does_not_show_its_own():
    system = {"identified": False, "unidentified": {"name": ""}, "price": {"value": 5, "denomination": "gp"}}
    found = read("shop", [{"name": "Mimic", "type": "loot", "system": system}])
    assert [each.name for each in found.content.items] == ["Unidentified item"]


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("table", "d2,Encounter,DM Notes\n1,Chest,A mimic\n2,Fog,"),
        ("deck", "Name,Text,GM only\nChest,Oak,A mimic"),
        ("deck", "Name,Description (GM only)\nChest,A mimic"),
        ("deck", 'Name,Text\nChest,"Oak <section class=""secret"">A mimic</section>"'),
        ("deck", "- name: Chest\n  gmnotes: A mimic"),
        ("shop", "Item,Price,Notes (GM only)\nChest,5 gp,A mimic"),
    ],
)
def test_a_gms_column(kind, text):
    found = read(kind, text)
    assert "Chest" in repr(found.content)
    assert "mimic" not in repr(found.content)
    assert len(left_out(found)) == 1


@pytest.mark.parametrize("heading", ["Secret", "GM notes"])
def test_a_table_of_secrets_is_read_whole(heading):
    assert table(f"d2,{heading}\n1,A spy\n2,A twin")[1] == [(1, 1, "A spy"), (2, 2, "A twin")]


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("Mill burns (GM note: false) at dusk", "Mill burns at dusk"),
        ("Mill burns [DM: it is a lie]", "Mill burns"),
        ("Mill burns. **DM only:** a lie", "Mill burns."),
        ("Mill burns %% a lie %%", "Mill burns"),
        ("Mill burns <!-- a lie --> at dusk", "Mill burns at dusk"),
        ("Mill burns (GM note - a lie)", "Mill burns"),
        ("Mill burns (GM: a lie)", "Mill burns"),
        ("Mill burns (Secret: a lie)", "Mill burns"),
        (r"Mill burns \|\|a lie\|\|", "Mill burns"),
        ("GM note: a lie", ALL_SECRET),
    ],
)
def test_an_aside_to_the_gm_is_left_out_of_a_result(typed, kept):
    text = f"| d2 | Rumour |\n|---|---|\n| 1 | {typed} |\n| 2 | Fog. Secret: the mayor lies |"
    assert table(text)[1] == [(1, 1, kept), (2, 2, "Fog. Secret: the mayor lies")]
    assert any(note.startswith("Left out 1 ") for note in read("table", text).notes)


@pytest.mark.parametrize("comment", ["<!-- | Mimic | -->", "%%\n| Mimic |\n%%"])
def test_a_row_that_is_commented_out_takes_no_other_with_it(comment):
    text = f"| Result |\n|---|\n| Chest |\n{comment}\n| Barrel |\n| Sack |"
    assert [row[2] for row in table(text)[1]] == ["Chest", "Barrel", "Sack"]


def test_a_spreadsheets_cell_loses_its_comment_and_keeps_its_other_brackets():
    text = "Roll,Result\n1,Tin <!-- a lie -->\n2,Wolves (hungry - 2 days) [DC: 12]\n3,A 50%% chance"
    assert [row[2] for row in table(text)[1]] == ["Tin", "Wolves (hungry - 2 days) [DC: 12]", "A 50%% chance"]
