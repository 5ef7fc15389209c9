"""The stores, on SQLite, and their numbered migrations."""
