"""Roll tables."""
