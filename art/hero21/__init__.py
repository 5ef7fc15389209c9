"""The picture of a Twenty One Turn Hero map."""

from art.hero21.board import paint

__all__ = ["paint"]
