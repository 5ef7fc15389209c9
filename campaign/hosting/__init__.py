"""Submitting an order to the host, for a person or for a deadline."""
