"""What is held about a person or a server, and how it is shown, exported and erased."""

from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, Protocol

import msgspec
from msgspec.structs import replace

from engine import codec
from engine.errors import Damaged, Refusal, Stale
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.journal import Passage, Role
from engine.hosting.match import Command
from engine.hosting.notices import GmGone, Narrated
from engine.hosting.session import LogEntry, Person, Quote, Seat, Session
from engine.hosting.timing.hours import DAY
from engine.prose import plain
from services.sessions import lobby, seats
from services.sessions.holders import NO_HOLDERS, Holders, holders_in, typed_in_orders

KEPT_AFTER_REMOVAL = 30 * DAY
"""For how long a server's data outlives the bot's removal from it, in case that was a mistake."""
ERASED_NAME = "Former player"
ERASED_WORDS = "(erased)"


class PersonalStore(Protocol):
    async def export_user(self, user: int) -> Mapping[str, Any]: ...

    async def forget_user(self, user: int) -> None: ...

    async def forget_guild(self, guild: int) -> None: ...


class ErasureStore(Protocol):
    async def rewrite(self, session: int, entries: Sequence[LogEntry]) -> None: ...

    async def delete_session(self, session: int) -> None: ...

    async def sessions_in(self, guild: int) -> list[int]: ...

    async def removed_before(self, time: float) -> list[int]:
        """This process's servers from which the bot was removed before then."""

    async def forget_guild(self, guild: int) -> None: ...

    async def scrub(self) -> None:
        """Remove the copies of what has just been erased from the database's files."""


class Privacy:
    def __init__(self, host: Host, erasure: ErasureStore, stores: Sequence[PersonalStore]) -> None:
        self._host = host
        self._erasure = erasure
        self._stores = stores

    async def export(self, user: int) -> dict[str, Any]:
        """Everything held about the user, by topic. It has no game's seed and nobody's hand."""
        data: dict[str, Any] = {}
        for store in self._stores:
            data |= {topic: held for topic, held in (await store.export_user(user)).items() if held}
        games = [await self._part_in(session, user) for session in await self._sessions(user)]
        return {"games": games, **data} if games else data

    async def forget(self, user: int) -> int:
        """Other people's games go on, and still replay. If cut short, it can be run again.

        Returns how many sessions could not be erased, as their records are damaged.
        """
        sessions = await self._sessions(user)
        journals = [session for session in sessions if await self._host.store.journal.has_any(session.id)]
        for session in sessions:
            if session.private or (session.users == {user} and session.status == "over"):
                await self._erasure.delete_session(session.id)
                await self._host.refresh(session.id)
                continue
            narrations = await self._narrations(session, user)
            await self._erasure.rewrite(session.id, [_silenced(entry) for entry in narrations])
            await self._erase_from(session.id, user)
        if journals:
            await self._host.store.journal.purge()
        for store in self._stores:
            await store.forget_user(user)
        await self._erasure.scrub()
        return len(await self._host.store.sessions_of(user, finished=True))

    async def _erase_from(self, session: int, user: int) -> None:
        while True:
            read_at, holders = None, NO_HOLDERS
            with suppress(Damaged):
                snapshot = await self._host.get(session)
                read_at, holders = snapshot.session.moves, await holders_in(self._host, snapshot)
            with suppress(Stale):
                edit = partial(_erase, user=user, holders=holders, read_at=read_at)
                return await self._host.amend_record(session, edit)

    async def erase_departed_servers(self) -> None:
        """Erase the servers that removed the bot long enough ago."""
        for guild in await self._erasure.removed_before(self._host.clock() - KEPT_AFTER_REMOVAL):
            for session in await self._erasure.sessions_in(guild):
                await self._erasure.delete_session(session)
                await self._host.refresh(session)
            for store in self._stores:
                await store.forget_guild(guild)
            await self._host.store.journal.purge()
            await self._erasure.forget_guild(guild)

    async def _sessions(self, user: int) -> list[Session]:
        """Records alone, so that a game which will not load is exported and erased like any other."""
        found = []
        for session in await self._host.store.sessions_of(user, finished=True):
            with suppress(Damaged):
                found.append(await self._host.store.record(session))
        return [session for session in found if session]

    async def _narrations(self, session: Session, user: int) -> list[LogEntry]:
        theirs = {number for number, quote in enumerate(session.quotes) if quote.user == user}
        entries = await self._host.store.entries(session.id, 1, session.revision) if theirs else []
        return [e for e in entries if any(isinstance(n, Narrated) and n.author in theirs for n in e.notices)]

    async def _typed(self, session: Session, user: int) -> list[str]:
        """With the words of their own orders, as a gap would tell that somebody had used one in secret."""
        own = {n for n, quote in enumerate(session.quotes) if quote.user == user and not quote.inherited}
        with suppress(Damaged):
            own |= await typed_in_orders(self._host, await self._host.get(session.id), user)
        return sorted({quote.text for number, quote in enumerate(session.quotes) if number in own})

    async def _part_in(self, session: Session, user: int) -> dict[str, Any]:
        narrations = await self._narrations(session, user)
        notices = (notice for entry in narrations for notice in entry.notices)
        seat = session.seat_of(user)
        written = [] if seat is None else await self._host.store.journal.written_by(session.id, seat)
        logged = {entry.revision for entry in narrations}
        journal = [_exported(each, session) for each in written if each.revision not in logged]
        return ({"journal": journal} if journal else {}) | {
            "game": session.game,
            "status": session.status,
            "place": msgspec.to_builtins(session.place),
            "gm": user in session.gms,
            "seats": [msgspec.to_builtins(s) for s in session.seats if user in (s.user, s.former)],
            **session.door.exported(user),
            "typed": await self._typed(session, user),
            "narrated": [notice.text for notice in notices if isinstance(notice, Narrated)],
        }


