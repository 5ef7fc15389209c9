"""Whose post a scene is waiting for. All of it is public."""

from msgspec import Struct

from campaign.core.values import Name


class Scene(Struct, omit_defaults=True):
    ticket: int
    waiting: dict[int, int] = {}
    """By seat, the ticket of the request. Once it is empty, the scene is back with the GM."""
    asked: list[int] = []
    """Everybody who was asked, for asking them again."""
    prompt: Name = ""
