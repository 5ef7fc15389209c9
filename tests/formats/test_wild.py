"""Files as other programs and other people write them. `samples/wild` has the plainest of each kind."""

import json

import pytest

from engine.errors import Refusal
from engine.prose import plain
from formats.ranges import ROLL_AGAIN
from formats.reading import KINDS, export, read
from services.content.previews import ImportRequest, preview
from tests.formats.files import EXPECTED, SAMPLES, cards, items, reading, table, workbook
from tests.formats.fuzzing import fuzz


def previewed(data, file="", **choices):
    data = json.dumps(data) if isinstance(data, dict | list) else data
    return preview(data.encode() if isinstance(data, str) else data, ImportRequest(file, **choices))


def everything(data, file=""):
    found = previewed(data, file, kind="table", everything=True)
    assert (found.refusal, found.faults) == ("", [])
    return {each.name: [row.text for row in each.rows] for each in found.contents}


def foundry(*results, formula="1d1", **more):
    rows = [{"type": 0, "text": text, "range": [low, high]} for low, high, text in results]
    return json.dumps({"name": "T", "formula": formula, "results": rows, **more})


@pytest.mark.parametrize("file", sorted(EXPECTED.keys() - {"bullets.txt"}))
def test_the_kind_of_each_sample_is_worked_out(file):
    assert previewed((SAMPLES / file).read_bytes(), file).kind == EXPECTED[file]["as"]


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("Name,Cost,Text\nImp,2,Flies", "deck"),
        ("#,Name\n1,Imp\n2,Orc\n3,Elf", "deck"),
        ("Name,Rarity,Type\nImp,Rare,Creature", "deck"),
        ("Name,Rarity,Type,Price\nAxe,Rare,Weapon,5 gp", "loot set"),
        ("d2,Golem,Cost\n1,Clay,5 gp\n2,Iron,9 gp", "table"),
        ("Torch 1 cp\nRope 1 gp", "shop"),
        ("Level,XP,Awards,Attunement\n1,0,1 Rare,2", "level table"),
    ],
)
def test_kinds_that_look_alike(text, kind):
    assert previewed(text).kind == kind


@pytest.mark.parametrize(
    ("text", "file"),
    [
        ("d2 Sky\n1 Sun\n2 Rain\nd2 Sea\n1 Calm\n2 Swell", ""),
        ("Omens\n\nd2 Sky\nSun\nRain\n\nd2 Sea\nCalm\nSwell", ""),
        ("d2 Sky\nSun\nRain\nd2 Sea\nCalm\nSwell", ""),
        ("Sky (1d2)\n1. Sun\n2. Rain\n\nSea (1d2)\n1. Calm\n2. Swell", ""),
        ("Sky:\nSun\nRain\n\nSea:\nCalm\nSwell", ""),
        ("Sky:\n- Sun\n- Rain\nSea:\n- Calm\n- Swell", ""),
        ("---\ntags: x\n---\n# Omens\n## Sky\n- **Sun**\n- Rain\n## Sea\n- Calm\n- Swell", "a.md"),
        ("**Sky**\n\n1. Sun\n2. Rain\n\n**Sea**\n\n1. Calm\n2. Swell", "a.md"),
        ("# Omens\nSky\n\n|d2|R|\n|-|-|\n|1|Sun|\n|2|Rain|\n\n"
         "*Table: Sea*\n\nRoll at noon.\n|d2|R|\n|-|-|\n|1|Calm|\n|2|Swell|", ""),
        ("d2,Sky\n1,Sun\n2,Rain\n,\nd2,Sea\n1,Calm\n2,Swell", "a.csv"),
        ("Sky\n  Sun\n  Rain // wet\n\nSea\n\tCalm\n\tSwell", ""),
        ('{"Sky": ["Sun", "Rain"], "Sea": ["Calm", "Swell"]}', ""),
        ("omens:\n  Sky: [Sun, Rain]\n  Sea: [Calm, Swell]", "a.yaml"),
        (workbook(A=[["Sky"], ["d2", "R"], [1, "Sun"], [2, "Rain"],
                     ["Sea"], ["d2", "R"], [1, "Calm"], [2, "Swell"]]), ""),
    ],
    ids=lambda value: value if isinstance(value, str) else "xlsx",
)  # fmt: skip
def test_several_lists_are_never_merged(text, file):
    assert everything(text, file) == {"Sky": ["Sun", "Rain"], "Sea": ["Calm", "Swell"]}
    assert reading("table", text, file, "sea").content.rows[0].text == "Calm"


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("d4 Find\n1 A\n2 B\nd4 Find\n3 C\n4 D", 4),
        ("A bear\nd4 wolves\nA ghost\nFog\nd6 bandits\nRain\nSnow", 7),
        ("Lights\n\nd2 The lamp burns\n\nOil\n\nLetters", 2),
    ],
)
def test_one_list_is_not_split(text, rows):
    found = previewed(text, kind="table")
    assert len(found.labels) == 1
    assert len(found.contents[0].rows) == rows


