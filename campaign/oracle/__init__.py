"""A yes-or-no oracle."""
