import msgspec
import pytest
from msgspec.structs import replace

from decks.dice import presets, systems
from engine import dice
from engine.chance import Chance, derive_seed
from engine.dice.facts import MOST_FACES, RollResult, recorded
from engine.prose import plain
from tests.engine.dice.test_systems import LOADED

PLAIN = ["1d20+5", "2d20kh1-1", "3d6!", "4d6r1kh3", "5d10>=8", "4dF", "3x 2d6", "1d8+2; 2d4", "1d20>=12"]


def stored(command, seed):
    return msgspec.json.decode(msgspec.json.encode(recorded(command, Chance(seed))[0]), type=RollResult)


@pytest.mark.parametrize("typed", [*PLAIN, *LOADED])
def test_a_stored_roll_is_told_as_it_was_rolled(typed):
    command = dice.check(typed, presets(), systems())
    command = replace(command, parts=tuple(replace(part, comment="") for part in command.parts))
    for seed in (derive_seed(typed, number) for number in range(8)):
        rolled, result = dice.roll_command(command, Chance(seed)), stored(command, seed)
        assert (str(result), result.total) == (rolled.text, rolled.total)


def test_a_huge_roll_keeps_its_total_alone():
    command, seed = dice.stored(f"{MOST_FACES + 1}d6"), derive_seed("huge")
    result = stored(command, seed)
    assert result.faces is None
    assert plain(str(result)).endswith(f"= {dice.roll_command(command, Chance(seed)).total}")
