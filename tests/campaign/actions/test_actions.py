from statistics import fmean

import pytest
from msgspec.structs import replace

from benchmarks import attacks
from campaign.actions.acting import Act, Confirm
from campaign.actions.harm import DeathSave, Inflict
from campaign.actions.resting import TakeRest
from campaign.characters.importing import Import, ImportSheets
from campaign.characters.system import SetConfirming
from campaign.core.values import HOME, Counter, RollSpec
from campaign.creatures.labels import HIT_DICE, HP, WOUNDS
from campaign.fights.initiative import EndFight
from decks.sheets import Action, CharacterSheet, Damage, Save
from engine.prose import strong
from tests.campaign.evening import ANN, BEN, CY
from tests.campaign.fighting import BROM, Fighting, on

SWORD = Action(strong("Sword"), 5, (Damage("1d8+3", "slashing"),))
FIREBALL = Action(strong("Fireball"), damage=(Damage("2d6", "fire"),), save=Save("dex", 15, half=True))
HOLD = Action(strong("Hold"), save=Save("wis", 13), condition=strong("Paralyzed"), concentration=True)
SLOTS = strong("Slots")


@pytest.mark.parametrize(
    ("ac", "edge", "dice", "dealt"),
    [
        (15, 0, [10, 4], 7),
        (15, 0, [9], 0),
        (30, 0, [20, 4, 6], 13),
        (2, 0, [1], 0),
        (15, 1, [2, 10, 1], 4),
        (15, -1, [2, 20], 0),
    ],
)
def test_an_attack_meets_armour_class_and_a_critical_doubles_the_dice(ac, edge, dice, dealt):
    table = Fighting()
    orc = table.add(ac=ac)
    assert table.act(SWORD, orc, edge=edge, dice=dice).fighter(orc).counters[HP].value == 30 - dealt


def test_players_are_told_neither_hp_nor_armour_class():
    table = Fighting()
    table.act(SWORD, table.add(ac=17, hp=99), to_hit="1d4", dice=[11, 3, 2])
    assert table.story(BEN).splitlines() == [
        "⚔️ Brom uses Sword on Orc.",
        "🎯 1d20 (11) + 5 + 1d4 (3) = 19 · Hit",
        "🎲 1d8 (2) + 3 = 5 slashing",
        "💥 Orc takes 5.",
    ]
    assert "94/99" in table.story(ANN)


def test_a_save_halves_damage_before_resistance_does():
    table = Fighting()
    quick, salamander = table.add(saves={"dex": 5}), table.add("Newt", resistances=("fire",))
    imp, mummy = table.add("Imp", immunities=("fire",)), table.add("Mummy", vulnerabilities=("fire",))
    table.act(FIREBALL, quick, salamander, imp, mummy, dice=[6, 5, 10, 15, 1, 14])
    assert [30 - each.counters[HP].value for each in table.fight.fighters] == [5, 2, 0, 22]


def test_temporary_hp_goes_first_and_does_not_stack():
    table = Fighting()
    table.give(BEN, *(Inflict(HOME, (BROM,), n, heal=True, temporary=True) for n in (5, 3)))
    table.give(BEN, Inflict(HOME, (BROM,), 7))
    assert (table.brom.temporary, table.brom.counters[HP].value) == (0, 18)


def test_a_heal_of_nothing_is_still_a_heal():
    table = Fighting().give(BEN, Inflict(HOME, (BROM,), RollSpec("1d4-1"), heal=True), dice=[1])
    assert "Brom heals 0" in table.story()


def test_a_character_heals_no_more_than_was_lost():
    table = Fighting().give(BEN, Inflict(HOME, (BROM,), 2), Inflict(HOME, (BROM,), 13, heal=True))
    assert "Brom heals 2 (20/20 HP)" in table.story()


def test_damage_breaks_concentration_and_frees_whoever_was_held():
    table = Fighting(hp=60, stats={"con": 14})
    orc = table.add()
    assert on(table.act(HOLD, orc, dice=[12]).fighter(orc)) == [HOLD.condition]
    assert on(table.give(ANN, Inflict(HOME, (BROM,), 4), dice=[8]).brom, "concentration") == [HOLD.name]
    assert not on(table.give(ANN, Inflict(HOME, (BROM,), 30), dice=[12]).brom, "concentration")
    assert on(table.fighter(orc)) == []


