"""Takes what has been erased out of a SQLite file's bytes. PostgreSQL's files are its server's affair.

Deleted rows are overwritten at once, but SQLite can leave an old copy of a row in a page that it has
rearranged. Only rewriting the file removes those, and every write must wait for that.
"""

import logging
import secrets

from db.backend import Statement, Unavailable
from db.connection import Connection
from db.sqlite import Sqlite
from db.stores.settings import Settings

log = logging.getLogger(__name__)

REWRITTEN_AT_ONCE = 64 * 2**20
"""A file of more bytes waits for the daily clear-out, so that no user can hold up every game at will."""

_DUE = "scrub"
_DONE = Statement("DELETE FROM settings WHERE name = ? AND value = ?")


async def note_erasure(database: Connection) -> None:
    """The value differs each time, so that a rewrite which began earlier does not count for this erasure."""
    if isinstance(database.backend, Sqlite):
        await Settings(database).set(_DUE, secrets.token_hex(8))


async def scrub_if_due(database: Connection, *, whatever_size: bool) -> None:
    """If the disk is full or another process is reading, it stays due."""
    backend = database.backend
    if not isinstance(backend, Sqlite) or (mark := await Settings(database).get(_DUE)) is None:
        return
    try:
        if whatever_size or await backend.size() <= REWRITTEN_AT_ONCE:
            await backend.rewrite()
            await database.write([(_DONE, (_DUE, mark))])
        else:
            await backend.empty_wal()
    except Unavailable as error:
        log.warning("Erased data may stay in the database's files until the daily clear-out: %s", error)
