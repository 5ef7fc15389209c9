"""Turn notices: by DM for those who asked, and with what each player has missed."""

import logging
from collections.abc import Sequence

import discord
from msgspec.structs import replace

from cogs.messages import markup, mentions
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage, card, moment
from cogs.messages.posting import THE_REST
from cogs.messages.visibility import Visibility
from engine.hosting.host import Host
from engine.hosting.session import Entry, PostCursor, Session
from engine.hosting.snapshot import Snapshot
from services.people.profiles import ProfileStore

log = logging.getLogger(__name__)

CATCH_UP_REVISIONS = 60
LEAST_ROOM = 100
HEADING = "> **Since your last move**"
CANNOT_DM = {50007, 50278}


def link_to(session: Session, channel: int | None = None) -> str:
    return f"https://discord.com/channels/{session.place.guild or '@me'}/{channel or session.place.channel}"


def catch_up(missed: str) -> str:
    return "\n> ".join([HEADING, *missed.split("\n")])


def room_to_catch_up(content: str) -> int:
    """How much story fits before `content`. Half is left for the marks that quote each line."""
    room = (markup.CONTENT - markup.length(content) - len(HEADING)) // 2
    return room if room >= LEAST_ROOM else 0


def ending_of(lines: Sequence[str], session: Session, limit: int, *, cut: bool) -> str:
    """As much of a story's end as fits. One that has been `cut` already says so too."""
    more = f"{THE_REST}\n"
    single = [each for line in lines for each in line.split("\n")]
    pages = markup.pages(reversed(single), session.names, limit - len(more))
    if not pages:
        return ""
    return (more if len(pages) > 1 or cut else "") + "\n".join(reversed(pages[0].split("\n")))


class TurnAlerts:
    def __init__(
        self, client: discord.Client, host: Host, profiles: ProfileStore, visibility: Visibility
    ) -> None:
        self._client = client
        self._host = host
        self._profiles = profiles
        self.visibility = visibility

    async def reach(self, snapshot: Snapshot, entries: Sequence[Entry], last: PostCursor) -> tuple[int, ...]:
        """Send the DMs that `entries` call for, and return whom the channel must ping."""
        session, fresh = snapshot.session, [entry for entry in entries if entry.revision > last.revision]
        pings = list(mentions.invited(session, fresh))
        for user, reminder in mentions.nudged(session, fresh).items():
            wanted = session.pace.slow and await self.wants_dm(session, user, session.place.channel or 0)
            # A second try at the channel must not mean a second DM.
            if not (wanted and not last.failures and await self._dm(snapshot, user, reminder, last)):
                pings.append(user)
        return tuple(dict.fromkeys(pings))

    async def add_catch_up(self, snapshot: Snapshot, message: OutgoingMessage, told_from: int) -> None:
        """Begin with what the pinged players missed before the message's own story."""
        session, room = snapshot.session, room_to_catch_up(message.content)
        seen = [seat.seen for seat in session.seats if seat.user in message.pings]
        if session.pace.slow and seen and room:
            missed = await self._missed(snapshot, min(seen), told_from - 1, None, room)
            if missed:
                message.content = f"{catch_up(missed)}\n{message.content}"

    async def _missed(self, snapshot: Snapshot, seen: int, last: int, seat: int | None, limit: int) -> str:
        """The end of the story after revision `seen`, as much as fits."""
        session, first = snapshot.session, max(seen, last - CATCH_UP_REVISIONS) + 1
        lines = snapshot.story(await self._host.store.entries(session.id, first, last), seat, brief=True)
        return ending_of(lines, session, limit, cut=first > seen + 1)

    async def wants_dm(self, session: Session, user: int, channel: int) -> bool:
        """A DM tells of a channel, so it is for those alone who can still see that."""
        by_dm = bool(session.place.guild) and (await self._profiles.load(user)).by_dm
        return by_dm and await self.visibility.sees(session, user, channel)

    async def _dm(self, snapshot: Snapshot, user: int, reminder: bool, last: PostCursor) -> bool:
        session = snapshot.session
        seat = session.seat_of(user) or 0
        call = "It is still your move" if reminder else "It is your move"
        if reminder and mentions.is_last_warning(session, user):
            call = "Your time is nearly up"
        deadline = mentions.deadline_for(session, user)
        text = f"{call} in **{snapshot.info.title}**: {link_to(session)}"
        seen = session.seats[seat].seen
        missed = (
            "" if reminder else await self._missed(snapshot, seen, session.revision, seat, markup.CONTENT)
        )
        message = OutgoingMessage(
            f"{text}\nYou have until {moment(deadline)}." if deadline else text,
            card("Since your last move", missed) if missed else None,
        )
        return await self.send_dm(user, message, f"{session.id:x}.{last.revision + 1:x}.d{seat}")

    async def send_dm(self, user: int, message: OutgoingMessage, nonce: str) -> bool:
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
