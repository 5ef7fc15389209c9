"""Opening a game, and the buttons of its lobby."""

from typing import Any

import discord

from cogs.messages import markup
from cogs.messages.forms import Box, Form
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform import permissions
from cogs.platform.cog import Cog
from cogs.platform.reply import Reply
from engine.errors import Refusal
from engine.hosting.draft import Draft
from engine.hosting.session import Place, Session
from engine.hosting.snapshot import Snapshot
from services.sessions import lobby, seats
from services.sessions.catalogue import Listing


async def open_game(
    cog: Cog, reply: Reply, game: Listing, *, thread: bool = False, after: Session | None = None
) -> None:
    """Open a lobby, here or in a new thread. `after` is the game of which it is a rematch."""
    info, rules, content = game
    permissions.require(reply.interaction, new_thread=thread)
    if not rules.refereed:
        await cog.app.access.require_keeper(reply, "open a table")
    await permissions.require_entry(reply.interaction)
    opener = await cog.person(reply)

    def prepare(draft: Draft) -> None:
        if after:
            lobby.gather_again(draft, opener, after)
        else:
            lobby.gather(draft, opener)

    if thread:
        await cog.host.require_room(reply.place, opener.id)
        place = await _new_thread(reply, info.title)
        await cog.host.open(rules, place, opener.id, prepare, reply.id, content=content)
        await reply.send(
            OutgoingMessage(f"A game of **{markup.escape(info.title)}** is open in <#{place.channel}>."),
            public=True,
        )
        return
    if here := await cog.host.in_channel(reply.channel):
        if reply.channel in here.session.links:
            raise Refusal(
                "This channel is linked to a GM's table. Play in a thread, or ask the GM to unlink it."
            )
        if here.session.status == "playing" and not here.session.people:
            await cog.host.amend(here.session.id, seats.clear_away)
        elif (
            here.rules.refereed
            and here.session.status == "playing"
            and seats.is_abandoned(here.session, cog.host.clock())
        ):
            raise Refusal(
                "This channel's game has been left for so long that anybody may /game end it first."
            )
    with cog.app.posting.answering(reply):
        await cog.host.open(rules, reply.place, opener.id, prepare, reply.id, content=content)
        await reply.posted()


async def _new_thread(reply: Reply, title: str) -> Place:
    channel = reply.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refusal(
            "A thread can be made only in a server's text channel. Leave that option out to play here."
        )
    try:
        thread = await channel.create_thread(
            name=f"{title}, with {lobby.seat_for(reply.person).name}",
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,
        )
    except discord.HTTPException as error:
        raise Refusal(
            f"Discord would not make the thread: {error.text}. You can play here instead."
        ) from error
    return Place(reply.place.guild, thread.id)


class Lobby(Cog):
    async def click_join(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, lobby.join)

    async def click_leave(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, lobby.leave)

    async def click_add(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, lobby.add_computer)

    async def click_remove(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, lobby.remove_computer)

    async def click_start(self, reply: Reply, session: int) -> None:
        await self.change(reply, session, lobby.start)

    async def click_pace(self, reply: Reply, session: int, name: str) -> None:
        await self.change(reply, session, lambda draft, person: lobby.set_pace(draft, person, name))

    async def click_gm(self, reply: Reply, session: int, user: int) -> None:
        data: dict[str, Any] = dict(reply.interaction.data or {})
        if data.get("resolved", {}).get("users", {}).get(str(user), {}).get("bot"):
            raise Refusal("A bot account cannot be the GM.")
        await self.change(reply, session, lambda draft, person: lobby.set_gm(draft, person, user or None))

    async def click_rematch(self, reply: Reply, session: int) -> None:
        last = await self.named(reply, session)
        await open_game(
            self,
            reply,
            Listing(last.info, type(last.rules), last.rules.content_for_rematch()),
            after=last.session,
        )

    async def click_option(self, reply: Reply, session: int, on: int, option: str) -> None:
        await self.change(
            reply, session, lambda draft, person: lobby.set_option(draft, person, option, bool(on))
        )

    async def click_name(self, reply: Reply, snapshot: Snapshot) -> None:
        if snapshot.session.seat_of(reply.person.id) is None:
            raise Refusal("You have no seat in this lobby. Press Join first.")
        box = Box("name", "Name", lobby.LONGEST_NAME, "Leave it empty to use your own.", required=False)
        await reply.ask(
            Form.of(f"Name your {snapshot.info.avatar}", [box], "named", snapshot.session.id).filled()
        )

    async def click_named(self, reply: Reply, session: int) -> None:
        name = reply.typed()[0]
        await self.change(reply, session, lambda draft, person: lobby.name_avatar(draft, person, name))
