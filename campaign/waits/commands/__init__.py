"""Typed words for pacing, and actions left for later."""
