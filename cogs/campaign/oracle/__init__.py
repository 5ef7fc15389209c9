"""The commands and buttons for the oracle."""
