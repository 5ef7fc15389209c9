"""What every cog is given, and how it finds the session that a command or click means."""

from dataclasses import dataclass

from discord.ext import commands

from cogs.clicks import Router
from cogs.poster import Poster
from cogs.reply import Reply
from db.database import Database
from engine.errors import Refusal
from engine.host import Host
from engine.snapshot import Snapshot
from services.attendant import Attendant


@dataclass(frozen=True)
class Parts:
    host: Host
    attendant: Attendant
    poster: Poster
    router: Router
    database: Database


class Cog(commands.Cog):
    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.host = parts.host

    async def here(self, reply: Reply) -> Snapshot:
        """The main session of the caller's channel, which may be over."""
        snapshot = await self.host.in_channel(reply.channel, reply.parent)
        if snapshot is None:
            raise Refusal("There is no game in this channel. Start one with /game new.")
        return snapshot

    async def named(self, reply: Reply, session: int) -> Snapshot:
        """The session that a custom id names. An id carried to another channel opens nothing."""
        snapshot = await self.host.get(session)
        served = (snapshot.session.place.channel, *snapshot.session.links)
        if reply.channel not in served and (snapshot.rules.refereed or reply.parent not in served):
            raise Refusal("That button belongs to a game in another channel.")
        return snapshot


def started(snapshot: Snapshot) -> Snapshot:
    if snapshot.session.status == "lobby":
        raise Refusal("The game has not started yet. Press Join in its lobby, then Start.")
    if not snapshot.saved:
        raise Refusal("That game never started. Open another with /game new.")
    return snapshot


def seat_in(snapshot: Snapshot, reply: Reply) -> int:
    seat = started(snapshot).session.seat_of(reply.person.id)
    if seat is None:
        raise Refusal("You are not playing in this game. You can watch it with /game status.")
    return seat
