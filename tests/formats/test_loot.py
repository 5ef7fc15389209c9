import pytest

from decks import built_in
from decks.loot import Level, MagicItem
from engine.errors import Refusal
from tests.formats.files import reading

ITEMS = "Name,Rarity,Type,Tags,Use,Starts in Play,Count\n"
LEVELS = "Level;XP;Awards;Attunement\n1;0;1 Common;2 Uncommon\n"


@pytest.mark.parametrize(
    ("row", "item"),
    [
        ("Axe,very_rare,weapons,,,,", MagicItem("Axe", "Very Rare", "Weapon")),
        (
            "Coat,COMMON,light armour,hide,,no,2",
            MagicItem("Coat", "Common", "Armour", ("Light", "Hide"), count=2),
        ),
        ("Mail,Rare,Armor (plate),,,TRUE,", MagicItem("Mail", "Rare", "Armor", ("Plate",), "", True)),
        (
            'Orb,Legendary,,"Arcane, deplete, Starts in play",,,',
            MagicItem("Orb", "Legendary", "Miscellaneous", ("Arcane",), "Deplete", True),
        ),
        ("Tea,Common,Potion,-,consumable,,", MagicItem("Tea", "Common", "Potion", use="Consume")),
    ],
)
def test_an_item_is_read_however_it_is_written(row, item):
    assert reading("loot set", ITEMS + row, "a.csv").content.items == (item,)


def test_items_in_yaml():
    text = "items:\n- name: Axe\n  rarity: Rare\n  tags: [Light, Martial]\n  starts_in_play: true"
    [item] = reading("loot set", text, "a.yaml").content.items
    assert (item.tags, item.starts_in_play) == (("Light", "Martial"), True)


def test_the_rulebooks_table_is_read_as_the_built_in_one():
    text = """\
| Level | Drawn, by **adventure** level | Attuned at most, by **character** level | XP to reach it |
|---|---|---|---|
| 1 | 1 Common | 2 Uncommon | 0 |
| 2 | **1 common** | 2 Uncommons | 10 |
| 3 | 1 Common + 1 Uncommon | 2 Uncommon | 30 |
| 4 | 1x Common and 1x Uncommon | 2 Uncommon, 2 Rare | 60 |
| 5 | 1 Common, 1 Rare item | 3 Uncommon, 2 Rare | 100 |"""
    assert reading("level table", text, "Dragonfire.md").content == built_in.loot().tables[0]


def test_levels_in_yaml_with_rarities_and_one_limit():
    text = (
        "rarities: [Minor, Major]\ncarry: yes\nlevels:\n- {xp: 0, awards: [2 Minor, 1 Major], attunement: 3}"
    )
    read = reading("level table", text, "a.yaml")
    assert (read.content.rarities, read.content.carry, read.notes) == (("Minor", "Major"), True, [])
    assert read.content.levels == (Level(0, {"Minor": 2, "Major": 1}, 3),)


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        ("loot set", "Name,Type\nAxe,Weapon", "no column is headed Rarity"),
        ("loot set", ITEMS + "Axe,,Weapon,,,,", "line 2: the rarity is missing"),
        ("loot set", ITEMS + "Axe,Uncomon,,,,,", 'line 2: the rarity "Uncomon" looks like a slip'),
        ("loot set", ITEMS + "Axe,Rare,Sheild,,,,", 'line 2: the type "Sheild" looks like a slip'),
        ("loot set", ITEMS + "Axe,Rare,,,twice,,", 'line 2: the use "twice" is unknown'),
        ("loot set", ITEMS + "Axe,Rare,,Consume,Deplete,,", "both Deplete and Consume"),
        ("loot set", ITEMS + "Axe,Rare,,,,maybe,", 'line 2: Starts in Play is "maybe"'),
        ("loot set", ITEMS + "Axe,Rare,,,,,2001", "line 2: this takes the set over the limit"),
        ("loot set", ITEMS + "Axe,Rare,,,,,\naxe,Rare,,,,,", 'line 3: "axe" is already on line 2'),
        ("level table", "Level,Awards,Attunement\n1,,3", "no column is headed XP"),
        ("level table", LEVELS + "3;10;;", "line 3: level 2 should come here"),
        ("level table", LEVELS + "2;0;;", "line 3: level 2 needs more XP than 0"),
        ("level table", LEVELS + "2;10;1 Epic;", 'line 3: "Epic" is not one of the rarities'),
        ("level table", LEVELS + "2;10;Common;", 'line 3: the awards "Common" cannot be read'),
        ("level table", LEVELS + "2;10;11 Common;", "over the limit of 10"),
        ("level table", LEVELS + "2;10;;3", "line 3: attunement is one number at one level"),
    ],
)
def test_a_fault_is_refused_with_its_line_and_cause(kind, text, cause):
    with pytest.raises(Refusal) as refusal:
        reading(kind, text, "a.csv")
    assert cause in str(refusal.value)


def test_a_blank_column_of_levels_is_pointed_out():
    awards, limits = reading("level table", "Level,XP,Awards,Attunement\n1,0,,", "a.csv").notes
    assert ("XP alone" in awards, "no limit" in limits) == (True, True)
