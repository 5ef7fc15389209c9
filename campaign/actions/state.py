"""The game that a table plays, and results that wait for its GM."""

from msgspec import Struct

from campaign.core.values import Count, Name
from decks.game_systems import GameSystem
from engine.dice import System


class TableSystem(Struct, frozen=True):
    """It holds its dice systems whole, so that the table replays the same after any of them is edited."""

    game: GameSystem
    check: System
    attack: System


class Blow(Struct, frozen=True, omit_defaults=True):
    """What an action does to one target, before the target's own defences against it."""

    target: int
    damage: tuple[tuple[str, Count], ...] = ()
    """Each amount with its type, which may be empty."""
    healing: Count | None = None
    temporary: bool = False
    condition: str = ""
    critical: bool = False
    holder: int | None = None
    """Whose concentration keeps the condition up."""


class Pending(Struct, frozen=True):
    room: int
    action: Name
    blows: tuple[Blow, ...]
