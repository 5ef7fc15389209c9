"""The only gate through which a session changes: one revision at a time, saved before it is seen."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache
from msgspec.structs import replace

from engine.chance import new_seed
from engine.contract import AnyRuleSet
from engine.errors import Conflict, Damaged, MissingContent, Refusal, StoreError
from engine.hosting.content_cache import Catalogue, ContentCache
from engine.hosting.draft import Draft
from engine.hosting.session import LogEntry, Place, Session
from engine.hosting.snapshot import Snapshot
from engine.hosting.store import SessionStore, Write
from engine.hosting.timing.hours import Span
from engine.hosting.unreadable import Unreadable
from engine.prose import named

log = logging.getLogger(__name__)

Clock = Callable[[], float]
Edit = Callable[[Draft], None]
Recover = Callable[[Session, Sequence[str]], Awaitable[Sequence[str]]]
"""Stores again what it can find of a session's missing content, and returns the hashes of what it found."""

ACTIVE_SESSIONS = 1000
"""How many sessions are kept in memory. The rest are read from the store when needed."""
RETRIES = 8
MOST_SESSIONS = 1000
"""How many can be open in one server, side sessions included."""
SHARE = 50
"""How many of those one member can have opened."""


_GONE = "That game does not exist any more. Start one with /game new."


class Change(NamedTuple):
    snapshot: Snapshot
    entry: LogEntry


def new_session_id() -> int:
    return secrets.randbits(48)


