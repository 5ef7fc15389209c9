"""The open table in Discord: its commands, its buttons and its messages."""
