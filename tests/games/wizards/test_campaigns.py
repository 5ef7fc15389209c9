"""Reinforcements, leaders, battles and marches."""

import icepool
import pytest

from engine.prose import percent
from games.wizards.state import EMPTY
from games.wizards.turns import BeginRound
from games.wizards.war.combat import Sides
from tests.games.wizards.marnon import ann, ben, campaign, game, orcs, treasure, turn

CHAIN = dict.fromkeys(["A1", "A4", "B5", "C3", "D4", "D5"], ann(1))


@pytest.mark.parametrize(
    ("position", "troops"),
    [
        ({"A1": ann(1)}, 4),
        (CHAIN | {"F6": ann(1)}, 6),
        (CHAIN | {"A4": ben(1)}, 4),
        (CHAIN | {"A4": ben(1), "Moot": ann(1)}, 5),
        (CHAIN | {"B2": ann(1), "board": {"bridges": False}}, 5),
        (CHAIN | {"B1": ann(1), "E6": ann(1)}, 8),
    ],
    ids=["least", "chained", "cut", "second castle", "no bridges", "tunnel"],
)
def test_each_territory_chained_to_a_castle_raises_a_troop(position, troops):
    assert turn(**position).play("pass").board.players[0].reserve == troops


def test_troops_go_all_together_or_some_at_a_time_in_any_space_held():
    table = turn(F6=ann(1), A1=ben(1)).play("pass")
    assert table.offered("place") == ["F6", "Gale"]
    table.play("some:3", "back", "some:1", "place:F6", "place:Gale")
    assert (table["F6"], table["Gale"], table.asked) == (ann(2), ann(4), (0, "campaign"))


def test_a_space_holds_99_and_troops_with_nowhere_to_go_are_lost():
    table = turn(Gale=ann(98)).play("pass", "place:Gale")
    assert (table["Gale"], table.board.players[0].reserve) == (ann(99), 0)
    assert "no room for 3 more troops" in table.story()


def test_the_hero_costs_two_troops_and_the_sorcerer_four_and_they_never_share_a_space():
    table = turn(A1=ann(1)).play("pass")
    assert [c.id for c in table.questions[0].choices if c.verb == "shop"] == ["hire:hero", "hire:sorcerer"]
    table.play("hire:hero", "place:A1")
    assert (table["A1"], table.board.players[0].reserve) == (ann(2, "hero"), 2)
    assert not table.offered("hire")
    table.board.players[0].reserve = 4
    assert table.play("hire:sorcerer").offered("place") == ["Gale"]
    assert table.play("place:Gale").board.players[0].reserve == 0


def test_one_troop_buys_no_leader():
    assert not turn().play("pass", "some:3", "place:Gale").offered("hire")


def test_a_leader_stays_behind_rather_than_join_the_other():
    table = campaign(A3=ann(3, "hero"), A4=ann(1, "sorcerer")).play("march:A3", "to:A4")
    assert "leader" not in table.choices
    table.play("go:2")
    assert (table["A3"], table["A4"]) == (ann(1, "hero"), ann(3, "sorcerer"))


def test_a_wiped_out_player_starts_again_with_four():
    assert turn(Gale=ann(0))["Gale"] == ann(4)
    assert turn(Gale=ann(0), A1=ann(1))["Gale"] == ann(0)


def test_only_legal_attacks_are_offered():
    table = campaign(F4=ann(3), F3=orcs(1), F1=ben(1), A1=ann(1), A3=ben(1), C4=ann(3), D4=ben(1))
    assert sorted(table.offered("attack")) == ["F4:F1", "F4:F3"]
    assert (table.choice("attack:F4:F1").verb, table.choice("attack:F4:F1").target) == ("duel", 1)


@pytest.mark.parametrize(
    ("source", "attacker", "target", "defender", "ranges"),
    [
        ("A3", ann(3), "A4", ben(3), ("1–2", "1–3")),
        ("A3", ann(9), "A4", ben(9), ("1–4", "1–4")),
        ("A3", ann(2, "hero"), "A4", ben(1), ("1–2", "1")),
        ("A3", ann(9, "sorcerer"), "A4", ben(1, "hero"), ("1–6", "1–2")),
        ("A3", ann(2), "A2", ben(1), ("1", "1–2")),
        ("A3", ann(2), "A1", orcs(1), ("1", "1–2")),
        ("A3", ann(2), "Moot", orcs(2), ("1", "1–4")),
        ("C3", ann(2), "D4", ben(1), ("1", "1–2")),
        ("B1", ann(2), "E6", ben(1), ("1", "1–3")),
    ],
    ids=["units", "at most 4", "hero", "sorcerer", "forest", "mountain", "castle", "bridge", "tunnel"],
)
def test_ranges(source, attacker, target, defender, ranges):
    table = campaign(**{source: attacker, target: defender}).play(f"attack:{source}:{target}")
    assert "You hit on {}, and they hit on {}.".format(*ranges) in table.questions[0].prompt


