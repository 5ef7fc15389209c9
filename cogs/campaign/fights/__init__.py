"""The commands and buttons for fights."""
