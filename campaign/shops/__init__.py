"""Shops, and trade with them."""
