"""A session's record, which is the truth that every other column and table only repeats."""

from collections.abc import AsyncIterator

import msgspec
from msgspec.structs import replace

from db.connection import Connection
from engine.codec import encode
from engine.errors import Damaged
from engine.hosting.session import Quote, Session

_decode = msgspec.json.Decoder(Session).decode


def as_stored(session: Session) -> bytes:
    return encode(replace(session, quotes=()))


def blob(stored: bytes | str) -> bytes:
    """SQLite gives text back as it was put in, as it is by somebody who edits a row by hand."""
    return stored.encode() if isinstance(stored, str) else stored


def decoded(session: int, record: bytes | str) -> Session:
    """Without the quotes, which have a table of their own."""
    try:
        return _decode(record)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Damaged(session, f"its record is damaged ({error})") from error


async def with_quotes(database: Connection, session: Session) -> Session:
    sql = "SELECT words, author FROM quotes WHERE session = ? ORDER BY number"
    session.quotes = session.quotes or tuple(Quote(*row) for row in await database.read(sql, session.id))
    return session


async def readable(database: Connection, where: str = "1 = 1", *parameters: object) -> AsyncIterator[Session]:
    """The records that meet a condition, without their quotes. Damaged ones are passed over."""
    async for number, record in database.pages("SELECT id, record FROM sessions", where, *parameters):
        try:
            yield decoded(number, record)
        except Damaged:
            continue
