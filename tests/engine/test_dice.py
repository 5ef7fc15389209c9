import pytest

from engine.dice import roll
from engine.errors import Refusal
from engine.prose import plain
from tests.support.table import LoadedDice


def test_dice_and_numbers_are_summed():
    result = roll("2d6+3 - D4", LoadedDice([6, 2, 1]))
    assert (result.total, plain(result.text)) == (10, "2d6 (6, 2) + 3 - d4 (1) = 10")


@pytest.mark.parametrize("bad", ["", "d", "2d6+", "2 3", "d0", "1001d6", "banana"])
def test_anything_else_is_refused(bad):
    with pytest.raises(Refusal):
        roll(bad, LoadedDice([1, 1]))
