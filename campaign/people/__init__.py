"""Who sits at the table, and who runs it."""
