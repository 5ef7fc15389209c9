import pytest

from tests.games.xanth.race import hero, xanth


def duel(dice, mover=None, rival=None):
    table = xanth({"space": 9, **(mover or {})}, {"space": 10, **(rival or {})}, players=3)
    return table.play("roll", "duel-1", dice=[1, *dice])


def losers(table):
    story = table.story()
    return [name for name in ("Ann", "Ben") if f"{name} will miss" in story]


def test_landing_on_a_pawn_is_a_duel_with_no_card_and_no_location():
    table = xanth({"space": 9}, {"space": 10}, locations={10: "peace-pines"})
    deck = list(table.board.deck.cards)
    table.play("roll", "duel-1", dice=[1, 5, 5])
    assert (table.board.deck.cards, table.asked) == (deck, (1, "roll"))


@pytest.mark.parametrize(("dice", "lost"), [((6, 5), ["Ben"]), ((5, 6), ["Ann"]), ((5, 5), [])])
def test_the_loser_misses_a_turn_and_a_tie_does_nothing(dice, lost):
    assert losers(duel(dice)) == lost


def test_the_mover_picks_among_several_pawns_whichever_way_they_travel():
    table = xanth({"space": 9}, {"space": 10}, {"space": 10, "homeward": True}, {"space": 11})
    assert table.play("roll", dice=[1]).choices == ["duel-1", "duel-2"]
    table.play("duel-2", dice=[9, 1])
    assert [one.missed_turns for one in table.board.heroes] == [0, 0, 1, 0]


def test_both_add_their_companions():
    assert losers(duel((5, 5), {"companions": ["bianca"]}, {"companions": ["sabrina"]})) == ["Ben"]
    assert losers(duel((5, 5), {"companions": ["bianca"]}, {"companions": ["roland"]})) == ["Ann"]


def test_the_odds_shown_are_exact():
    table = xanth({"space": 9, "companions": ["bianca"]}, {"space": 10}).play("roll", dice=[1])
    assert "64% to win and 28% to lose" in table.questions[0].choices[0].hint


def test_whoever_falls_behind_may_answer_with_aid_out_of_turn():
    table = duel((5, 4), {"aid": ["evade"]}, {"aid": ["dee", "wynne"]})
    assert table.asked == (1, "duel-aid")
    assert table.play("dee").asked == (0, "duel-aid")
    table.play("evade")
    assert (losers(table), hero(table, 1).aid) == (["Ben"], ["wynne"])


def test_when_tied_the_mover_is_asked_first_and_two_refusals_end_it():
    table = duel((5, 5), {"aid": ["sword"]}, {"aid": ["dee"]})
    assert table.asked == (0, "duel-aid")
    assert table.play("no_aid").asked == (1, "duel-aid")
    assert (losers(table.play("no_aid")), table.asked) == ([], (1, "roll"))


def test_a_player_who_passed_may_answer_a_later_card():
    table = duel((5, 5), {"aid": ["sword"]}, {"aid": ["dee"]}).play("no_aid", "dee")
    assert table.asked == (0, "duel-aid")
    assert losers(table.play("sword")) == []


def test_nobody_is_asked_for_aid_that_cannot_change_the_result():
    assert duel((8, 5), {"aid": ["sword"]}, {"aid": ["dee"]}).asked == (2, "roll")
