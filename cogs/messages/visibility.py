"""Who can see a session's channels and threads. Whatever tells a person of one asks here first."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

import discord
from cachetools import LRUCache

from campaign.journal.indexing import catch_up
from cogs.messages.outgoing import SEND_FAILURES
from engine.hosting.host import Host
from engine.hosting.journal import Reader
from engine.hosting.session import Readership, Session
from engine.prose import one_line
from services.sessions.journal_log import reader_for

UNKNOWN_CHANNEL = 10003
ROLES_KEPT = 300.0
"""Seconds for which a member's roles are taken to be the same, in working out a `Readership` alone."""


class _Place(NamedTuple):
    channel: discord.abc.GuildChannel
    """Whose permissions count: a thread's are its parent's."""
    thread: discord.Thread | None

    @property
    def is_open(self) -> bool:
        """True if every member of the server can see it."""
        everybody = self.channel.permissions_for(self.channel.guild.default_role).view_channel
        denied = any(each.view_channel is False for each in self.channel.overwrites.values())
        return everybody and not denied and not (self.thread and self.thread.is_private())


class Visibility:
    """Implements `ChannelVisibility`. Any method may raise one of `SEND_FAILURES`."""

    def __init__(self, client: discord.Client, host: Host) -> None:
        self._client = client
        self._host = host
        self._archived: LRUCache[int, discord.Thread | bool] = LRUCache(10_000)
        """Discord does not send archived threads. A thread's parent and privacy never change."""
        self._counted: LRUCache[int, float] = LRUCache(10_000)
        """When each private channel was last checked against all of its table's players."""
        self._members: LRUCache[tuple[int, int], tuple[float, discord.Member | None]] = LRUCache(10_000)

    async def reader(
        self, session: Session, user: discord.User | discord.Member, channels: Iterable[int], here: int
    ) -> Reader:
        """The person, who is in the channel `here`, with those of `channels` whose story they may read."""
        asked = list({*channels} - {here, 0})
        there = isinstance(user, discord.Member) and user.guild.id == session.place.guild
        member = user if there or not asked else await self._member(session, user.id)
        answers = await asyncio.gather(*(self._may_read(session, member or user, each) for each in asked))
        seen = (channel for channel, may in zip(asked, answers, strict=True) if may)
        return reader_for(session, session.seat_of(user.id), frozenset((here, *seen)))

    async def _may_read(self, session: Session, user: discord.User | discord.Member, channel: int) -> bool:
        """One that is gone, or is hidden from the bot, keeps the readers that it was last known to have."""
        if (seen := await _sees(user, await self._find(session, channel))) is not None:
            return seen
        known = await self._last_known(session, channel)
        if known.parent and (seen := await _sees(user, await self._find(session, known.parent))) is not None:
            return seen
        return known.everybody or session.seat_of(user.id) in known.seats

    async def _last_known(self, session: Session, channel: int) -> Readership:
        if known := session.readers.get(channel):
            return known
        await catch_up(self._host, session.id)
        return Readership(seats=tuple(await self._host.store.journal.took_part(session.id, channel)))

    async def readership(self, session: Session, channel: int, caller: int = 0) -> Readership:
        """Less the `caller`. With no caller, or after a lull, silent players are asked about too."""
        place = None
        with suppress(*SEND_FAILURES):
            place = await self._find(session, channel)
        if place and place.is_open:
            return Readership(everybody=True, parent=place.channel.id if place.thread else 0)
        known = await self._last_known(session, channel)
        if place is None:
            return known
        if place.thread and not place.thread.is_private():
            known = Readership(parent=place.channel.id, seats=known.seats)

        async def still_sees(seat: int) -> bool:
            if (user := session.seats[seat].user) in (None, caller):
                return False
            with suppress(*SEND_FAILURES):
                seen = await _sees(await self._member(session, user or 0, ROLES_KEPT if caller else 0), place)
                return seat in known.seats if seen is None else seen
            return seat in known.seats

        now, last = self._host.clock(), self._counted.get(channel)
        if everybody := not caller or last is None or not 0 <= now - last < ROLES_KEPT:
            self._counted[channel] = now
        asked = [
            number
            for number, seat in enumerate(session.seats)
            if number in known.seats or seat.user in session.gms or (everybody and seat.admitted is not None)
        ]
        answers = await asyncio.gather(*map(still_sees, asked))
        seats = tuple(seat for seat, sees in zip(asked, answers, strict=True) if sees)
        return Readership(parent=known.parent, seats=seats)

    async def sees(self, session: Session, user: int, channel: int) -> bool:
        if session.place.guild is None:
            return True
        # The sweep can run before Discord has said which servers there are.
        await self._client.wait_until_ready()
        place = await self._find(session, channel)
        return bool(place and await _sees(await self._member(session, user), place))

    async def is_aside(self, session: Session, channel: int) -> bool:
        if (place := await self._find(session, channel)) is None or place.is_open:
            return False
        return place.channel.id != session.place.channel or bool(place.thread and place.thread.is_private())

    async def unseeing(self, session: Session, users: Iterable[int], channel: int) -> set[int]:
        """Those who cannot see a channel in which somebody is acting. An open one costs no request."""
        place = await self._find(session, channel)
        asked = list(users) if place and not place.is_open else []
        answers = await asyncio.gather(*(self.sees(session, user, channel) for user in asked))
        return {user for user, sees in zip(asked, answers, strict=True) if not sees}

    async def outside(self, guild: int | None, users: Iterable[int], channel: int) -> set[int]:
        """Those whom a mention would bring into a private thread, even by an edit."""
        if not (asked := set(users)) or guild is None:
            return set()
        thread = await self._thread(channel)
        if thread is None or not thread.is_private():
            return set()
        strangers = {user for user in asked if await _is_in(thread, user) is False}
        for user in list(strangers):
            with suppress(discord.NotFound):
                member = await thread.guild.fetch_member(user)
                if thread.parent and thread.parent.permissions_for(member).manage_threads:
                    strangers.remove(user)
        return strangers

    async def serves(self, session: Session, channel: int) -> bool:
        own = (session.place.channel, *session.links)
        return channel in own or bool((thread := await self._thread(channel)) and thread.parent_id in own)

    def name_of(self, session: Session, channel: int) -> str:
        """For a channel that has been asked about."""
        guild = self._client.get_guild(session.place.guild or 0)
        found = (guild and guild.get_channel_or_thread(channel)) or self._archived.get(channel)
        if not found or isinstance(found, bool) or found.guild != guild or _is_hidden(found):
            return "a channel that is gone"
        return f"#{one_line(found.name)}"

    async def _find(self, session: Session, channel: int) -> _Place | None:
        """None if it is not in the session's server, or is hidden from the bot."""
        if (guild := self._client.get_guild(session.place.guild or 0)) is None:
            return None
        thread = await self._thread(channel)
        found = guild.get_channel(thread.parent_id if thread else channel)
        return _Place(found, thread) if found and not _is_hidden(found) else None

    async def _thread(self, channel: int) -> discord.Thread | None:
        found = self._client.get_channel(channel) or self._archived.get(channel)
        if found is None:
            try:
                found = await self._client.fetch_channel(channel)
            except discord.Forbidden:
                return None
            except (discord.NotFound, discord.InvalidData):
                found = False
            self._archived[channel] = found if isinstance(found, discord.Thread) else False
        return found if isinstance(found, discord.Thread) else None

    async def _member(self, session: Session, user: int, kept: float = 0) -> discord.Member | None:
        """None for somebody who is not in the server. An answer that is `kept` seconds old will do."""
        if (guild := self._client.get_guild(session.place.guild or 0)) is None:
            return None
        now, known = self._host.clock(), self._members.get((guild.id, user))
        if known is None or not 0 <= now - known[0] < kept:
            known = now, None
            with suppress(discord.NotFound):
                known = now, await guild.fetch_member(user)
            self._members[(guild.id, user)] = known
        return known[1]


def _is_hidden(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Discord sends a channel that the bot cannot view with a false name and false permissions."""
    me: discord.Member | None = channel.guild.me
    return not isinstance(channel, discord.Thread) and bool(
        me and not channel.permissions_for(me).view_channel
    )


async def _sees(member: discord.User | discord.Member | None, place: _Place | None) -> bool | None:
    """None if Discord will no longer say."""
    if place is None:
        return None
    if not isinstance(member, discord.Member) or member.guild != place.channel.guild:
        return False
    may = place.channel.permissions_for(member)
    if may.view_channel and place.thread and place.thread.is_private() and not may.manage_threads:
        return await _is_in(place.thread, member.id)
    return may.view_channel


async def _is_in(thread: discord.Thread, user: int) -> bool | None:
    """None if the thread has been deleted, or the bot has been taken out of it."""
    try:
        await thread.fetch_member(user)
    except discord.Forbidden:
        return None
    except discord.NotFound as error:
        return None if error.code == UNKNOWN_CHANNEL else False
    return True