def test_a_hit_removes_what_the_die_shows_and_the_attacker_may_stop():
    table = campaign(A3=ann(9), A4=ben(6)).play("attack:A3:A4").play("roll", dice=[4, 2])
    assert (table["A3"], table["A4"], table.choices) == (ann(7), ben(2), ["fight", "roll", "stop"])
    table.play("roll", dice=[5, 3]).play("stop")
    assert (table["A3"], table["A4"], table.asked) == (ann(7), ben(2), (1, "petition"))


def test_looking_at_the_odds_spends_nothing():
    table = campaign(A3=ann(2), A4=ben(1))
    assert table.choice("attack:A3:A4").label == "A3 → A4: 45.5% to win"
    assert "attack:A3:A4" in table.play("attack:A3:A4", "back").choices


def test_the_winner_moves_in_at_least_one_and_leaves_at_least_one():
    table = campaign(A3=ann(6, "hero"), A4=ben(3)).play("attack:A3:A4").play("fight", dice=[2, 1, 6, 6, 1, 2])
    assert (sorted(table.offered("go")), "back" in table.choices) == (["1", "2", "3", "4"], False)
    table.play("go:3")
    assert (table["A3"], table["A4"]) == (ann(2), ann(3, "hero"))


def test_a_lone_survivor_moves_in_unasked():
    table = campaign(A3=ann(2), A4=ben(1)).play("attack:A3:A4").play("fight", dice=[1, 6])
    assert (table["A4"], table.asked) == (ann(1), (1, "petition"))


def test_leaders_fall_last_and_the_unit_left_behind_never_does():
    table = campaign(A3=ann(4, "hero"), A4=ben(4, "sorcerer")).play("attack:A3:A4").play("roll", dice=[3, 2])
    assert (table["A3"], table["A4"]) == (ann(2, "hero"), ben(1, "sorcerer"))
    table.play("roll", dice=[6, 3])
    assert (table["A3"], table["A4"]) == (ann(1), ben(1, "sorcerer"))


def test_a_roll_that_wipes_out_both_sides_leaves_the_target_to_nobody():
    table = campaign(A3=ann(2), A4=ben(1)).play("attack:A3:A4").play("fight", dice=[1, 1])
    assert (table["A3"], table["A4"]) == (ann(1), EMPTY)


def test_a_march_goes_to_a_friendly_or_empty_neighbour_and_spends_the_campaign():
    table = campaign(A2=ann(4, "hero"), A3=orcs(1), A5=ben(1)).play("march:A2")
    assert table.offered("to") == ["A6", "Gale"]
    table.play("to:A6", "leader", "go:3")
    assert (table["A2"], table["A6"], table.asked) == (ann(1, "hero"), ann(3), (1, "petition"))


def test_an_ordinary_turn_is_five_taps_and_asks_the_defender_nothing():
    table = turn(A3=ann(2), A4=ben(2)).play("pass", "place:A3", "attack:A3:A4")
    table.play("fight", "go:5", dice=[2, 6])
    assert table.asked == (1, "petition")


@pytest.mark.parametrize(
    "sides", [Sides(1, 1, 0, 0), Sides(3, 2, 0, 1), Sides(7, 5, 2, 3), Sides(6, 6, 1, 0)]
)
def test_the_odds_agree_with_icepool(sides):
    def roll(attackers, defenders, attack, defence):
        if not attackers or not defenders:
            return attackers, defenders
        slain = attack * (attack <= min(attackers, 4) + sides.attack_bonus)
        lost = defence * (defence <= min(defenders, 4) + sides.defence_bonus)
        return max(0, attackers - lost), max(0, defenders - slain)

    ends = icepool.map(
        lambda left, a, d: roll(*left, a, d), sides[:2], icepool.d6, icepool.d6, repeat="inf", star=False
    )
    assert sides.odds == pytest.approx(
        float(ends.map(lambda left: left[0] > 0, star=False).probability(True))
    )


def test_the_largest_battle_has_odds_and_no_chance_is_shown_as_a_certainty():
    assert 0.3 < Sides(98, 99, 0, 0).odds < 0.5
    assert [percent(Sides(*sides, 0, 0).odds, uncertain=True) for sides in ((60, 1), (1, 60))] == [
        "over 99.9%",
        "under 0.1%",
    ]


@pytest.mark.parametrize(
    ("position", "winners"),
    [
        (
            {"treasures": [treasure("Jet", "home", owner=1), *[treasure("A1", "carried")] * 2], "A1": ann(1)},
            (1,),
        ),
        ({"treasures": [treasure("A1", "carried")], "A1": ann(1), "F1": ben(1), "F2": ben(1)}, (0,)),
        ({"F1": ben(1), "Moot": ann(9), "Nook": ann(9)}, (1,)),
        ({}, (0, 1)),
    ],
    ids=["home", "carried", "territories", "tie"],
)
def test_at_the_round_limit_the_nearest_wins(position, winners):
    outcome = game(BeginRound(), board={"round": 60}, **position).match.outcome
    assert (outcome.winners, outcome.finished) == (winners, False)
