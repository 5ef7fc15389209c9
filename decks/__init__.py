"""Game content as data, and the readers and importers that check it."""
