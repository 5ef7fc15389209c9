"""Typed words for money, items and the stash."""
