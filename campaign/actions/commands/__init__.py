"""Typed words for attacks, harm and rests."""
