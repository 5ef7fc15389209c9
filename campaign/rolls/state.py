"""The game that a table plays."""

from msgspec import Struct

from decks.game_systems import GameSystem
from engine.dice import System


class TableSystem(Struct, frozen=True):
    """It holds its dice systems whole, so that the table replays the same after any of them is edited."""

    game: GameSystem
    check: System
    attack: System
