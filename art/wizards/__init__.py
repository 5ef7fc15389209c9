"""The picture of the war for Marnon."""

from art.wizards.board import paint

__all__ = ["paint"]
