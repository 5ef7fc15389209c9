"""The commands and buttons for attacks, harm and rests."""
