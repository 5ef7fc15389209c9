"""The commands and buttons for roll tables."""
