"""Speech, notes, chapters, recaps and search at an open table."""
