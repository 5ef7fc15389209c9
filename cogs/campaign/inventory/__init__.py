"""The commands and buttons for money, items and the stash."""
