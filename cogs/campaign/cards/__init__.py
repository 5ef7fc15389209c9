"""The commands and buttons for cards."""
