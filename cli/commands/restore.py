"""`turnkeeper restore`: puts a backup in the database's place."""

from pathlib import Path
from typing import Annotated

import typer

from cli.console import say


def restore(context: typer.Context, file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Go back to a backup. Stop the bot first. A SQLite file that is replaced is kept beside it."""
    import asyncio

    from db.database import Database
    from db.restoring import restore_backup

    database = Database(context.obj.config().location)
    kept = asyncio.run(restore_backup(file, database))
    say(f"Restored {database} from {file}." + (f" What it replaced is now {kept}." if kept else ""))
