"""The picture of a quest in Myths & Magic."""

from art.myths.board import paint

__all__ = ["paint"]
