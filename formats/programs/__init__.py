"""The exports of other programs."""
