"""Initiative, damage and effects."""
