"""Tells people that they are awaited, in any session, and what each of them has missed."""

import logging
from collections.abc import Sequence
from typing import NamedTuple

import discord
from msgspec.structs import replace

from cogs.messages import markup
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage, card
from cogs.messages.posting import THE_REST
from cogs.messages.visibility import Visibility
from engine.hosting.host import Host
from engine.hosting.session import Session
from engine.hosting.snapshot import Snapshot
from services.people.profiles import ProfileStore
from services.sessions.journal_log import story_since

log = logging.getLogger(__name__)

MOST_LINES = 4
IN_CHANNEL, IN_DM, MOST_OF_A_GAME = 6, 30, 60
"""Lines of what was missed. In an open table's channel, all of it is just above."""
LEAST_ROOM = 100
HEADING = "Since your last move"
CANNOT_DM = {50007, 50278}


def link_to(session: Session, channel: int | None = None) -> str:
    return f"https://discord.com/channels/{session.place.guild or '@me'}/{channel or session.place.channel}"


class Alert(NamedTuple):
    """One thing for which a person is awaited."""

    seat: int
    channel: int
    line: str
    """What a DM says of it."""
    seen: int | None
    """The revision after which they have missed the story. None if they are not to be told it."""


class Alerts:
    def __init__(
        self, client: discord.Client, host: Host, profiles: ProfileStore, visibility: Visibility
    ) -> None:
        self._client = client
        self._host = host
        self._profiles = profiles
        self.visibility = visibility

    async def send(
        self, snapshot: Snapshot, alerts: Sequence[Alert], revisions: range, *, again: bool
    ) -> list[Alert]:
        """One person's alerts for the news in `revisions`. Returns those that the channel must ping.

        A try `again` sends no second DM, and pings, as the first may have failed.
        """
        session = snapshot.session
        user = session.seats[alerts[0].seat].user if alerts else None
        if again or not (user and session.place.guild and (await self._profiles.load(user)).by_dm):
            return list(alerts)
        # A DM tells of a channel, so it is for those alone who can still see that.
        if not (by_dm := [a for a in alerts if await self.visibility.sees(session, user, a.channel)]):
            return list(alerts)
        seat, channel, _, seen = by_dm[0]
        since = range(0) if seen is None else range(seen + 1, revisions.stop)
        missed = await self._missed(snapshot, seat, channel, since, markup.CONTENT, IN_DM)
        text = "\n".join(each.line for each in by_dm[:MOST_LINES])
        message = OutgoingMessage(text, card(HEADING, missed) if missed else None)
        sent = await self._send_dm(user, message, f"{session.id:x}.{revisions.start:x}.d{seat:x}")
        return [each for each in alerts if not (sent and each in by_dm)]

    async def add_catch_up(
        self, snapshot: Snapshot, message: OutgoingMessage, channel: int, since: range
    ) -> None:
        """Begin a ping with the end of what was missed. Half the room is left for the marks that quote it."""
        room = (markup.CONTENT - markup.length(message.content) - len(HEADING) - 6) // 2
        if room >= LEAST_ROOM and (
            missed := await self._missed(snapshot, None, channel, since, room, IN_CHANNEL)
        ):
            quoted = "\n> ".join([f"> **{HEADING}**", *missed.split("\n")])
            message.content = quoted + "\n" * (2 - snapshot.rules.refereed) + message.content

    async def _missed(
        self, snapshot: Snapshot, seat: int | None, channel: int, since: range, limit: int, most: int
    ) -> str:
        """The end of the story, in so many characters at most, and at an open table so many lines."""
        most, more = MOST_OF_A_GAME if snapshot.rules.refereed else most, f"{THE_REST}\n"
        lines = await story_since(self._host, snapshot, seat, channel, since, most + 1)
        single = [each for line in lines[-most:] for each in line.split("\n")]
        last, *earlier = markup.pages(reversed(single), snapshot.session.names, limit - len(more)) or [""]
        return more * bool(earlier or len(lines) > most) + "\n".join(reversed(last.split("\n")))

    async def _send_dm(self, user: int, message: OutgoingMessage, nonce: str) -> bool:
        """False if the channel must be used instead."""
        try:
            channel = await self._client.create_dm(discord.Object(user))
            await channel.send(**message.sending(), nonce=nonce)
        except SEND_FAILURES as error:
            log.info("Could not send a DM, so the channel is used: %s", error)
            if isinstance(error, discord.HTTPException) and error.code in CANNOT_DM:
                await self._profiles.save(user, replace(await self._profiles.load(user), by_dm=False))
            return False
        return True