def test_tables_under_one_heading_are_told_apart_and_no_other_is_passed_off():
    text = "# Inn\n|d1|Ale|\n|-|-|\n|1|Dark|\n\n|d1|Food|\n|-|-|\n|1|Eel|\n\n|d1|Food|\n|-|-|\n|1|Pie|"
    assert everything(text) == {"Inn: Ale": ["Dark"], "Inn 1": ["Eel"], "Inn 2": ["Pie"]}
    with pytest.raises(Refusal, match='Say which is meant by "Beds"'):
        reading("table", text, name="Beds")


@pytest.mark.parametrize(
    ("data", "file", "first"),
    [
        ({"origin": ["[w:#wind#]#w.capitalize#!"], "wind": ["Gale"]}, "a.json", "[[wind]]!"),
        ("wind\n  Gale\noutput\n  [wind.titleCase] {2-4}^2", "a.txt", "[[wind]] [[1d3+1]]"),
        ("# a\n|d1|R|\n|-|-|\n|1|`dice: [[N#^w\\|x]]`|\n"
         "# wind\n|d1|R|\n|-|-|\n|1|Gale|\n^w", "a.md", "[[wind]]"),
        (
            f"{foundry((1, 1, '@UUID[RollTable.abcdefgh12345678]'), name='a')}\n"
            f"{foundry((1, 1, 'Gale'), name='wind', _id='abcdefgh12345678')}",
            "a.db",
            "[[wind]]",
        ),
        (
            "oracles:\n  c:\n    contents:\n      a: {oracle_type: t, dice: 1d1, rows: [{min: 1, max: 1,"
            " text: '[Blow](id:x/oracles/c/wind)', oracle_rolls: [{oracle: x/oracles/c/wind}]}]}\n"
            "      wind: {oracle_type: t, table: [{roll: {min: 1, max: 100}, result: Gale}, {text: None}]}",
            "a.yaml",
            "[[wind]]",
        ),
    ],
)  # fmt: skip
def test_links_between_the_tables_of_a_file(data, file, first):
    assert everything(data, file) == {"a": [first], "wind": ["Gale"]}


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[/damage 5d6 poison]]", "[[5d6]] poison"),
        ("[[/damage formula=1d6+2 type=fire average=true]]", "[[1d6+2]] fire"),
        ("[[/healing 2d4 temp]]{2d4 spare hit points}", "2d4 spare hit points"),
        ("a [[/save constitution dc=15]] save", "a DC 15 Constitution save"),
        ("[[/save dex 12 format=long]]", "DC 12 Dexterity saving throw"),
        ("[[/check skill=prc]]", "Perception"),
        ("[[/award 50gp 2d6sp]]", "50gp [[2d6]] sp"),
        ("[[/r 2d6[fire] # burn]] [[/r 5]] [[1d4+@mod]]", "[[2d6]] 5 1d4+@mod"),
        ("&amp;Reference[condition=prone apply=false]", "prone"),
        ("@Item[Rope] or @UUID[Item.abcdefgh12345678]", "Rope or (a Foundry link)"),
        ("<p>" + "long " * 1200 + "end</p>", "long " * 1200 + "end"),
    ],
    ids=lambda value: value[:30],
)
def test_foundrys_enrichers(written, shown):
    assert table(foundry((1, 1, written)))[1] == [(1, 1, shown)]


def test_foundrys_gaps_and_extra_rows_are_noted_and_survive_an_export():
    found = reading("table", foundry((2, 5, "A"), (8, 14, "B"), formula="2d6"))
    assert [(row.low, row.high, row.text) for row in found.content.rows] == [
        (2, 5, "A"), (6, 7, ROLL_AGAIN), (8, 12, "B"), (13, 14, "B"),
    ]  # fmt: skip
    assert len(found.notes) == 2
    file, data = export(KINDS["table"], found.content)
    assert read(KINDS["table"], data, file).content == found.content


def test_5etools_tags_and_cells():
    cell = {"type": "cell", "roll": {"min": 1, "max": 2}}
    inner = {
        "type": "table",
        "colLabels": ["{@dice d2}", "Find"],
        "rows": [[cell, "{@dice 2d4} {@creature rat|MM|rats}"]],
    }
    assert everything({"race": [{"name": "Gnome", "entries": [inner]}]}) == {"Gnome": ["[[2d4]] rats"]}


def test_digit_dice_whose_rows_are_not_one_range():
    text = "|dice: 1d2;1d4|R|\n|-|-|\n|1-2;1-2|A|\n|1-2;3-4|B|"
    assert table(text) == ("1d2*10+1d4", [(11, 12, "A"), (13, 14, "B"), (21, 22, "A"), (23, 24, "B")])


