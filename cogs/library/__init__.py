"""A server's library in Discord: importing, exporting, listing and deleting."""
