"""The commands and buttons for requests for posts."""
