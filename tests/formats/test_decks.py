import json

import pytest

from engine.errors import Refusal
from tests.formats.files import cards, reading, workbook

CLEAN = "Name,Count\nÉpée,2\nKönig,12\n"
READ = [("Épée", 2), ("König", 12)]


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_any_usual_encoding(encoding):
    assert cards(CLEAN.encode(encoding), "a.csv") == READ


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Łódź i żółw", "cp1250"),
        ("Will o’ the Wisp – “quick”", "cp1252"),
        ("Старый тролль живёт под большим мостом", "cp1251"),
        ("古いトロールは橋の下に住んでいます", "cp932"),
    ],
)
def test_a_guessed_encoding_is_noted(name, encoding):
    found = reading("deck", f"Name,Count\n{name},2\n".encode(encoding), "a.csv")
    assert found.content.cards[0].name == name
    assert "not UTF-8" in found.notes[0]


def test_letters_that_cannot_be_read_are_noted():
    found = reading("deck", "Name,Count\nÉpée,2\n\x1a".encode("cp1252"), "a.csv")
    assert "letters are damaged" in found.notes[0]


@pytest.mark.parametrize("file", ["a.csv", "a.txt", ""])
@pytest.mark.parametrize(
    "text",
    [
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ")),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", ",,\r\n\r\n"),
        f"sep=,\n{CLEAN}",
        f"```csv\n{CLEAN}```",
        f"My deck,\nMade by,Ann\n\n{CLEAN}",
        f"{CLEAN}Total,14\n",
        "Name,Count\nÉpée,2\nName,Count\nKönig,12\n",
        "QTY.,Card_Name\n2.0,\x1b[32mÉpée\x1b[0m\n1.2E+01,Ko\u0308nig\u200b\n",
        '"Card title";"# of copies"\n"Épée";"2,0"\n"König";"x12"\n',
        ",Name,Number\n0,Épée,2\n1,König,12\n",
        f"{CLEAN}\nMade by Ann\n",
        "Name,Quantiy\nÉpée,2\nKönig,12\n",
        "Creature,Copies\nÉpée,2\nKönig,12\n",
        "Épée,2\nKönig,12\n",
        "Épée,2,Sharp\nKönig,12,Old\n",
        "| Name | Count |\n|---|--:|\n| **Épée** | 2 |\n| [König](http://a.example) | 12 |\n",
        "Name,Count\nÉpée,1\nKönig,12\nGone,0\nÉpée,\n",
    ],
)
def test_any_ordinary_way_of_saving_a_grid(text, file):
    assert cards(text, file) == READ


@pytest.mark.parametrize(
    "text",
    [
        "2x Épée\n12 König",
        "# Blades\n\n- Épée x2\n- König (12)",
        "Things:\n1. Épée ×2\n2. König: 12",
        "cards:\n  Épée: 2\n  König: 12",
        "cards:\n- Épée: 2\n- 12x König",
        "cards:\n  Épée: {count: 2}\n  König: {Qty: 12}",
        "base: &two {count: 2}\ncards:\n- {<<: *two, name: Épée}\n- {<<: *two, name: König, count: 12}",
        '[{"name": "Épée", "count": 2.0}, {"Name": "König", "Count": "12"}]',
        '{"name": "Épée", "count": 2}\n{"name": "König", "count": 12}',
        '[["name", "count"], ["Épée", 2], ["König", 12]]',
    ],
)
def test_pasted_lists_and_documents(text):
    assert cards(text) == READ


@pytest.mark.parametrize(
    "names",
    [
        ["2 of Hearts", "3 of Hearts"],
        ["Fire, ice", "Rock, paper", "Text, subtext"],
        ["007 Agent", "Phoenix 2", "Box"],
        ["@everyone", "<@&1>", "abcd\\", "**x", "[a](http://b)"],
        ['"Quoted" words', "Card"],
    ],
)
def test_names_that_look_like_something_else(names):
    assert cards("\n".join(names)) == [(name, 1) for name in names]


def test_a_card_may_be_called_null():
    assert cards("cards:\n- {name: null, count: null}\n- ~") == [("null", 1), ("~", 1)]


def test_a_first_line_that_may_be_a_title_is_kept_and_noted():
    found = reading("deck", "Loot\n\nSword\nRing")
    assert found.content.size == 3
    assert found.notes == ['I kept "Loot" as a row. If it is a title, start it with #.']


def test_text_fields_and_pictures():
    found = reading(
        "deck",
        'No.,Name,Description,Image URL,Cost\n1,Elf,"Quick,\nquiet",https://a.example/e f.png,3\n'
        "2,Elf,Other,elf.png,\n3,Orc,,,\n",
        "my_deck.csv",
    )
    elf, other, _ = found.content.cards
    assert found.content.name == "my deck"
    assert (elf.text, elf.picture) == ("Quick,\nquiet", "https://a.example/e%20f.png")
    assert elf.fields == {"No.": "1", "Cost": "3"}
    assert (other.name, other.count, other.picture) == ("Elf", 1, "")
    assert "not http or https links, from line 4" in found.notes[-1]


