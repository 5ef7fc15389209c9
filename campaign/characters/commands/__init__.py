"""Typed words for characters and their sheets."""