class Host:
    def __init__(self, store: SessionStore, catalogue: Catalogue, clock: Clock) -> None:
        self.store = store
        self.contents = ContentCache(catalogue, store, clock)
        self.clock = clock
        self.on_change: Callable[[int], None] = lambda session: None
        """Called with a session's id once a revision of it is on disk."""
        self.outages: Callable[[], Sequence[Span]] = tuple
        """When the bot has been down, oldest first."""
        self.recover: Recover | None = None
        """Without it, a session whose content is missing is left as it is."""
        self._active: LRUCache[int, Snapshot] = LRUCache(ACTIVE_SESSIONS)
        self._counted: LRUCache[int, tuple[int, int]] = LRUCache(ACTIVE_SESSIONS)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._in_flight: set[asyncio.Task[Change]] = set()

    async def get(self, session: int) -> Snapshot:
        if snapshot := self._active.get(session):
            return snapshot
        async with self._lock(session):
            return await self._load(session)

    async def in_channel(self, channel: int, parent: int | None = None) -> Snapshot | None:
        """The session that bare commands address in a channel, or in a thread of `parent`.

        That is its own open game, or else an open table that serves it, or else its last game.
        """
        own = await self.store.main_session(channel)
        try:
            found = None if own is None else await self.get(own)
        except Damaged as damaged:
            if await self.store.is_open(damaged.session):
                raise
            found = None
        if found and found.session.status != "over":
            return found
        if (linked := await self.store.linked_session(channel)) is not None:
            return await self.get(linked)
        above = None if parent is None else await self.in_channel(parent)
        serves = above and above.session.status != "over" and above.serves(channel, parent)
        return above if serves else found

    async def readable_in(self, channel: int, parent: int | None) -> Snapshot | None:
        """As `in_channel`, for what can do without a session. One that is damaged counts as none."""
        try:
            return await self.in_channel(channel, parent)
        except Damaged:
            return None

    async def open(
        self,
        game: type[AnyRuleSet],
        place: Place,
        opener: int,
        prepare: Edit,
        interaction: int | None = None,
        *,
        session: int | None = None,
        content: object = None,
    ) -> Change:
        """Create a session. `prepare` seats its players, and may begin the game."""
        await self.require_room(place, opener)
        digest = await (self.contents.standard(game) if content is None else self.contents.keep(content))
        blank = Session(
            id=new_session_id() if session is None else session,
            game=game.id,
            content=digest,
            content_versions={digest: game.version} if game.version > 1 else {},
            place=place,
            opener=opener,
            seats=(),
            seed=new_seed(),
        )
        before = Snapshot(blank, await self.contents.rules(blank), b"")
        blank.options = tuple(option.id for option in before.info.options if option.default)
        return await self._to_the_end(self._commit(before, prepare, interaction))

    async def require_room(self, place: Place, opener: int) -> None:
        if not place.guild or (count := await self.store.count_open(place.guild)) < min(SHARE, MOST_SESSIONS):
            return
        if count >= MOST_SESSIONS:
            raise Refusal(
                f"This server has {MOST_SESSIONS:,} games open, which is the most."
                " A moderator can end some with /server sessions."
            )
        if len(await self.store.open_in(place.guild, opener)) >= SHARE:
            raise Refusal(
                f"You have opened {SHARE} games, tables and duels here, which is one member's share."
                " Finish one first, or use /game end in its channel."
            )

    async def act(
        self, session: int, user: int | None, question: int, choice: str, interaction: int | None = None
    ) -> Change:
        """Answer a question for `user`, or for the computer if that is None."""
        return await self.amend(session, lambda draft: draft.answer(user, question, choice), interaction)

    async def amend(
        self, session: int, edit: Edit, interaction: int | None = None, *, attach: Sequence[str] = ()
    ) -> Change:
        """Run `edit` on a draft of the session and save the result. If it raises, nothing changes.

        `attach` has the hashes, from `ContentCache.keep`, of content that the change brings in.
        """
        return await self._to_the_end(self._amend(session, edit, interaction, attach))

    async def amend_record(self, session: int, edit: Edit, interaction: int | None = None) -> None:
        """As `amend`, for an edit that makes no move. It works even if only the record can be read."""
        try:
            await self.amend(session, edit, interaction)
        except Damaged:
            await self._to_the_end(self._amend_damaged(session, edit, interaction))

    async def refresh(self, session: int) -> None:
        """Forget the session if another process has changed it, or it has been deleted."""
        async with self._lock(session):
            await self._drop_if_stale(session)

    def has_counted(self, interaction: int) -> bool:
        """True if the interaction has just changed a session."""
        return self._counted.get(interaction) is not None

    def counted_as(self, interaction: int) -> tuple[int, int] | None:
        """The session and revision that the interaction has just made."""
        return self._counted.get(interaction)

    def draft(self, snapshot: Snapshot) -> Draft:
        """A draft whose clocks allow for the time that the bot was down."""
        return Draft(snapshot, self.clock(), self.outages())

    async def drain(self) -> None:
        """Wait for every change that has been asked for."""
        while self._in_flight:
            await asyncio.wait(self._in_flight)

    async def _to_the_end(self, work: Coroutine[Any, Any, Change]) -> Change:
        """A write can reach the disk after its caller is cancelled, so memory must follow it there."""
        task = asyncio.create_task(work)
        self._in_flight.add(task)
        task.add_done_callback(self._in_flight.discard)
        return await asyncio.shield(task)

    async def _amend(
        self, session: int, edit: Edit, interaction: int | None, attach: Sequence[str]
    ) -> Change:
        async with self._lock(session):
            for _ in range(RETRIES):
                try:
                    return await self._commit(await self._load(session), edit, interaction, attach)
                except (Conflict, Refusal) as error:
                    # If another process wrote first, judge the request again by what it wrote.
                    if not isinstance(error, Conflict) and not await self._drop_if_stale(session):
                        raise
            return await self._commit(await self._load(session), edit, interaction, attach)

    async def _amend_damaged(self, session: int, edit: Edit, interaction: int | None) -> Change:
        async with self._lock(session):
            if (record := await self.store.record(session)) is None:
                raise Refusal(_GONE)
            return await self._commit(Snapshot(record, Unreadable(None), b""), edit, interaction)

    async def _drop_if_stale(self, session: int) -> bool:
        held = self._active.get(session)
        stale = held is not None and held.session.revision != await self.store.revision(session)
        if stale:
            self._active.pop(session, None)
        return stale

    def _work_out(self, draft: Draft, edit: Edit, interaction: int | None) -> tuple[Snapshot, Write]:
        try:
            edit(draft)
        except Refusal as refusal:
            refusal.args = (named(str(refusal), draft.session.names),)
            raise
        return draft.finish(interaction)

    async def _commit(
        self, before: Snapshot, edit: Edit, interaction: int | None, attach: Sequence[str] = ()
    ) -> Change:
        draft = self.draft(before)
        if new := [digest for digest in dict.fromkeys(attach) if digest not in before.session.attachments]:
            draft.attach(new)
            draft.rules = await self.contents.extended(before.rules, draft.session, new)
        if before.rules.slow:
            after, write = await asyncio.to_thread(self._work_out, draft, edit, interaction)
        else:
            after, write = self._work_out(draft, edit, interaction)
        try:
            await self.store.save(write)
        except BaseException:
            # The write may or may not have happened. The store knows.
            self._active.pop(before.session.id, None)
            raise
        after.ours_from = before.ours_from or after.session.revision
        if not after.rules.damaged:
            self._active[after.session.id] = after
        if interaction is not None:
            self._counted[interaction] = (after.session.id, after.session.revision)
        # The session alone is named: a move or an event could give away a hand.
        turning = after.session.status != before.session.status and after.session.main
        log.log(
            logging.INFO if turning else logging.DEBUG, "Saved %r, %s", after.session, after.session.status
        )
        self.on_change(after.session.id)
        return Change(after, write.entry)

    async def _load(self, session_id: int) -> Snapshot:
        if snapshot := self._active.get(session_id):
            return snapshot
        stored = await self.store.load(session_id)
        if stored is None:
            raise Refusal(_GONE)
        try:
            snapshot = await self._open_stored(*stored)
            snapshot.check()
        except Conflict:
            return await self._load(session_id)  # Another process has just rescued it.
        except Exception as error:
            if isinstance(error, StoreError) and not isinstance(error, MissingContent):
                raise
            raise Damaged(session_id, str(error) or type(error).__name__) from error
        self._active[session_id] = snapshot
        return snapshot

    async def _open_stored(self, session: Session, state: bytes) -> Snapshot:
        try:
            return Snapshot(session, await self.contents.rules(session), state)
        except MissingContent as missing:
            if self.recover is None:
                raise
            found = await self.recover(session, missing.hashes)
            lost = [digest for digest in missing.hashes if digest not in found]
            if session.content in lost:
                raise
        if not lost:
            log.warning("Found the missing content of %r", session)
            return await self._open_stored(session, state)
        kept = replace(session, attachments=tuple(each for each in session.attachments if each not in lost))

        def go_on(draft: Draft) -> None:
            draft.session.attachments = tuple(each for each in draft.session.attachments if each not in lost)
            draft.write_off(lost)

        before = Snapshot(session, await self.contents.rules(kept), state)
        log.warning("%r has lost content, and goes on without it", session)
        return (await self._commit(before, go_on, None, found)).snapshot

    def _lock(self, session: int) -> asyncio.Lock:
        lock = self._locks.get(session)
        if lock is None:
            lock = self._locks[session] = asyncio.Lock()
        return lock
