"""What an action does, and results that wait for the GM."""

from msgspec import Struct

from campaign.core.values import Count, Name


class TargetResult(Struct, frozen=True, omit_defaults=True):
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
    blows: tuple[TargetResult, ...]
