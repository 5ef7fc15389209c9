"""The statements that change a journal."""

import asyncio
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from db.backend import Statement
from db.connection import Connection
from engine.codec import encode
from engine.hosting.journal import Cursor, JournalChanges, Passage, Role

Step = tuple[Statement, tuple[object, ...]]

MANY = 200
"""So many passages are prepared off the event loop."""

_MOVE_CURSOR = Statement(
    "INSERT INTO journal_cursors (session, revision, stamp) VALUES (?, ?, ?) ON CONFLICT (session)"
    " DO UPDATE SET revision = excluded.revision, stamp = excluded.stamp"
    " WHERE journal_cursors.stamp = excluded.stamp - 1",
    one_row=True,
)
UNDO = Statement("DELETE FROM journal WHERE session = ? AND revision = ? AND undoable = 1")
_BY_KEY = "session = ? AND revision = ? AND part = ?"
_DROP = Statement(f"DELETE FROM journal WHERE {_BY_KEY}")
_ADD = Statement(f"INSERT INTO journal VALUES ({', '.join('?' * 13)})")
_CHANGE = Statement(
    "UPDATE journal SET label = ?, author = ?, undoable = ?,"
    " picture = CASE WHEN ? = 1 THEN coalesce(?, picture) END,"
    f" audience = ?, passage = ?, words = ? WHERE {_BY_KEY}"
)
_REWORD = Statement(f"UPDATE journal SET words = ? WHERE {_BY_KEY}")

_decode = msgspec.json.Decoder(Passage).decode


class _Ids:
    """They rise, which SQLite's index takes in fastest. Two processes that draw the same one try again."""

    last = 0

    @classmethod
    def take(cls, many: int) -> range:
        first = max(cls.last + 1, time.time_ns())
        cls.last = first + many
        return range(first, first + many)


def decoded(stored: bytes) -> Passage | None:
    with suppress(msgspec.DecodeError, UnicodeError):
        return _decode(stored)
    return None


def session_word(session: int) -> str:
    """In every passage's words, so that the index itself leaves out other tables' stories."""
    return f"0s{session:x}"


def _words(session: int, passage: Passage, names: Sequence[str]) -> str:
    return f"{session_word(session)} {passage.words(names)}".strip()


def _contents(session: int, passage: Passage, names: Sequence[str]) -> tuple[object, ...]:
    readers = [*(passage.only or ()), *["gm"] * passage.gms]
    audience = "" if passage.only is None else f",{','.join(map(str, readers))},"
    stored = encode(replace(passage, picture=b""))
    return audience, stored, _words(session, passage, names)


async def adding(session: int, passages: Sequence[Passage], names: Sequence[str]) -> list[Step]:
    ids = _Ids.take(len(passages))

    def row(number: int, passage: Passage) -> tuple[object, ...]:
        about = passage.at, passage.label, passage.channel, passage.author, int(passage.undoable)
        return (
            number,
            session,
            *passage.key,
            *about,
            *_contents(session, passage, names),
            passage.picture or None,
        )

    def steps() -> list[Step]:
        return [(_ADD, values) for values in map(row, ids, passages)]

    return steps() if len(passages) < MANY else await asyncio.to_thread(steps)


def moving(session: int, cursor: Cursor, to: int) -> Step:
    return _MOVE_CURSOR, (session, to, cursor.stamp + 1)


async def cursor_of(database: Connection, session: int) -> Cursor:
    rows = await database.read("SELECT revision, stamp FROM journal_cursors WHERE session = ?", session)
    return Cursor(*rows[0]) if rows else Cursor()


async def steps_for(
    database: Connection, session: int, changes: JournalChanges, names: Sequence[str]
) -> list[Step]:
    steps = await adding(session, changes.added, names)
    for each in changes.changed:
        about = each.label, each.author, int(each.undoable), int(each.pictured), each.picture or None
        steps.append((_CHANGE, (*about, *_contents(session, each, names), session, *each.key)))
    if changes.erased is not None:
        cursor = await cursor_of(database, session)
        sql = "SELECT revision, part, author, passage, words FROM journal WHERE session = ?"
        rows = await database.read(sql, session)
        steps.append(moving(session, cursor, cursor.revision))
        steps += await asyncio.to_thread(_erasing, session, rows, changes.erased, names)
    return steps


def _erasing(
    session: int,
    rows: Sequence[tuple[int, int, int | None, bytes, str]],
    seats: Mapping[int, Role],
    names: Sequence[str],
) -> list[Step]:
    steps: list[Step] = []
    for revision, part, author, stored, words in rows:
        passage, key = decoded(stored), (session, revision, part)
        if passage is None or (author in seats and not passage.outlasts_author(seats[author or 0])):
            steps.append((_DROP, key))
        elif (now := _words(session, passage, names)) != words:
            steps.append((_REWORD, (now, *key)))
    return steps
