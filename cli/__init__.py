"""The terminal: play, simulate and verify."""
