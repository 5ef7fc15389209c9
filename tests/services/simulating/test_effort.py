from catalogue import GAMES
from services.simulating.effort import Effort, Step, returns_in
from services.simulating.simulation import series

FOUR = ["computer"] * 4


def figures(game, games):
    rules, effort = GAMES[game](GAMES[game].standard_content()), Effort()
    played = list(series(rules, FOUR, (), 1, games))
    for one in played:
        effort.add(one, FOUR)
    return effort.figures(), sum(len(one.moves) for one in played) / games / len(FOUR)


def test_a_return_is_an_answer_in_person_after_somebody_elses_move():
    ann, ben, order = Step(0, True), Step(1, True), Step(0, False)
    assert returns_in([ann, ann, ben, ann]) == 3
    assert returns_in([ann, order, ann]) == 1
    assert returns_in([ann, Step(1, False), order, ann]) == 2


def test_the_sensible_orders_leave_few_returns_in_myths_and_forced_moves_cost_no_tap():
    measured, answers = figures("myths", 3)
    assert 0 < measured["returns_with_orders"] <= 7 < measured["returns"]
    assert 0 < measured["taps"] < answers
