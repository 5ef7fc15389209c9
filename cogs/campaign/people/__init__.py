"""The commands and buttons for seats and the door."""
