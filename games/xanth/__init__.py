"""Xanth Quest: a race across the Gap Chasm and back."""
