"""Discord alone: slash commands, buttons and messages. No rules and no SQL."""
