"""Typed words for fights."""
