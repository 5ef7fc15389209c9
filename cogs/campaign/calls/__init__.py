"""The commands and buttons for called rolls."""
