"""What anybody may know of a called roll."""

from msgspec import Struct


class CallView(Struct, frozen=True):
    dice: str
    waiting: tuple[int, ...]
    reason: str
    room: int
    secret: bool
