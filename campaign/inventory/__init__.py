"""Money and items, whether a character or the party's stash holds them."""
