"""Typed words for saving, restoring and moving a campaign."""
