"""Characters, monsters and pets, as one kind of thing."""
