"""Placing troops, moving them, and their battles."""
