"""The commands and buttons for shops."""
