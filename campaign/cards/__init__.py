"""Decks, hands and the cards on the table."""
