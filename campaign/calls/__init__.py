"""Rolls that the GM asks for."""
