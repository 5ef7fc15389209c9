"""Puts a backup in a database's place, without destroying what was there."""

from contextlib import aclosing
from pathlib import Path

from db.database import Database
from db.sqlite import Sqlite
from engine.errors import StoreError


async def restore_backup(file: Path, database: Database) -> Path | None:
    """Returns where the old file is now, if there was one. A PostgreSQL database must be empty."""
    async with aclosing(await Database(file).open(as_it_is=True)) as backup:
        if faults := await backup.backend.faults():
            raise StoreError(f"{file} is damaged: {faults[0]}. Nothing was changed.")
        present = database.backend
        if not (isinstance(present, Sqlite) and present.path.exists()):
            await backup.copy_to(database)
            return None
        if await present.is_in_use():
            raise StoreError(f"{database} is in use. Stop the bot, then restore.")
        restored, kept = (
            await backup.back_up(database.spare_path("restored")),
            database.spare_path("replaced"),
        )
    for ending in ("", "-wal", "-shm"):
        if (old := present.path.with_name(present.path.name + ending)).exists():
            old.rename(kept.with_name(kept.name + ending))
    restored.rename(present.path)
    return kept
