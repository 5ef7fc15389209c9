import pytest

from engine.errors import Refusal
from tests.games.xanth.race import drawing, hero, xanth


def test_skipping_in_mid_challenge_discards_the_card_and_passes_the_turn():
    table = drawing("troll", 1, 2, hero={"aid": ["dee"]}).adjust("skip", 0)
    assert (table.asked, table.board.deck.discards, hero(table).missed_turns) == ((1, "roll"), ["troll"], 0)


def test_a_pawn_put_in_the_gap_must_find_a_way_out():
    assert xanth().adjust("move", 0, "32").asked == (0, "gap")


def test_a_card_is_given_from_the_discards_or_the_deck():
    table = xanth(discards=["dee"]).adjust("give", 1, "DEE").adjust("give", 1, "Roland")
    assert (hero(table, 1).aid, hero(table, 1).companions, len(table.board.deck.cards)) == (
        ["dee"],
        ["roland"],
        146,
    )


def test_missed_turns_can_be_forgiven():
    assert hero(xanth({}, {"missed_turns": 2}).adjust("wake", 1), 1).missed_turns == 0


@pytest.mark.parametrize(
    ("what", "seat", "value", "why"),
    [
        ("move", 0, "63", "from 1 to 62"),
        ("move", 0, "far", "from 1 to 62"),
        ("give", 0, "Dragon", "No Companion or Aid"),
        ("give", 0, "Cherie", "already holds 3"),
        ("skip", 1, "", "It is the turn of"),
        ("smite", 0, "", "no such adjustment"),
    ],
)
def test_an_adjustment_that_would_break_a_rule_is_refused(what, seat, value, why):
    with pytest.raises(Refusal, match=why):
        xanth({"companions": ["sabrina", "bianca", "roland"]}).adjust(what, seat, value)