def test_a_condition_outlasts_the_fight_unless_its_target_is_immune():
    table, bite = Fighting(), Action(strong("Bite"), 9, save=Save("con", 11), condition=strong("Poisoned"))
    snake = table.add(ac=1, immunities=(bite.condition,))
    assert "immune to Poisoned" in table.act(bite, snake, dice=[9, 2]).story()
    table.act(replace(bite, bonus=None), BROM, by=snake, dice=[10]).give(ANN, EndFight(HOME))
    assert on(table.brom) == [bite.condition]


@pytest.mark.parametrize(
    ("faces", "end", "hp"),
    [([10, 9, 10, 19], "stable", 0), ([1, 9], "dead", 0), ([2, 20], "heals 1", 1)],
)
def test_death_saves(faces, end, hp):
    table = Fighting().give(ANN, Inflict(HOME, (BROM,), 25))
    assert "cannot act" in table.refusal(BEN, Act(HOME, BROM, SWORD))
    for face in faces:
        table.give(BEN, DeathSave(HOME, BROM, table.brom.acts), dice=[face])
    assert end in table.story()
    assert table.brom.counters[HP].value == hp
    assert "no death save" in table.refusal(BEN, DeathSave(HOME, BROM, table.brom.acts))


def test_damage_at_0_hp_fails_saves_and_enough_of_it_kills():
    table = Fighting(ac=10)
    orc = table.add()
    table.give(ANN, Inflict(HOME, (BROM,), 39)).act(SWORD, BROM, by=orc, dice=[20, 1, 1])
    assert table.brom.death_saves == (0, 2)
    assert "dead" in Fighting().give(ANN, Inflict(HOME, (BROM,), 40)).story()


def test_only_the_gm_heals_the_dead():
    table, heal = Fighting().give(ANN, Inflict(HOME, (BROM,), 40)), Inflict(HOME, (BROM,), 5, heal=True)
    assert "is dead" in table.refusal(BEN, heal)
    assert "back from the dead" in table.give(ANN, heal).story()


def test_rests_refill_what_names_them():
    wind = strong("Wind")
    used = {SLOTS: Counter(0, 3), wind: Counter(0, 1), HIT_DICE: Counter(2, 5)}
    table = Fighting(counters=used, rests={SLOTS: "long", wind: "short"}, hit_dice="5d10", stats={"con": 14})
    assert "used up" in table.refusal(BEN, Act(HOME, BROM, replace(FIREBALL, uses=SLOTS)))
    table.give(BEN, Inflict(HOME, (BROM,), 15), TakeRest(HOME, (BROM,), "short", 9), dice=[1, 4])
    assert [each.value for each in table.brom.counters.values()] == [14, 0, 1, 0]
    table.give(BEN, TakeRest(HOME, (BROM,), "long"))
    assert [each.value for each in table.brom.counters.values()] == [20, 3, 1, 2]


def test_a_new_sheet_keeps_wounds_and_what_was_used():
    table = Fighting(counters={SLOTS: Counter(1, 3)}, rests={SLOTS: "long"})
    again = Import(
        CharacterSheet(strong("Brom")), {HP: Counter(28, 28), SLOTS: Counter(4, 4)}, {SLOTS: "long"}
    )
    table.give(BEN, Inflict(HOME, (BROM,), 6), ImportSheets((again,)))
    assert table.brom.counters == {HP: Counter(22, 28), SLOTS: Counter(2, 4)}
    assert "played by Ben" in table.refusal(CY, ImportSheets((again,)))


@pytest.mark.parametrize(("apply", "left"), [(True, 23), (False, 30)])
def test_a_gm_can_confirm_results(apply, left):
    table = Fighting().give(ANN, SetConfirming(True))
    orc = table.add(ac=10)
    assert table.act(SWORD, orc, ticket=7, dice=[10, 4]).fighter(orc).counters[HP].value == 30
    assert table.give(ANN, Confirm(7, apply)).fighter(orc).counters[HP].value == left
    assert "settled already" in table.refusal(ANN, Confirm(7))


