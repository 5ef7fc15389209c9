"""A called roll that is still open."""

from msgspec import Struct

from campaign.core.values import HOME, Name, Number


class Call(Struct, omit_defaults=True):
    """A roll that the GM has asked of some players."""

    dice: Name
    waiting: list[int]
    reason: str = ""
    target: Number | None = None
    secret: bool = False
    room: int = HOME


class CallView(Struct, frozen=True):
    """What anybody may know of it."""

    dice: str
    waiting: tuple[int, ...]
    reason: str
    room: int
    secret: bool
