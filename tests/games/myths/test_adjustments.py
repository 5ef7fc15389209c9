import pytest

from engine.errors import Refusal
from tests.games.myths.quest import GOBLIN, QUESTION, hero, landing, myths, next_turn


def test_a_skipped_battle_is_still_owed():
    table = landing(GOBLIN).adjust("skip", 0)
    assert next_turn(table).asked == (0, "battle")


def test_skipping_the_mover_calls_off_a_fight_and_skipping_another_takes_their_default():
    assert landing(QUESTION, others=[{}]).play("fight-1").adjust("skip", 0).asked == (1, "move")
    table = landing(QUESTION, others=[{}]).play("ally-1").adjust("skip", 1)
    assert (hero(table).allied, table.asked) == (False, (0, "draw"))


def test_moving_a_pawn_out_of_a_battle_gives_it_its_roll():
    table = landing(GOBLIN).adjust("move", 0, " 23B ")
    assert (hero(table).at, hero(table).discovered, table.asked) == ("23b", 2, (0, "move"))


def test_an_item_that_is_given_or_taken_still_exists_once():
    table = myths().adjust("give", 0, "ring").adjust("give", 1, "Magic Ring")
    assert (hero(table).pack, hero(table, 1).pack, table.board.lying) == ([], ["ring"], ["shield", "sword"])
    table.adjust("take", 1, "ring")
    assert (hero(table, 1).pack, sorted(table.board.lying)) == ([], ["ring", "shield", "sword"])
    assert "The GM takes the magic ring from Ben" in table.story()


def test_refreshing_restores_points_and_missed_turns():
    one = hero(myths({}, {"hp": 0, "mp": 0, "missed_turns": 2}).adjust("refresh", 1), 1)
    assert (one.hp, one.mp, one.missed_turns) == (1, 1, 0)


@pytest.mark.parametrize(
    ("what", "value", "cause"),
    [
        ("move", "48", "from 1 to 47"),
        ("move", "12a", "from 1 to 47"),
        ("give", "wand", "gold, healing, magic, ring, shield or sword"),
        ("take", "gold", "does not have 1 gold"),
        ("skip", "", "not waiting for"),
    ],
)
def test_a_bad_adjustment_names_its_cause(what, value, cause):
    with pytest.raises(Refusal, match=cause):
        myths().adjust(what, 1, value)


def test_nothing_is_taken_while_it_is_being_begged_for():
    table = landing(QUESTION, others=[{"pack": ["gold"]}]).play("beg-1-gold-1")
    with pytest.raises(Refusal, match="finished this turn"):
        table.adjust("take", 1, "gold")
