"""Characters, with their sheets, purses and inventories."""
