"""The `/notify` and `/games` commands, which are a player's own across all channels."""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.campaign.saving.ended import ended_menu
from cogs.messages import markup, mentions
from cogs.messages.alerts import link_to
from cogs.messages.outgoing import OutgoingMessage, card, moment
from cogs.platform.cog import Choices, Cog
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import as_seen
from db.stores.profiles import Profiles
from engine.errors import Damaged
from engine.hosting.session import Session
from engine.hosting.snapshot import Snapshot
from engine.prose import listing, who
from services.people import profiles
from services.people.profiles import Profile

MOST_WAITS = 5
Hour = app_commands.Range[int, 0, 23]


class _Line(NamedTuple):
    rank: tuple[bool, float]
    text: str


class Notify(Cog):
    @slash(
        "notify",
        "Set your time zone, quiet hours, DMs and absences, for all games",
        zone="Your time zone: type a big city near you",
        quiet_from="The hour, 0 to 23, from which you get no pings and your clocks stop",
        quiet_until="The hour at which that ends. The same hour twice means no quiet hours",
        dm="Send my turn notices by DM",
        away="Stop my clocks for this many days. 0 means that you are back",
    )
    async def notify(
        self,
        reply: Reply,
        zone: app_commands.Range[str, 1, 60] | None = None,
        quiet_from: Hour | None = None,
        quiet_until: Hour | None = None,
        dm: bool | None = None,
        away: app_commands.Range[int, 0, profiles.LONGEST_ABSENCE] | None = None,
    ) -> None:
        store, user, now = Profiles(self.app.database), reply.person.id, self.host.clock()
        before = await store.load(user)
        hours = before.hours if zone is None else profiles.with_zone(before.hours, zone)
        if (quiet_from, quiet_until) != (None, None):
            hours = profiles.with_quiet(hours, quiet_from, quiet_until)
        if away is not None:
            hours = profiles.with_absence(hours, away, now)
        profile = replace(before, hours=hours, by_dm=before.by_dm if dm is None else dm)
        if profile != Profile() or before != profile:
            await profiles.update(self.host, store, user, profile)
        await reply.send(OutgoingMessage(embed=card("Your notices", _describe(profile, now))))

    @notify.autocomplete("zone")
    async def _zones(self, interaction: discord.Interaction, typed: str) -> Choices:
        return [
            app_commands.Choice(name=zone, value=zone) for zone in profiles.zones_like(typed, markup.OPTIONS)
        ]

    @slash("games", "List your games in every channel, those waiting for you first")
    async def games(self, reply: Reply) -> None:
        user = reply.person.id
        snapshots, damaged = [], []
        for session in await self.host.store.sessions_of(user):
            try:
                snapshots.append(await self.host.get(session))
            except Damaged:
                damaged += await self._damaged(session)
        theirs = (s for s in snapshots if s.session.seat_of(user) is not None or user in s.session.gms)
        listed = [s for s in theirs if s.session.main and not s.session.shuts_out(user)]
        seen = await asyncio.gather(*(as_seen(reply, snapshot) for snapshot in listed))
        ranked = sorted(_line(*each, user) for each in zip(listed, seen, strict=True))
        lines = [line.text for line in ranked] + damaged
        ended = await ended_menu(self.host, reply)
        if not lines:
            await reply.send(
                OutgoingMessage(
                    f"You are in no {'running ' * bool(ended)}game. Start one with /game new.", rows=ended
                )
            )
            return
        shown = list(lines)
        while markup.length("\n".join(shown)) > markup.DESCRIPTION:
            shown.pop()
        footer = f"And {len(lines) - len(shown)} more" if len(shown) < len(lines) else None
        await reply.send(OutgoingMessage(embed=card("Your games", "\n".join(shown), footer), rows=ended))

    async def _damaged(self, session: int) -> list[str]:
        where = ""
        with suppress(Damaged):
            record = await self.host.store.record(session)
            if record is None or not record.main:
                return []
            where = f" in <#{record.place.channel}>"
        return [f"⚠️ A game{where} is damaged, and I cannot open it. /game end there frees the channel."]


def _line(snapshot: Snapshot, session: Session, user: int) -> _Line:
    """`session` has the waits that the user may know of."""
    seat, deadline = session.seat_of(user), mentions.deadline_for(session, user)
    kept = seat is not None and session.seats[seat].stand_in
    if user in session.awaited:
        state = "👉 **Your move**" + (f", until {moment(deadline)}" if deadline else "")
        state += "".join(islice(_waits(snapshot, session, seat), MOST_WAITS))
    elif kept and not snapshot.rules.refereed:
        state = "💤 The table is passing for you, until you next do something there"
    elif kept:
        state = "🤖 The computer is keeping your seat"
    elif session.pause or session.status == "lobby":
        state = "Paused" if session.pause else "In the lobby"
    else:
        waiting = listing(map(who, dict.fromkeys(asked.seat for asked in session.asked if not asked.aside)))
        state = markup.fitted(f"Waiting for {waiting}" if waiting else "Open", session.names, 200)
    rank = (not (user in session.awaited or kept), deadline or float("inf"))
    return _Line(rank, f"[{snapshot.info.title}]({link_to(session)}) in <#{session.place.channel}>: {state}")


def _waits(snapshot: Snapshot, session: Session, seat: int | None) -> Iterator[str]:
    """At an open table, a line for each thing that is wanted of the seat."""
    for asked in session.asked:
        if asked.seat == seat and asked.channel and not (asked.aside or session.is_automatic(asked)):
            prompt = markup.fitted(snapshot.wait(asked).prompt, session.names, 120)
            yield f"\n↳ in <#{asked.channel}>, {prompt}"


def _describe(profile: Profile, now: float) -> str:
    hours = profile.hours
    quiet = "{:02}:00 to {:02}:00".format(*hours.quiet) if hours.quiet else "none"
    lines = [
        f"Time zone: **{markup.escape(hours.zone)}**",
        f"Quiet hours: **{quiet}**",
        f"Turn notices: **{'by DM' if profile.by_dm else 'in the channel'}**",
    ]
    if hours.away and hours.is_away(now):
        lines.append(f"Away until {moment(hours.away[1])}")
    if now < (allowed := profiles.next_absence(hours)):
        lines.append(f"Your next absence can begin {moment(allowed)}")
    lines += (
        "",
        "In quiet hours and absences, your clocks stop. Slow games and open tables do not ping you.",
    )
    return "\n".join(lines)
