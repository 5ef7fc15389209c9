"""Pacing a table, and the actions that players leave with the bot."""
