"""Checks, as the table's game builds them."""
