"""The `/say` and `/journal` commands, and the posts that they make."""
