"""A campaign that comes back from a file, or that has lost content."""
