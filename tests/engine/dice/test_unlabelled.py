import pytest

from engine import dice
from engine.chance import Chance, derive_seed
from engine.dice.unlabelled import unlabelled

MACROS = {"hit": "1d20+2 # mine", "fire": "2d6[hot]", "weak": "-1"}


@pytest.mark.parametrize(
    ("typed", "bare"),
    [
        ("1d20+5 for Ann", "1d20 + 5"),
        ("(Ann) 2d6[fire][Ann]+1 // Ann", "2d6 + 1"),
        ("hit adv", "(2d20kh1 + 2)"),
        ("2*hit - weak", "2 × (1d20 + 2) - (-1)"),
        ("3x 4d6kh3 # stats; 1d4 # more", "3x 4d6kh3; 1d4"),
        ("{fire, 1d12[axe]}kh1", "{(2d6), 1d12}kh1"),
    ],
)
def test_a_roll_loses_its_words_and_rolls_the_same(typed, bare):
    assert unlabelled(dice.check(typed, MACROS)) == bare
    for seed in (derive_seed(typed, number) for number in range(5)):
        assert dice.roll(bare, Chance(seed)).total == dice.roll(typed, Chance(seed), MACROS).total
