"""What every game runs on. Nothing here depends on a particular game, on Discord or on a database."""
