"""The commands and buttons for pacing, and actions left for later."""
