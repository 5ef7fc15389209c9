"""`turnkeeper backup`: a checked copy of the database, made while the bot runs."""

from pathlib import Path
from typing import Annotated

import typer

from cli.console import say


def backup(
    context: typer.Context,
    file: Annotated[
        Path | None, typer.Argument(help="Where to save it. By default, beside the database.")
    ] = None,
) -> None:
    """Save everything as one SQLite file. The bot can keep running."""
    import asyncio
    from contextlib import aclosing

    from db.database import Database

    async def save(database: Database) -> Path:
        async with aclosing(await database.open(as_it_is=True)):
            return await database.back_up(file or database.spare_path("backup"))

    say(f"Saved and checked: {asyncio.run(save(Database(context.obj.config().location)))}")
