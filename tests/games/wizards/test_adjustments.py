import pytest

from engine.errors import Refusal
from games.wizards.adjustments import ADJUSTMENTS
from games.wizards.state import EMPTY
from tests.games.wizards.marnon import RULES, ann, ben, campaign, orcs, treasure, turn


def test_a_skipped_player_keeps_their_troops_at_home():
    table = turn().adjust("skip", 0)
    assert (table["Gale"], table.asked) == (ann(5), (1, "petition"))


def test_skipping_in_mid_battle_or_over_the_hand_limit_leaves_a_legal_position():
    won = campaign(A3=ann(5), A4=orcs(1)).play("attack:A3:A4").play("fight", dice=[1, 6]).adjust("skip", 0)
    assert (won["A4"], won.asked) == (ann(4), (1, "petition"))
    full = turn(hand=["boat"] * 3, top=["ward"]).play("draw").adjust("skip", 0)
    assert (len(full.board.players[0].hand), full.asked) == (3, (1, "petition"))


def test_setting_a_space_drops_and_captures_treasures_as_play_would():
    table = campaign(
        C1=ben(2, "hero"), Gale=ann(2), treasures=[treasure("C1", "carried", owner=1), treasure("C1")]
    )
    table.adjust("troops", 0, " c1  7 ")
    assert (table["C1"], [one.status for one in table.board.treasures]) == (ann(7), ["dropped", "carried"])
    assert table.asked == (0, "place")


def test_orcs_can_be_set_and_cleared():
    table = turn().adjust("orcs", 0, "Moot 4")
    assert table["Moot"] == orcs(4)
    assert table.adjust("orcs", 0, "Moot 0")["Moot"] == EMPTY


def test_a_given_card_is_named_to_its_holder_alone():
    table = turn().adjust("give", 1, "longboat")
    assert ["Longboat" in table.story(seat) for seat in (0, 1)] == [False, True]
    assert (len(table.board.players[1].hand), len(table.board.deck.cards)) == (1, 34)


@pytest.mark.parametrize(
    ("what", "seat", "value", "reason"),
    [
        ("skip", 1, "", "It is the turn of"),
        ("troops", 0, "Jet 3", "never changes hands"),
        ("orcs", 0, "Gale 0", "never changes hands"),
        ("troops", 0, "Z9 3", "from 0 to 99"),
        ("troops", 0, "A1 -1", "from 0 to 99"),
        ("orcs", 0, "A1 5", "from 0 to 4"),
        ("give", 1, "Deserters", "No helpful card"),
        ("give", 0, "Longboat", "already holds 3"),
    ],
)
def test_a_bad_adjustment_is_refused_with_its_reason(what, seat, value, reason):
    with pytest.raises(Refusal, match=reason):
        turn(hand=["ward"] * 3).adjust(what, seat, value)


def test_the_map_is_not_changed_in_the_middle_of_a_battle():
    with pytest.raises(Refusal, match="finished this step"):
        campaign(A3=ann(5), A4=orcs(1)).play("attack:A3:A4").adjust("orcs", 0, "A4 0")


@pytest.mark.parametrize("what", [one.id for one in ADJUSTMENTS if one.value])
def test_suggested_values_are_taken(what):
    table = turn()
    assert "The GM" in table.adjust(what, 0, RULES.suggest(table.view(), what)[0]).story()
