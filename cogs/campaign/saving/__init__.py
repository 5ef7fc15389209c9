"""The commands and buttons for saving, restoring and moving a campaign."""