@pytest.mark.parametrize(
    "text",
    [
        "4 Imp\n56 Fen\nSB: 2 Bell",
        "4 Imp\n56 Fen\n\n2 Bell",
        "About\nName Mire\n\nDeck\n4 Imp (QZX) 4\n56 Fen (QZX) 250a\n\nSideboard\n2 Bell (QZX) 9",
        "// Creatures (4)\n4x Imp (qzx) 4 [Ramp]\nLands (56)\n56x Fen (qzx) 9 *F*\n"
        "SIDEBOARD:\n2x Bell (qzx) 1",
        "[metadata]\nName=Mire\n[Main]\n4 Imp|QZX|1\n56 Fen|QZX\n[Sideboard]\n2 Bell|QZX",
        '<cockatrice_deck><zone name="side"><card number="2" name="Bell"/></zone><zone name="main">'
        '<card number="4" name="Imp"/><card number="56" name="Fen"/></zone></cockatrice_deck>',
        '<Deck><Cards Quantity="4" Name="Imp"/><Cards Quantity="56" Name="Fen"/>'
        '<Cards Quantity="2" Sideboard="true" Name="Bell"/></Deck>',
    ],
)
def test_a_sideboard_is_a_deck_of_its_own(text):
    assert cards(text, "mire.txt") == [("Imp", 4), ("Fen", 56)]
    assert 'left out "Sideboard"' in reading("deck", text, name="Mine").notes[0]
    assert [card.name for card in reading("deck", text, name="sideboard").content.cards] == ["Bell"]


@pytest.mark.parametrize("names", [["Commander", "Sideboard", "Spy"], ["Potion (XL)", "Room (RED)", "Hat"]])
def test_cards_that_only_look_like_a_decklist(names):
    assert cards("\n".join(names)) == [(name, 1) for name in names]


def test_xml_cannot_declare_entities():
    with pytest.raises(Refusal, match="web page or XML"):
        cards('<?xml version="1.0"?><!DOCTYPE d [<!ENTITY a "b">]><cockatrice_deck>&a;</cockatrice_deck>')


def test_tabletop_simulator_decks_under_states():
    deck = {"Name": "Deck", "ContainedObjects": [{"CardID": 100, "Nickname": "Crow"}]}
    assert cards(json.dumps({"ObjectStates": [{"Name": "Tile", "States": {"2": deck}}]})) == [("Crow", 1)]


def test_a_file_of_one_card_is_not_read_as_a_list_of_its_paragraphs():
    card = {
        "name": "Clover",
        "number": 2,
        "desc": ["Luck.", "Briefly."],
        "suit": {"name": "Hearts", "url": "/h"},
    }
    [found] = reading("deck", json.dumps(card)).content.cards
    assert (found.name, found.count, found.text) == ("Clover", 1, "Luck.\nBriefly.")
    assert found.fields == {"number": "2", "suit": "Hearts"}


def test_cards_whose_inner_keys_all_differ():
    deck = [{"name": f"C{n}", "pairs": {f"with {n}": "good"}} for n in range(300)]
    assert reading("deck", json.dumps(deck)).content.cards[7].fields == {"pairs": "with 7: good"}


@pytest.mark.parametrize(
    "data",
    [
        {"name": "Net", "system": {"price": {"value": 3, "denomination": "gp"}, "uses": {"a": [{}]}}},
        {"weapons": [{"name": "Net", "cost": {"gp": 2, "sp": 10}}]},
        {
            "_meta": {"sources": []},
            "item": [{"name": "Net", "source": "X", "value": 300, "entries": ["Wet"]}],
        },
    ],
)
def test_prices_as_other_programs_keep_them(data):
    assert items(json.dumps(data)) == [("Net", "3 gp", None)]


def test_a_name_in_two_categories_and_a_forgotten_price():
    text = "Item,Cost\nArcane,\nStaff,5 gp\nDruidic,—\nStaff,4 gp*"
    assert items(text, "a.csv") == [("Staff", "5 gp", None), ("Staff (Druidic)", "4 gp", None)]
    with pytest.raises(Refusal, match='"Rope" has no price'):
        items("Item,Cost\nAxe,5 gp\nRope,\nNet,1 gp", "a.csv")


@pytest.mark.parametrize(
    ("kind", "text", "places", "left"),
    [
        ("deck", "Name,Count\nElf,x?\nOrc,2\nImp,1,2", ["line 2", "line 4"], "2 cards"),
        ("shop", "Name,Price\nAxe,Varies\nNet,1 gp\nnet,2 gp", ["line 2", "line 4"], "1 item"),
        ("loot set", "Name,Rarity\nAxe,Rare\nNet,", ["line 3"], "1 item"),
        ("table", "d6,Result\n1-2,A\n3-Apr,B\n5-6,C", ["line 3"], "1d6, 3 rows"),
        ("table", "Result,Weight\nA,1\nB,lots\nC,2", ["line 3"], "1d3, 2 rows"),
    ],
)
def test_bad_rows_are_all_listed_and_are_left_out_only_on_request(kind, text, places, left):
    found = previewed(text, "a.csv", kind=kind)
    assert [plain(fault).partition(":")[0] for fault in found.faults] == places
    assert found.contents[0].summary() == left
    with pytest.raises(Refusal, match=places[0]):
        reading(kind, text, "a.csv")


def test_damaged_samples_are_read_or_refused():
    assert fuzz(300, seed=1)["crashed"] == []
