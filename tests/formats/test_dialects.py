"""Less common ways in which programs write their files, and names that a file's name cannot hold."""

import json

import pytest
from msgspec.structs import replace

from formats.reading import KINDS, export
from tests.formats.files import reading, table
from tests.formats.test_wild import everything, foundry, previewed


@pytest.mark.parametrize(
    "name", ["Bob's Tricks & Traps", "Plot (secret)", "Zoë", 'a;=b, "c"', "Coast: d6", "_"]
)
@pytest.mark.parametrize(("kind", "text"), [("deck", "2x Elf"), ("table", "Fog\nSun"), ("shop", "Ale 4 cp")])
def test_an_export_keeps_its_name_whatever_the_file_is_called(name, kind, text):
    content = replace(reading(kind, text).content, name=name)
    _, data = export(KINDS[kind], content)
    found = previewed(data, "renamed.csv")
    assert (found.contents, found.notes) == ([content], [])
    assert b";=" not in data


def test_a_name_outlasts_a_spreadsheet_and_gives_way_to_one_that_is_asked_for():
    saved = "sep=;\n# Name: Bob's, too;\nName;Count\nElf;2"
    assert reading("deck", saved, "a.csv").content.name == "Bob's, too"
    assert reading("deck", saved, "a.csv", "Mine").content.name == "Mine"


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("2 @UUID[Compendium.game.beasts-2.Actor.St. Elmo's Moth]", "2 St. Elmo's Moth"),
        ("See @UUID[Compendium.game.beasts.Actor.abcdefgh12345678]", "See (a Foundry link)"),
        ("For [[/br 1d4 #Wait]]{1d4 hours}", "For [[1d4]] hours"),
        ("[[/r 1d6+1]]{Lost coins}", "Lost coins ([[1d6+1]])"),
        ("@Check[type:will|dc:12|traits:fear,mental|showDC:all]", "DC 12 Will"),
        ("A @Template[type:line|distance:30]", "A 30-foot line"),
    ],
)
def test_foundry_keeps_the_words_that_it_would_show(written, shown):
    assert table(foundry((1, 1, written)))[1] == [(1, 1, shown)]


def test_a_table_in_a_callout():
    found = previewed(
        ">>[!note]\n>> # Tides\n>> `dice: 1d2+1d2`| Result\n>> :-:|-\n>> 2 | Low<BR />and slack\n"
        ">>3 | `dice: [[Sea^big-fish]]`\n>> 4 | `dice: [[Sea^wrecks]]`, `dice: [[Sky^t]]`\n",
        "a.md",
    )
    [tides] = found.contents
    assert (tides.name, tides.dice) == ("Tides", "1d2+1d2")
    assert [row.text for row in tides.rows] == ["Low\nand slack", "[[big fish]]", "[[wrecks]], [[Sky]]"]


@pytest.mark.parametrize("spare", [0, 120])
def test_a_roll_on_one_column_of_a_table(spare):
    more = "".join(f"c{n}|" for n in range(spare))
    found = previewed(
        "# Boat\n|d1|Result|\n|-|-|\n|1|`dice: [[N#^all]]\\|Hue` `dice: [[N#^all]]\\|Hull`|\n"
        f"# Parts\n|d4|Hue|Hull|{more}\n|-|-|-|\n|1-3|Red|skiff|\n|4|Tan|barge|\n^all",
        everything=True,
    )
    tables = {each.name: [(row.high, row.text) for row in each.rows] for each in found.contents}
    assert tables["Boat"] == [(1, "[[Hue]] [[Hull]]")]
    assert (tables["Hue"], tables["Hull"]) == ([(3, "Red"), (4, "Tan")], [(3, "skiff"), (4, "barge")])


@pytest.mark.parametrize(
    "text",
    [
        "NAME:Kites\n4 [QZX:2*] Kite\nSB: 1 [QZX:7] Gust\nLAYOUT MAIN:(1,1)(NONE,false,50)|([QZX:2*])",
        "4x Kite (qzx) 2 [Flier]\n1x Gust (qzx) 7 [Sideboard] ^Have^",
        '<deck><section name="Main"><card qty="4">Kite</card></section>'
        '<section name="Sideboard"><card qty="1">Gust</card></section></deck>',
    ],
)
def test_a_sideboard_is_kept_apart(text):
    decks = previewed(text, "k.txt", everything=True).contents
    found = {deck.name: [(card.name, card.count) for card in deck.cards] for deck in decks}
    assert found == {"k": [("Kite", 4)], "k sideboard": [("Gust", 1)]}


