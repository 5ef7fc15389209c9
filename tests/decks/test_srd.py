from pathlib import Path

import pytest

from decks import srd
from decks.sheets import Action, Damage, Save
from formats.sheets.limits import within_limits

NOT_SHIPPED = {"Giant Centipede", "Giant Wasp"}
OTHER_DICE = {"Awakened Tree": "3d6+4", "Axe Beak": "1d8+2", "Baboon": "1d4-1", "Jackal": "1d4-1"}
"""The two sources give the first two different dice. Open5e's list drops the minus from the others."""


def test_attacks_agree_with_the_published_ones():
    lines = Path(__file__).with_name("published.txt").read_text(encoding="utf-8").splitlines()
    rows = [line.split("/") for line in lines if line[0] != "#" and line.split("/")[0] not in NOT_SHIPPED]
    assert len(rows) == 190
    for monster, name, bonus, dice in rows:
        [attack] = (each for each in srd.monster(monster).actions if each.name == name)
        assert (attack.bonus, attack.damage[0].dice) == (int(bonus), OTHER_DICE.get(monster, dice)), monster


def test_every_monster_can_be_played_and_has_no_sentences():
    for sheet in srd.monsters().values():
        assert within_limits(sheet) == sheet
        assert all(each.uses in {"", *(counter.name for counter in sheet.counters)} for each in sheet.actions)
        assert all(len(each.text) < 70 and "." not in each.text for each in sheet.actions), sheet.name


def test_a_dragon():
    actions = {each.name: each for each in srd.monster("adult red-dragon").actions}
    breath = Action("Fire Breath", None, (Damage("17d6", "fire"),), Save("dex", 21, half=True), recharge=5)
    assert actions["Fire Breath"] == breath
    assert (actions["Multiattack"].left_to_gm, actions["Fireball"].save.dc) == (True, 20)


@pytest.mark.parametrize(("level", "dice"), [(4, "1d10"), (5, "2d10"), (11, "3d10"), (17, "4d10")])
def test_a_cantrip_grows(level, dice):
    assert srd.spell("fire bolt", attack=6, level=level).damage == (Damage(dice, "fire"),)


def test_spells_take_their_casters_numbers():
    assert srd.spell("Cure Wounds", modifier=3).healing == "2d8+3"
    hold = srd.spell("Hold Person", dc=15)
    assert (hold.save, hold.condition, hold.concentration) == (Save("wis", 15), "paralyzed", True)
    assert srd.spell("Wish").left_to_gm
    assert srd.spell("Wash") is None


def test_a_dragons_breaths_share_one_dc():
    for dragon in (each for each in srd.monsters().values() if "Dragon" in each.name):
        dcs = {each.save.dc for each in dragon.actions if each.save and "Breath" in each.name}
        assert len(dcs) <= 1, dragon.name