def _exported(passage: Passage, session: Session) -> dict[str, Any]:
    """It does not say who else can read it."""
    parts = {
        "kind": passage.topic or passage.kind,
        "time": passage.at,
        "channel": passage.channel,
        "title": plain(passage.title, session.names),
        "text": passage.typed or plain(passage.text, session.names),
        "rolls": [plain(roll.told) for roll in passage.rolls],
        "picture_webp_base64": b64encode(passage.picture).decode(),
    }
    return {name: part for name, part in parts.items() if part}


def _silenced(entry: LogEntry) -> LogEntry:
    return replace(
        entry,
        notices=tuple(replace(n, text="", prose="") if isinstance(n, Narrated) else n for n in entry.notices),
    )


def _erase(draft: Draft, user: int, holders: Holders, read_at: int | None) -> None:
    session = draft.session
    if read_at not in (None, session.moves):
        raise Stale("Somebody may have used the same words since the log was read.")
    draft.by = "erasure"
    if not draft.rules.refereed:
        seats_held = (n for n, seat in enumerate(session.seats) if user in (seat.user, seat.former))
        role: Role = "gm" if {*session.gms} - {user} else "only gm"
        role = role if session.seat_of(user) in holders.gms or user in session.gms else "player"
        draft.journal.erased = dict.fromkeys(seats_held, role)
        if session.gms == (user,) and session.status == "playing":
            draft.add_notice(GmGone())
    if (place := session.seat_of(user)) is not None:
        if session.status == "lobby":
            lobby.leave(draft, Person(user, ""))
        elif session.status == "playing" and draft.rules.refereed:
            seats.resign(draft, Person(user, ""))
    for number, seat in enumerate(session.seats):
        if user in (seat.user, seat.former):
            draft.seat(number, Seat(ERASED_NAME, resigned=seat.resigned))
        elif seat.offered_to == user:
            draft.seat(number, replace(seat, offered_to=None))
    session.quotes = tuple(
        _inherited(quote, holders.of_quotes.get(n, set()) - {user}) if quote.user == user else quote
        for n, quote in enumerate(session.quotes)
    )
    session.gms = tuple(gm for gm in session.gms if gm != user)
    session.door = session.door.erased(user, session.seed)
    if session.opener == user:
        heirs = (seat.user for seat in session.seats) if draft.rules.refereed else session.gms
        session.opener = next(filter(None, heirs), 0)
    if place is not None and session.status == "playing":
        _depart(draft, place)


def _depart(draft: Draft, seat: int) -> None:
    session = draft.session
    if session.main and (order := draft.rules.departure(seat)):
        # A GM's order is taken during a pause too.
        giver = session.seat_of(session.gms[0]) if session.gms else seat
        with suppress(Refusal):
            draft.make(Command(giver, msgspec.Raw(codec.encode(order))))


def _inherited(quote: Quote, holders: set[int | None]) -> Quote:
    """What the table holds is nobody's own from now on."""
    if not holders:
        return Quote(ERASED_WORDS, None)
    return Quote(quote.text, None if None in holders else min(filter(None, holders)), inherited=True)
