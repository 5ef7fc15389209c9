"""Clocks, and the work that falls due by them."""
