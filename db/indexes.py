"""The tables and columns that repeat what sessions' records say: checking them, and building them again."""

import re
from collections.abc import AsyncIterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from db.backend import Statement
from db.connection import Connection
from db.stores import records
from db.stores.sessions import PUT_QUOTE
from db.writer import Job
from engine.codec import encode
from engine.errors import Conflict
from engine.hosting.session import PostCursor, Session

_TABLES = {"uses": "hash", "members": "member", "links": "channel"}
_COLUMNS = ("game", "guild", "channel", "main", "revision", "due")

_REWRITE = Statement("UPDATE sessions SET record = ? WHERE id = ? AND revision = ?", one_row=True)
_ADD = {
    table: Statement(f"INSERT INTO {table} ({column}, session) VALUES (?, ?) ON CONFLICT DO NOTHING")
    for table, column in _TABLES.items()
}
_REPOST = Statement("UPDATE sessions SET post = ? WHERE id = ? AND post = ?")
_DONE = Statement("DELETE FROM settings WHERE name = 'reindex'")
_ROOM = re.compile("channel ([0-9]{1,19})")
"""Up to schema 5, a room was a quote that read like this."""


def _indexed(session: Session) -> dict[str, set[object]]:
    links = () if session.status == "over" else session.links
    return {"uses": {*session.contents}, "members": {*session.users}, "links": {*links}}


async def drift(database: Connection) -> AsyncIterator[tuple[int, str]]:
    """Each session that an index disagrees with, and which index that is."""
    async for session in records.readable(database):
        wrong = []
        for table, wanted in _indexed(await records.with_quotes(database, session)).items():
            rows = await database.read(f"SELECT {_TABLES[table]} FROM {table} WHERE session = ?", session.id)
            if {value for (value,) in rows} != wanted:
                wrong.append(f"the table {table}")
        sql = f"SELECT closed IS NOT NULL, {', '.join(_COLUMNS)} FROM sessions WHERE id = ?"
        for closed, *row in await database.read(sql, session.id):
            found = dict(zip(_COLUMNS, row, strict=True))
            for name, value in found.items():
                if value != getattr(session.place if name in ("guild", "channel") else session, name):
                    wrong.append(f"the column {name}")
            if closed != (session.status == "over"):
                wrong.append("the column closed")
            if found["revision"] > session.revision:
                wrong = []  # The bot moved it on while it was being read.
        for index in wrong:
            yield session.id, index


async def lacking_content(database: Connection) -> AsyncIterator[int]:
    """The sessions whose records name content that is not there. It works on any schema."""
    stored = {digest for (digest,) in await database.read("SELECT hash FROM contents")}
    async for session in records.readable(database):
        if not stored.issuperset(session.contents):
            yield session.id


async def rebuild_if_due(database: Connection) -> None:
    """The second half of migration 6. It can be cut short, or run by two processes, without harm."""
    if await database.value("SELECT 1 FROM settings WHERE name = 'reindex'"):
        async for session in records.readable(database):
            with suppress(Conflict):
                await database.write(_rebuilt(session))
        async for number, revision, post in database.pages(
            "SELECT id, revision, post FROM sessions", "game = 'open'"
        ):
            if post:
                with suppress(msgspec.DecodeError):
                    await database.write([(_REPOST, (_fights_apart(post, revision), number, post))])
        await database.write([(_DONE, ())])


def _fights_apart(stored: bytes, revision: int) -> bytes:
    """Up to schema 5, channels were keys of `boards` too. A ticket is a revision, so it is smaller."""
    post = msgspec.json.decode(stored, type=PostCursor)
    fights = {key: message for key, message in post.boards.items() if key > revision}
    boards = {key: message for key, message in post.boards.items() if key not in fights}
    return encode(replace(post, boards=boards, fights=post.fights | fights))


def _rebuilt(session: Session) -> Job:
    job: list[tuple[Statement, tuple[object, ...]]] = []
    for number, quote in enumerate(session.quotes):
        job.append((PUT_QUOTE, (session.id, number, quote.text, quote.user)))
        if room := _ROOM.fullmatch(quote.text):
            session.rooms[number] = int(room[1])
    job.append((_REWRITE, (records.as_stored(session), session.id, session.revision)))
    for table, values in _indexed(session).items():
        job += ((_ADD[table], (value, session.id)) for value in values)
    return job
