"""Fills a database with real games, of four seats where a game has them, for the benchmarks."""

import asyncio
import time
from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from catalogue import GAMES
from db.database import Database
from db.stores.sessions import Sessions
from engine.hosting.draft import Draft
from engine.hosting.host import Change, Clock, Host, new_session_id
from engine.hosting.session import LogEntry, Pace, Person, Place, PostCursor, Session
from engine.hosting.snapshot import Snapshot
from engine.hosting.store import Write
from engine.hosting.timing.schedule import ALL_TOLD
from services.sessions import lobby
from tests.support.mix import content_for

START = 1_800_000_000.0
FIRST_CHANNEL = 10**17

_interactions = count(10**18)


class Silence:
    """An outlet that posts nothing."""

    async def show(self, snapshot: Snapshot, entries: list[LogEntry], last: PostCursor) -> PostCursor:
        return PostCursor(snapshot.session.revision, first=snapshot.session.revision + 1)


def new_host(database: Database, clock: Clock = time.time) -> Host:
    return Host(Sessions(database), GAMES, clock)


def seat_four(draft: Draft) -> None:
    for user in range(1, min(4, max(draft.rules.info.seats)) + 1):
        lobby.join(draft, Person(10**17 + user, f"Player {user}"))
    if draft.rules.refereed:
        draft.session.pace = Pace(slow=True)
    draft.begin()


def first_click(session: Session) -> tuple[int, str]:
    return session.awaited[0], f"tk:act:{session.id}:{session.asked[0].id}:roll"


async def opening(database: Database, game: str) -> tuple[Host, Change]:
    host = new_host(database)
    return host, await host.open(GAMES[game], Place(), 1, seat_four, content=content_for(game))


async def stock(
    database: Database,
    games: int,
    due: Callable[[int], float | None] = lambda number: None,
    *,
    of: Change | None = None,
    start: int = 0,
) -> list[Session]:
    """Store copies `of` one opening, or of Xanth's, each in its own channel and already posted.

    They are numbered from `start`. Game n is owed its last reminder at `due(n)`, or nothing if that is None.
    """
    host = new_host(database)
    first, entry = of or (await opening(database, "xanth"))[1]

    async def copy(number: int) -> Session:
        told = ALL_TOLD - (due(number) is not None)
        asked = tuple(replace(one, since=0, told=told) for one in first.session.asked)
        place = Place((1 + number % 500) << 22, FIRST_CHANNEL + number)
        seats = tuple(
            replace(seat, user=10**17 + 4 * number + n) for n, seat in enumerate(first.session.seats)
        )
        session = replace(
            first.session, id=new_session_id(), place=place, seats=seats, asked=asked, due=due(number)
        )
        session.gms = (seats[0].user or 0,) if session.gms else ()
        await host.store.save(Write(session, session, entry, first.saved, None))
        await host.store.save_post(session.id, PostCursor(1, 1, 1, session.awaited_seats))
        return session

    sessions: list[Session] = []
    for done in range(start, start + games, 2000):
        sessions += await asyncio.gather(*map(copy, range(done, min(start + games, done + 2000))))
    return sessions


async def play(host: Host, snapshot: Snapshot, moves: int) -> int:
    """Make up to `moves` moves as the players would, each with an interaction id. Returns how many."""
    for made in range(moves):
        if not snapshot.asking:
            return made
        session, question = snapshot.session, snapshot.asking[0]
        user, choice = session.seats[question.seat].user, question.choices[0].id
        snapshot, _ = await host.act(session.id, user, session.asked[0].id, choice, next(_interactions))
    return moves