@pytest.mark.parametrize(
    ("text", "file", "said"),
    [
        ("Name,Count\nElf,2.5", "a.csv", 'a.csv, line 2: the count "2.5" is not a whole number'),
        ("Name,Count\nElf,-1", "a.csv", 'line 2: the count "-1"'),
        ("Name;Count\nElf;1.000", "a.csv", 'line 2: the count "1.000"'),
        ('Name,Text\nElf,"a\nb"\n,c', "a.csv", "line 4: the name is missing"),
        ('Name,Text\nElf,"open\nOrc,x\n', "a.csv", "line 2: a quotation mark"),
        ("Name,Text\nElf,quick, quiet", "a.csv", 'line 2: "quiet" is under no heading'),
        ("Name,Count\n#N/A,1", "a.csv", "line 2: the name is a spreadsheet's error"),
        ("Name,name\nElf,Orc", "a.csv", 'line 1: "Name" and "name" could each be the name'),
        ("7,Elf,Old\n3,Orc,New", "a.csv", 'line 1: I know none of "7", "Elf" and "Old"'),
        ("1 Fool\n2 Mage\n3 Nun\n4 Queen\n5 King", "", "line 2: the numbers could count copies"),
        ("cards:\n- name: Elf\n- name: Orc\n  count: lots", "a.yaml", 'line 3: the count "lots"'),
        ("cards:\n- name: Elf\n  name: Orc", "a.yaml", 'line 3: "name" is given twice'),
        ("cards:\n- [Elf", "a.yaml", "not valid YAML"),
        ("cards: !!python/object/apply:os.getpid []", "a.yaml", "line 1: the tag"),
        ('{"cards": [\n{"name": "Elf"},]}', "a.json", "line 2: this is not valid JSON"),
        ("cards: []", "a.yaml", "no rows"),
        ("Name,Count\n", "a.csv", "no rows"),
        (" \n", "", "What you pasted: it is empty"),
        (b"%PDF-1.7", "a.csv", "it is a PDF"),
        (b"PK\x03\x04 cut short", "a.xlsx", "not a workbook that I can read"),
    ],
)
def test_a_doubt_is_refused_with_its_line_and_cause(text, file, said):
    with pytest.raises(Refusal) as refusal:
        cards(text, file)
    assert said in str(refusal.value)


def test_a_workbook_is_read_past_its_cover_and_hidden_sheets():
    def edit(book):
        book["Old"].sheet_state = "hidden"
        book["Cards"].merge_cells("D4:D5")

    rows = [
        [],
        [None, "Blades"],
        [None, "Name", "Count", "Type"],
        [None, "Épée", 2.0, "aid"],
        [None, 7, "12"],
    ]
    other = [["Name", "Count"], ["Orc", 1]]
    data = workbook(edit, Cover=[["Read me"], ["#DIV/0!"]], Old=other, Cards=rows, More=other)
    found = reading("deck", data, "wrongly named.csv")
    assert [(card.name, card.count, card.fields) for card in found.content.cards] == [
        ("Épée", 2, {"Type": "aid"}),
        ("7", 12, {"Type": "aid"}),
    ]
    assert 'I read "Cards" and left out "Cover" and "More"' in found.notes[0]
    assert reading("deck", data, name="more").content.cards[0].name == "Orc"


@pytest.mark.parametrize(("cell", "said"), [("=1+1", "no saved result"), ("#REF!", 'count "#REF!"')])
def test_a_formula_without_a_value_is_not_taken_for_a_blank(cell, said):
    with pytest.raises(Refusal, match=f"line 2: .*{said}"):
        cards(workbook(Cards=[["Name", "Count"], ["Elf", cell]]))


def test_tabletop_simulator_decks_in_bags_with_and_without_names():
    faces = {
        "1": {"FaceURL": "https://a.example/sheet.png", "NumWidth": 10, "NumHeight": 7},
        "2": {"FaceURL": "https://a.example/one.png", "NumWidth": 1, "NumHeight": 1},
    }
    held = [{"CardID": 105}, {"CardID": 200, "Nickname": "[b]Crow[/b]", "Description": "[ff0000]Caw[-]"}]
    deck = {"Name": "Deck", "Nickname": "Omens", "CustomDeck": faces, "ContainedObjects": held}
    found = reading("deck", json.dumps({"ObjectStates": [{"Name": "Bag", "ContainedObjects": [deck]}]}))
    assert found.content.name == "Omens"
    assert [(card.name, card.text, card.picture) for card in found.content.cards] == [
        ("Card 105", "", ""),
        ("Crow", "Caw", "https://a.example/one.png"),
    ]
