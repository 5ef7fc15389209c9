"""The database behind every store: a SQLite file, or PostgreSQL at a URL."""

import logging
import re
import time
from contextlib import aclosing
from pathlib import Path
from typing import Self

from db import copying, indexes
from db.backend import Backend, Duplicate, NotReady
from db.connection import Connection
from db.migrate import migrations
from db.sqlite import Sqlite
from db.stores import scrubbing
from engine.errors import StoreError
from services.config import default_database

__all__ = ["Database", "Duplicate"]

log = logging.getLogger(__name__)


class Database(Connection):
    """It also opens, migrates and backs itself up."""

    def __init__(self, location: Path | str) -> None:
        """`location` is a file's path, or a PostgreSQL URL."""
        self.location = location
        super().__init__(Sqlite(location) if isinstance(location, Path) else _postgres(location))

    def __str__(self) -> str:
        """Safe to show: a URL loses its password and its options."""
        if isinstance(self.location, Path):
            return str(self.location)
        return re.sub(r"(?<=://).*@", "", self.location).partition("?")[0]

    async def open(self, *, as_it_is: bool = False) -> Self:
        """Create and migrate it as need be, unless it is wanted `as_it_is`. A newer one is refused."""
        scripts = migrations()
        try:
            await self.backend.connect(create=not as_it_is)
            version = await self.backend.version()
            if version > len(scripts):
                raise StoreError(
                    f"it is from a newer Turnkeeper (schema {version}; this one knows {len(scripts)})"
                )
            if as_it_is and not version:
                raise StoreError("it holds no Turnkeeper data")
            if not as_it_is:
                if 0 < version < len(scripts):
                    saved = await self.back_up(self.spare_path(f"schema-{version}"))
                    log.warning("Migrating the database. It was first saved as %s", saved)
                await self.backend.migrate(scripts)
                await indexes.rebuild_if_due(self)
                await scrubbing.scrub_if_due(self, whatever_size=True)
        except StoreError as error:
            await self.close()
            kind = NotReady if isinstance(error, NotReady) else StoreError
            raise kind(f"Cannot open the database {self}: {error}.") from error
        return self

    async def close(self) -> None:
        await self._writer.flush()
        await self.backend.close()

    aclose = close

    async def __aenter__(self) -> Self:
        return await self.open()

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def copy_to(self, target: "Database") -> dict[str, int]:
        """Fill an empty database, which must not be open, and return each table's number of rows."""
        try:
            async with aclosing(target):
                await target.backend.connect(create=True)
                return await copying.copy(self.backend, target.backend, migrations())
        except StoreError as error:
            raise StoreError(f"Cannot copy to {target}: {error}.") from error

    async def back_up(self, file: Path) -> Path:
        """Save a checked copy as one SQLite file, which appears whole or not at all."""
        partial = file.with_name(f"{file.name}.partial")
        if file.exists():  # noqa: ASYNC240
            raise StoreError(f"{file} already exists. Give the backup another name.")
        try:
            await self.copy_to(Database(partial))
            partial.rename(file)
        finally:
            if partial.is_file():
                partial.unlink()
        return file

    def spare_path(self, reason: str) -> Path:
        """A new name for a backup: beside the file, or for PostgreSQL in the user's data folder."""
        beside = self.location if isinstance(self.location, Path) else Path(default_database())
        stem = f"{beside.stem}-{reason}-{time.strftime('%Y%m%d-%H%M%S')}"
        names = (beside.with_name(f"{stem}{f'-{n}' if n else ''}.sqlite3") for n in range(1000))
        return next(name for name in names if not name.exists())


def _postgres(url: str) -> Backend:
    try:
        from db.postgres import Postgres
    except ModuleNotFoundError:
        raise StoreError(
            "PostgreSQL needs an extra package. In a checkout, run: python3 scripts/environment.py postgres\n"
            "Otherwise install Turnkeeper with its [postgres] extra."
        ) from None
    return Postgres(url)
