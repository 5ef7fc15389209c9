"""The GM's open table: cards, roll tables, characters, shops, duels and initiative for any game."""
