"""The commands and buttons for characters and their sheets."""
