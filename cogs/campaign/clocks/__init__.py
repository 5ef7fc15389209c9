"""The commands and buttons for clocks."""
