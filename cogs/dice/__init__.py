"""Free rolls, odds and macros."""
