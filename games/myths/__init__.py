"""Myths & Magic: a race past monsters and Inns to beat the Dragon."""
