"""Finding a channel's open table, and submitting an order to it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Concatenate, NamedTuple, ParamSpec, Protocol

from msgspec import Raw

from campaign.commands.builder import ContentNeeded, OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.hosting import newcomers, presence
from campaign.rules import QuickDeck, Tabletop
from engine import codec
from engine.errors import Damaged, Refusal
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.match import Command
from engine.hosting.session import LogEntry, Person, Place
from engine.hosting.snapshot import Snapshot
from engine.hosting.timing.hours import Hours
from services.people.macros import Macros
from services.people.profiles import ProfileStore
from services.sessions.lobby import seat_for
from services.sessions.visibility import ChannelVisibility

MOST_ATTACHMENTS, MOST_CONTENT = 500, 64 * 2**20
"""A table is refused more content only once it is past both."""

P = ParamSpec("P")
Build = Callable[Concatenate[OrderBuilder, P], TableOrder | None] | TableOrder
"""An order, or what makes one from what was typed. None means that it changed the session with no move."""


class Caller(Protocol):
    id: int
    """That of the interaction."""
    person: Person
    place: Place
    channel: int


class SideSessionStore(Protocol):
    async def open_in(self, channel: int, game: str) -> list[int]: ...


class Done(NamedTuple):
    table: TableReader
    entry: LogEntry

    @property
    def story(self) -> list[str]:
        return self.table.snapshot.story([self.entry], self.table.view.seat)


class OpenTables:
    def __init__(
        self,
        host: Host,
        sides: SideSessionStore,
        macros: Macros,
        profiles: ProfileStore,
        visibility: ChannelVisibility,
    ) -> None:
        self._visibility = visibility
        self._host = host
        self._sides = sides
        self._macros = macros
        self._profiles = profiles
        self._opening = asyncio.Lock()

    async def find(
        self, user: int, channel: int, parent: int | None, *, quick: bool = False
    ) -> TableReader | None:
        """The open table that serves a channel. With `quick`, a quick deck will do if no game is there."""
        snapshot = await self._host.readable_in(channel, parent)
        if snapshot is None or snapshot.session.status == "over":
            snapshot = next(iter(await self.side_sessions(channel, QuickDeck)), None) if quick else None
        return TableReader(snapshot, user, channel) if snapshot and not snapshot.rules.refereed else None

    async def side_sessions(self, channel: int, game: type[Tabletop]) -> list[Snapshot]:
        """Newest first, without any that is damaged."""
        found = []
        for session in await self._sides.open_in(channel, game.id):
            with suppress(Damaged):
                found.append(await self._host.get(session))
        return found

    async def open_side(self, caller: Caller, game: type[Tabletop], people: Sequence[Person]) -> TableReader:
        def prepare(draft: Draft) -> None:
            draft.session.main, draft.session.seats = False, tuple(map(seat_for, people))
            draft.begin()

        opened = await self._host.open(game, caller.place, caller.person.id, prepare)
        return TableReader(opened.snapshot, caller.person.id, caller.channel)

    async def quick_deck(self, caller: Caller) -> TableReader:
        """The channel's own, which is opened if there is none."""
        async with self._opening:
            if found := await self.side_sessions(caller.channel, QuickDeck):
                return TableReader(found[0], caller.person.id, caller.channel)
            return await self.open_side(caller, QuickDeck, [caller.person])

    async def submit(
        self, caller: Caller, table: TableReader, build: Build[P], *args: P.args, **kwargs: P.kwargs
    ) -> Done:
        """Build the order inside the host's lock, so that names are matched against what it will change."""
        saved, attach = await self._macros.in_reach(caller.person.id, caller.place.guild), list[str]()
        hours: dict[int, Hours] = {}
        main = table.session.main
        readers = (
            await self._visibility.readership(table.session, caller.channel, caller.person.id)
            if main
            else None
        )

        def edit(draft: Draft) -> None:
            builder = OrderBuilder(draft, caller.person, caller.channel, saved)
            draft.channel = caller.channel
            order = build if isinstance(build, TableOrder) else build(builder, *args, **kwargs)
            presence.copy_hours(draft, hours)
            if (seat := draft.session.seat_of(caller.person.id)) is not None:
                presence.attend(draft, seat, caller.channel)
                if readers:
                    presence.note_readers(draft, caller.channel, readers, seat)
            if order is not None:
                if order.gm_only:
                    builder.require_gm()
                newcomers.require_allowed(builder, order)
                newcomers.admit_those_served(builder, order)
                presence.note_action(draft, order)
                draft.make(Command(builder.seat, Raw(codec.encode(order))))

        while True:
            try:
                after, entry = await self._host.amend(table.session.id, edit, caller.id, attach=attach)
                return Done(TableReader(after, caller.person.id, caller.channel), entry)
            except presence.HoursNeeded as lacking:
                for user in lacking.users:
                    hours[user] = (await self._profiles.load(user)).hours
            except ContentNeeded as needed:
                attach += [await self._host.contents.keep(content) for content in needed.contents]
                await self._require_room(table, len(attach))

    async def _require_room(self, table: TableReader, more: int) -> None:
        many = len(table.session.attachments) + more > MOST_ATTACHMENTS
        if many and await self._host.store.content_bytes(table.session.id) > MOST_CONTENT:
            raise Refusal(
                f"This table has used {MOST_CONTENT >> 20} MiB of decks, tables and shops, which is the most."
                " Carry the campaign to a new one with /gm export and /gm restore."
            )
