"""Opening a game, and the buttons of its lobby."""

from collections.abc import Callable

import discord

from cogs import permissions
from cogs.base import Cog
from cogs.clicks import Handler, custom_id
from cogs.reply import Reply
from engine.draft import Draft
from engine.errors import Refusal
from engine.host import new_session_id
from engine.prose import listing, strong
from engine.session import Person
from engine.shelf import find_game
from services import lobby


async def open_game(cog: Cog, reply: Reply, game: str) -> None:
    rules = find_game(cog.host.shelf.catalogue, game)
    if lacking := permissions.missing(reply.interaction):
        raise Refusal(
            f"I need {listing(map(strong, lacking))} in this channel. Ask a moderator to allow that."
        )
    session, opener = new_session_id(), reply.person
    with cog.parts.poster.answering(session, reply):
        await cog.host.open(
            rules,
            reply.place,
            opener.id,
            lambda draft: lobby.gather(draft, opener),
            reply.id,
            session=session,
        )
        await cog.parts.attendant.caught_up(session)


class Lobby(Cog):
    async def cog_load(self) -> None:
        self.parts.router.add(
            join=self._pressing(lobby.join),
            leave=self._pressing(lobby.leave),
            add=self._pressing(lobby.add_computer),
            remove=self._pressing(lobby.remove_computer),
            start=self._pressing(lobby.start),
            option=self.option,
            name=self.ask_name,
            named=self.take_name,
        )

    def _pressing(self, change: Callable[[Draft, Person], None]) -> Handler:
        async def press(reply: Reply, session: int) -> None:
            await self._change(reply, session, change)

        return press

    async def _change(self, reply: Reply, session: int, change: Callable[[Draft, Person], None]) -> None:
        await self.named(reply, session)
        await self.host.amend(session, lambda draft: change(draft, reply.person), reply.id)

    async def option(self, reply: Reply, session: int, on: int, option: str) -> None:
        await self._change(
            reply, session, lambda draft, person: lobby.set_option(draft, person, option, bool(on))
        )

    async def ask_name(self, reply: Reply, session: int) -> None:
        snapshot = await self.named(reply, session)
        if snapshot.session.seat_of(reply.person.id) is None:
            raise Refusal("You have no seat in this lobby. Press Join first.")
        form = discord.ui.Modal(
            title=f"Name your {snapshot.rules.avatar}", custom_id=custom_id("named", session)
        )
        box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="name", required=False, max_length=lobby.LONGEST_NAME
        )
        form.add_item(
            discord.ui.Label(text="Name", description="Leave it empty to use your own.", component=box)
        )
        await reply.ask(form)

    async def take_name(self, reply: Reply, session: int) -> None:
        name = "".join(reply.typed())
        await self._change(reply, session, lambda draft, person: lobby.name_avatar(draft, person, name))
