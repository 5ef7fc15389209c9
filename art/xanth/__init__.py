"""The picture of a race across Xanth."""

from art.xanth.board import paint

__all__ = ["paint"]
