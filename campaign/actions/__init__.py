"""Attacks, spells and rests, and the harm and healing that come of them."""
