"""Typed words for seats and the door."""