def test_lists_that_are_joined_say_so():
    assert "joined the lists" in reading("deck", "# Hats\n- Cap\n# Boots\n- Clog").notes[0]


def test_items_with_costs_are_a_shop():
    assert previewed("|Item|Cost|\n|-|-|\n|Oar|4|").kind == "shop"


def test_a_wrapped_grammar_whose_actions_set_symbols():
    grammar = {"origin": "#[#pick#]say#", "pick": ["[hue:tan]", "[hue:red,grey]"], "say": "A #hue# sail"}
    found = everything({"author": "x", "grammar": grammar}, "g.json")
    assert (found["say"], found["hue"]) == (["A [[hue]] sail"], ["tan", "red", "grey"])


def test_perchances_settings_are_no_tables():
    text = (
        "title = Boats\nsize = 20\nport = Ys\n$output = [b=boat] of [port]\nboat\n  cog\n  $output = [this]\n"
    )
    assert everything(text, "p.txt") == {"p": ["[[boat]] of [[port]]"], "port": ["Ys"], "boat": ["cog"]}
    assert 'such as "title"' in previewed(text).notes[1]


def oracle(name, **row):
    rows = [{"min": 1, "max": 100, **row}]
    return {"_id": f"x/oracles/{name}", "name": name, "oracle_type": "table_text", "rows": rows}


def test_datasworns_templates_counts_and_truths():
    option = {
        "min": 1,
        "max": 100,
        "summary": "Flood",
        "quest_starter": "Go",
        "table": oracle("", text="Rain"),
    }
    del option["table"]["_id"]
    tree = {
        "oracles": {
            "a": oracle("a", text="Gull"),
            "b": oracle("b", text="Bird Rock", template={"text": "{{text:x/oracles/a}} Rock"}),
            "c": oracle("c", text="Two", oracle_rolls=[{"oracle": "x/oracles/a", "number_of_rolls": 2}]),
            "d": oracle("d", text="Again", oracle_rolls=[{"oracle": "x/oracles/d"}]),
        },
        "truths": {
            "end": {
                "name": "End",
                "dice": "1d100",
                "options": [option | {"description": "From {{table:x/truths/end/0}}"}],
            }
        },
    }
    assert everything(json.dumps(tree)) == {
        "a": ["Gull"],
        "b": ["[[a]] Rock"],
        "c": ["Two: [[a]], [[a]]"],
        "d": ["Again"],
        "End": ["Flood; From [[End option 1]]"],
        "End option 1": ["Rain"],
    }


def test_a_roll_on_an_oracle_that_is_not_there_is_noted():
    found = previewed({"oracles": {"a": oracle("a", text="Bird", template={"text": "{{text:x/oracles/b}}"})}})
    assert found.contents[0].rows[0].text == "Bird"
    assert found.notes == ['Oracles that are not in the file, such as "b", are not rolled.']


def test_delves_themes_and_5etools_footnotes_are_not_left_out_in_silence():
    delve = {"oracles": {"a": oracle("a", text="Bird")}, "site_themes": {"wild": {"name": "Wild"}}}
    assert previewed(delve).notes == ["Left out its themes, domains and sites, which are not oracles."]
    table = {"name": "Finds", "colLabels": ["d2", "Find"], "rows": [["1", "Rat*"], ["2", "Cat"]]}
    assert previewed({"table": [table]}).notes == []
    assert "Left out its footnotes." in previewed({"table": [table | {"footnotes": ["* Dead"]}]}).notes


def test_dataforged():
    def named(name, **row):
        return {"$id": f"X/Oracles/{name}", "Name": name, "Table": [{"Floor": 1, "Ceiling": 100, **row}]}

    oracles = [
        named("Bird", Result="Gull", Summary="Loud"),
        named("Sight", Result="[⏵Wings](X/Oracles/Bird)", **{"Oracle rolls": ["X/Oracles/Bird"]}),
    ]
    found = everything([{"Name": "Sea", "Oracles": oracles}])
    assert found == {"Bird": ["Gull; Loud"], "Sight": ["Wings: [[Bird]]"]}
