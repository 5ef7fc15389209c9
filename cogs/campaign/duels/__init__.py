"""The commands and buttons for duels."""
