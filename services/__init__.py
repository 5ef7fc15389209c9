"""What Discord and the terminal share outside a game."""