def test_a_target_with_no_defence_is_left_to_the_gm():
    table = Fighting()
    assert "The GM says whether that hits" in table.act(SWORD, table.add(), dice=[10, 4]).story()


def test_a_breath_must_recharge():
    table, breath = Fighting(), Action(strong("Breath"), damage=(Damage("1"),), recharge=5)
    dragon = table.add()
    assert "not recharged" in table.act(breath, by=dragon).refusal(ANN, Act(HOME, dragon, breath))
    table.next(dice=[4])
    table.next(dice=[5])
    assert on(table.fighter(dragon), "recharge") == []


def test_a_hidden_attacker_is_not_named_and_cannot_be_attacked():
    table = Fighting(ac=10)
    lurker = table.add("Lurker", hidden=True)
    assert "Lurker" not in table.act(SWORD, BROM, by=lurker, dice=[10, 4]).story(BEN)
    assert "Brom takes 7" in table.story(BEN)
    assert "no longer here" in table.refusal(BEN, Act(HOME, BROM, SWORD, (lurker,)))


@pytest.mark.parametrize(
    ("dice", "conditions", "down"),
    [
        ([5, 1], [], False),
        ([6, 1, 5], [], False),
        ([6, 1, 6, 1], ["shaken"], False),
        ([8, 2, 1, 5, 5], [], True),
    ],
)
def test_savage_worlds_meets_parry_and_then_toughness(dice, conditions, down):
    table = Fighting("savage", hp=0, rolls={"fighting": "1d8"})
    thug = table.add(hp=None, stats={"parry": 6, "toughness": 6}, dice=[1])
    table.act(Action(strong("Knife"), damage=(Damage("1d6"),), skill="fighting"), thug, dice=dice)
    assert (on(table.fighter(thug)), table.fighter(thug).down) == (conditions, down)


def test_a_wild_card_takes_wounds_which_weigh_on_its_rolls():
    table = Fighting("savage", hp=0, stats={"toughness": 5}, rolls={"shooting": "1d8"})
    table.give(ANN, Inflict(HOME, (BROM,), 5), Inflict(HOME, (BROM,), 6))
    assert table.brom.counters[WOUNDS].value == 1
    assert "Failure" in table.act(Action(strong("Bow"), skill="shooting"), dice=[4, 2]).story()
    assert "incapacitated" in on(table.give(ANN, Inflict(HOME, (BROM,), 17)).brom)


@pytest.mark.parametrize(("dice", "dealt"), [([51], 0), ([50, 6], 4), ([10], 8)])
def test_call_of_cthulhu_rolls_under_and_an_extreme_success_does_the_most(dice, dealt):
    table = Fighting("coc", stats={"gun": 50})
    ghoul = table.add(stats={"armor": 2})
    table.act(Action(strong("Revolver"), damage=(Damage("1d10"),), skill="gun"), ghoul, dice=dice)
    assert table.fighter(ghoul).counters[HP].value == 30 - dealt


def test_half_of_an_investigators_hp_is_a_major_wound():
    table = Fighting("coc", hp=12).give(ANN, Inflict(HOME, (BROM,), 5))
    assert on(table.brom) == []
    assert on(table.give(ANN, Inflict(HOME, (BROM,), 6)).brom) == ["major wound"]


def test_in_blades_an_edge_is_a_die_more():
    table, knife = Fighting("blades", hp=0, stats={"skirmish": 1}), Action(strong("Knife"), skill="skirmish")
    assert "Critical success" in table.act(knife, edge=1, dice=[6, 6]).story()


@pytest.mark.parametrize("edge", [0, 1, -1])
def test_seeded_attacks_agree_with_the_exact_odds(edge):
    dealt, (hit, mean) = attacks.sampled(15, edge, 600), attacks.exact(15, edge)
    assert fmean(map(bool, dealt)) == pytest.approx(hit, abs=0.06)
    assert fmean(dealt) == pytest.approx(mean, abs=0.55)
