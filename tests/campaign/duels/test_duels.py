from itertools import product

import pytest

from campaign.characters.sheets import Retire
from campaign.core.values import RollSpec
from campaign.duels.events import PICKS
from campaign.duels.orders import Accept, Challenge, Quit, Strike
from campaign.inventory.transfers import Pay
from tests.campaign.evening import ANN, BEN, CY, Evening


@pytest.fixture
def table():
    table = Evening()
    table.character(BEN, "Brom", 1000)
    table.character(CY, "Cora", 500)
    return table


def test_a_stake_is_held_until_the_best_of_three_is_won(table):
    assert table.give(BEN, Challenge(7, CY, best_of=3, stake=400)).purses == [600, 500]
    assert table.give(CY, Accept(7)).purses == [600, 100]
    assert "that takes 4 gp" in table.refusal(CY, Pay(2, 1, 400))
    assert "in a duel" in table.refusal(CY, Retire(2))
    for round, (first, second) in enumerate([(8, 3), (4, 5), (2, 15), (1, 3)], 1):
        table.give(BEN, Strike(7, round, dice=RollSpec("1d20+1")), dice=[first])
        table.give(CY, Strike(7, round), dice=[second])
    assert table.story().endswith("🏆 Cy wins the duel 2–1, and takes the pot of 8 gp.")
    assert (table.purses, table.state.duels) == ([600, 900], {})


@pytest.mark.parametrize(("first", "second"), list(product(PICKS, PICKS)))
def test_secret_picks(table, first, second):
    table.give(BEN, Challenge(7, CY, "picks")).give(CY, Accept(7)).give(BEN, Strike(7, 1, PICKS.index(first)))
    assert table.story(CY) == table.story(ANN) == "🤫 Ben has picked."
    assert "You have played" in table.refusal(BEN, Strike(7, 1))
    beats = {"Rock": "Scissors", "Paper": "Rock", "Scissors": "Paper"}
    verdict = "A tie" if first == second else "Ben wins" if beats[first] == second else "Cy wins"
    assert verdict in table.give(CY, Strike(7, 1, PICKS.index(second))).story()


def test_high_card_never_draws_one_card_twice(table):
    table.give(BEN, Challenge(7, CY, "cards")).give(CY, Accept(7))
    assert "2 of Spades" in table.give(BEN, Strike(7, 1)).story()
    assert table.give(CY, Strike(7, 1)).story() == "🃏 Cy draws the 3 of Spades.\n🏆 Cy wins the duel."


@pytest.mark.parametrize(
    ("accepted", "seat", "told", "purses"),
    [
        (False, BEN, "Ben withdraws", [1000, 500]),
        (False, CY, "Cy declines", [1000, 500]),
        (True, ANN, "Ann calls off", [1000, 500]),
        (True, BEN, "Cy wins the duel by concession", [700, 800]),
    ],
)
def test_quitting_returns_the_stake_unless_it_is_a_concession(table, accepted, seat, told, purses):
    table.give(BEN, Challenge(7, CY, stake=300)).give(CY, *[Accept(7)] * accepted)
    assert told in table.give(seat, Quit(7, accepted)).story()
    assert table.purses == purses


def test_what_a_duel_refuses(table):
    assert "yourself" in table.refusal(BEN, Challenge(7, BEN))
    assert "odd number" in table.refusal(BEN, Challenge(7, CY, best_of=2))
    table.give(BEN, Challenge(7, CY, stake=600), Challenge(8, ANN))
    assert "for Cy to accept" in table.refusal(BEN, Accept(7))
    assert "Cora has 5 gp" in table.refusal(CY, Accept(7))
    assert "finish first" in table.refusal(CY, Challenge(9, BEN))
    assert "between Ben and Ann" in table.refusal(CY, Quit(8))
    assert "not being played" in table.refusal(BEN, Strike(8, 0))
    assert "moved on" in table.give(ANN, Accept(8)).refusal(BEN, Quit(8))
