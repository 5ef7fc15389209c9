"""The `/loot` commands."""
