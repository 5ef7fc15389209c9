"""What every cog is given, and how it finds the session that a command or click means."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import Any, cast

import discord
from discord import app_commands
from discord.ext import commands
from msgspec.structs import replace

from campaign.hosting.tables import OpenTables
from campaign.rules import OpenTable
from cogs.messages import markup
from cogs.messages.posting import Posting
from cogs.platform.access import Access
from cogs.platform.clicks import Router
from cogs.platform.reply import Reply, parent_of
from db.database import Database
from db.stores.profiles import Profiles
from engine.errors import Refusal
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.session import Person, Session
from engine.hosting.snapshot import Snapshot
from engine.prose import listing, strong
from services.config import Config
from services.content.library import Library
from services.matching import matching
from services.people.macros import Macros
from services.people.pings import PingLimit
from services.sessions.catalogue import GameCatalogue
from services.sessions.daily import Dailies
from services.sessions.worker import SessionWorker
from services.workers import Workers

Choices = list[app_commands.Choice[str]]


@dataclass(frozen=True)
class AppContext:
    """The parts of the running bot, which `cogs.client` wires together."""

    config: Config
    database: Database
    host: Host
    worker: SessionWorker
    posting: Posting
    router: Router
    tree: app_commands.CommandTree[Any]
    games: GameCatalogue
    tables: OpenTables
    library: Library
    """It has only what is everybody's. `Cog.library` gives it with a person's rights."""
    macros: Macros
    dailies: Dailies
    workers: Workers
    access: Access

    @cached_property
    def offers(self) -> PingLimit:
        """Of a seat or a trade."""
        return PingLimit(self.host.clock, "offers")

    @cached_property
    def challenges(self) -> PingLimit:
        return PingLimit(self.host.clock, "challenges", "You can still be challenged.")

    @cached_property
    def secret_rolls(self) -> PingLimit:
        return PingLimit(self.host.clock, "secret rolls")


def app_of(interaction: discord.Interaction) -> AppContext:
    """For an autocomplete that several cogs share, and that so has no cog."""
    app: AppContext = cast(Any, interaction.client).app
    return app


class Cog(commands.Cog):
    def __init__(self, app: AppContext) -> None:
        self.app = app
        self.host = app.host
        app.router.add(self)

    def library(self, reply: Reply) -> Library:
        return self.app.library.as_seen_by(reply.person)

    async def here(self, reply: Reply, *, rescuing: bool = False) -> Snapshot:
        """The main session of the caller's channel, which may be over. See `let_in` for `rescuing`."""
        snapshot = await self.host.in_channel(reply.channel, reply.parent)
        if snapshot is None:
            raise Refusal("There is no game in this channel. Start one with /game new.")
        return let_in(snapshot, reply, rescuing=rescuing)

    async def require_inside(self, reply: Reply) -> None:
        """Refuse if a table that is running here has shut the caller out."""
        if snapshot := await self.running(reply.channel, reply.parent):
            let_in(snapshot, reply)

    async def running(self, channel: int, parent: int | None) -> Snapshot | None:
        """The session that `here` would find, unless it is over."""
        snapshot = await self.host.readable_in(channel, parent)
        return snapshot if snapshot and snapshot.session.status != "over" else None

    async def ended_table(self, reply: Reply) -> Snapshot | None:
        """The last campaign to have ended in the caller's channel, or in the one above their thread."""
        for channel in filter(None, (reply.channel, reply.parent)):
            if (session := await self.host.store.last_finished(channel, OpenTable.id)) is not None:
                return await self.host.get(session)
        return None

    async def peek(self, interaction: discord.Interaction) -> Snapshot | None:
        """For autocomplete, the started session that `here` would find."""
        snapshot = await self.host.readable_in(interaction.channel_id or 0, parent_of(interaction))
        return (
            snapshot
            if snapshot and snapshot.saved and not snapshot.session.shuts_out(interaction.user.id)
            else None
        )

    async def seat_suggestions(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        names = snapshot.session.names if snapshot else ()
        return suggestions(
            typed, ((f"{number}. {name}", str(number)) for number, name in enumerate(names, 1))
        )

    async def person(self, reply: Reply) -> Person:
        """The caller, with the hours that go with them into a seat."""
        profile = await Profiles(self.app.database).load(reply.person.id)
        return replace(reply.person, hours=profile.hours)

    async def change(
        self, reply: Reply, session: int, edit: Callable[[Draft, Person], None], *, rescuing: bool = False
    ) -> Snapshot:
        """Change a session of this channel in the caller's name."""
        pause = (await self.named(reply, session, rescuing=rescuing)).session.pause
        person = await self.person(reply)

        def here(draft: Draft) -> None:
            draft.channel = reply.channel
            edit(draft, person)

        after = (await self.host.amend(session, here, reply.id)).snapshot
        # A game that was shut out of its channel is back only if its next post gets through.
        if pause and pause.why == "unreachable" and not after.session.pause:
            await reply.posted()
            if (await self.host.get(session)).session.pause:
                raise Refusal(await reply.trouble() or "The game has been paused again.")
        return after

    async def named(self, reply: Reply, session: int, *, rescuing: bool = False) -> Snapshot:
        """The session that a custom id names. An id carried to another channel opens nothing, but that an
        ended campaign is open to its own people anywhere in its server."""
        snapshot = await self.host.get(session)
        record = snapshot.session
        ended = (record.game, record.status, record.place.guild) == (OpenTable.id, "over", reply.place.guild)
        if not (
            snapshot.serves(reply.channel, reply.parent)
            or (ended and record.seat_of(reply.person.id) is not None)
        ):
            raise Refusal("That button belongs to a game in another channel.")
        return let_in(snapshot, reply, rescuing=rescuing)


def let_in(snapshot: Snapshot, reply: Reply, *, rescuing: bool = False) -> Snapshot:
    """Refuse whoever is shut out, unless a moderator is `rescuing` the table by naming a GM or ending it."""
    if not (rescuing and reply.person.moderator):
        snapshot.session.require_inside(reply.person.id)
    return snapshot


def started(snapshot: Snapshot) -> Snapshot:
    if snapshot.session.status == "lobby":
        raise Refusal("The game has not started yet. Press Join in its lobby, then Start.")
    if not snapshot.saved:
        raise Refusal("That game never started. Open another with /game new.")
    return snapshot


def seat_in(snapshot: Snapshot, reply: Reply) -> int:
    return started(snapshot).session.require_seat(reply.person.id)


def find_seat(session: Session, typed: str) -> int:
    """The seat with this number, hero's name or player's name."""
    wanted = typed.strip().casefold()
    for keys in (map(str, range(1, len(session.seats) + 1)), session.names, (s.name for s in session.seats)):
        matches = [number for number, key in enumerate(keys) if key.casefold() == wanted]
        if len(matches) == 1:
            return matches[0]
    known = listing((f"{number} ({name})" for number, name in enumerate(session.names, 1)), "or")
    raise Refusal(f"I cannot tell which seat {strong(typed[:50])} is. Give its number: {known}.")


def suggestions(typed: str, options: Iterable[tuple[str, str]]) -> Choices:
    """For autocomplete, the (plain name, value) options that best fit what has been typed."""
    return [
        app_commands.Choice(name=markup.label(name, (), markup.OPTION_TEXT), value=value)
        for name, value in matching(options, typed, itemgetter(0))
    ]
