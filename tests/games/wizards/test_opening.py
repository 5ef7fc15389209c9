from collections import Counter

import pytest

from engine.chance import Chance, derive_seed
from engine.contract import Play
from games.wizards.island import steps_from
from games.wizards.opening import Deal, TakeTurns
from games.wizards.petitions import Ponder
from games.wizards.state import EMPTY, ORCS, Player
from tests.games.wizards.marnon import ISLAND, RULES, ann, orcs, phase


def bare(step, seats):
    return phase(
        step,
        board={
            "players": [Player() for _ in range(seats)],
            "armies": dict.fromkeys(ISLAND.by_id, EMPTY),
            "round": 0,
        },
    )


def check_set_up(board):
    homes, seats = [player.home for player in board.players], len(board.players)
    assert [board.armies[home].owner for home in homes] == list(range(seats))
    assert all(board.armies[castle] == orcs(2) for castle in ISLAND.castles if castle not in homes)
    for region in map(ISLAND.region, range(6)):
        assert [board.armies[s] for s in region if board.armies[s].owner == ORCS] == [orcs(2)] * 2
    claims = Counter(board.armies[space].owner for space in ISLAND.territories)
    for seat in range(seats):
        assert claims[seat] in (24 // seats, -(-24 // seats))
        assert sum(army.units for army in board.armies.values() if army.owner == seat) == claims[seat] + 10
        assert sorted(one.prize for one in board.treasures if one.owner == seat) == [0, 1, 2]
    assert len({one.space for one in board.treasures}) == 3 * seats
    for one in board.treasures:
        assert one.status == "hidden"
        assert one.space not in homes
        assert board.armies[one.space].owner != one.owner


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_bot_deals_a_legal_set_up_with_every_treasure_far_from_home(seats):
    for seed in range(10):
        board = bare(Ponder(), seats).board
        RULES.begin(board, Play(Chance(derive_seed(seed))), Deal())
        check_set_up(board)
        for one in board.treasures:
            assert steps_from(ISLAND.ways(True, ISLAND.tunnel), board.players[one.owner].home)[one.space] >= 4


@pytest.mark.parametrize("seats", [2, 5])
def test_players_can_set_up_in_turns_and_each_hides_the_treasures_of_the_player_before(seats):
    table, asked = bare(TakeTurns(), seats), []
    while table.asked[1] != "petition":
        asked.append(table.asked)
        table.play(table.questions[0].default)
    check_set_up(table.board)
    assert [seat for seat, key in asked if key == "claim"] == [turn % seats for turn in range(24)]
    assert [(one.owner + 1) % seats for one in table.board.treasures] == [
        s for s, key in asked if key == "hide"
    ]
    assert {one.prize for seat in range(seats) for one in table.view(seat).treasures} == {None}
    for one in table.board.treasures:
        assert steps_from(table.view().ways, table.board.players[one.owner].home)[one.space] >= 4


def test_a_home_castle_is_taken_once():
    table = bare(TakeTurns(), 2).play("home:Kite")
    assert (table["Kite"], table.offered("home")) == (ann(0), ["Gale", "Holm", "Ivy", "Jet", "Lark"])
