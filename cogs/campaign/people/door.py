"""The `/gm door` command, and a newcomer's request to join."""

from contextlib import suppress

import discord

from campaign.commands.reader import TableReader
from campaign.hosting.tables import Done
from campaign.people.commands import door
from campaign.rules import OpenTable
from cogs.campaign.base import TableCog
from cogs.campaign.people.door_messages import (
    admission_message,
    door_message,
    person_message,
    request_message,
)
from cogs.messages import markup
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage
from cogs.platform.clicks import GmTable
from cogs.platform.reply import Reply, person_of
from cogs.platform.slash import slash
from engine.errors import Refusal, Stale
from engine.hosting.draft import Draft
from engine.hosting.notices import NO_GM
from engine.hosting.session import Person
from engine.prose import one_line, strong
from services.people.pings import PingLimit


async def _person(reply: Reply, table: TableReader, user: int) -> Person:
    if name := door.name_of(table.session, user):
        return Person(user, name)
    with suppress(discord.NotFound):
        if (guild := reply.interaction.guild) and not (found := await guild.fetch_member(user)).bot:
            return person_of(found)
    raise Refusal("I cannot find that person in this server, so nothing was changed.")


class Door(TableCog):
    async def cog_load(self) -> None:
        # Erasing forgets a request, and so would let its maker ask without end.
        self._requests = PingLimit(self.host.clock, "requests")

    @slash(
        "gm door",
        "Close the table to newcomers, or admit, remove or bar somebody",
        player="Go straight to this person",
    )
    async def manage(self, reply: Reply, player: discord.User | None = None) -> None:
        table = await self.table_here(reply, gm=True)
        if player and player.bot:
            raise Refusal("A bot account cannot sit at a table. Pick a person.")
        await reply.send(person_message(table, person_of(player)) if player else door_message(table))

    async def click_door_join(self, reply: Reply, session: int) -> None:
        snapshot, person, pings = await self.host.get(session), await self.person(reply), list[int]()
        if not (snapshot.session.game == OpenTable.id and snapshot.serves(reply.channel, reply.parent)):
            raise Refusal("That button belongs to a game in another channel.")

        def edit(draft: Draft) -> None:
            draft.channel = reply.channel
            pings[:] = door.come_in(draft, person)

        with self._requests.making(person.id, session):
            after = (await self.host.amend(session, edit, reply.id)).snapshot.session
        if after.shuts_out(person.id):
            await reply.show(OutgoingMessage("You have asked. You will be pinged here if a GM admits you."))
            await reply.send(request_message(after, person, pings), public=True)
        else:
            await reply.show(OutgoingMessage("You are at the table again. /hand is your own panel."))

    async def click_door_ask(self, reply: Reply, table: TableReader) -> None:
        """A newcomer at a table that is open."""
        record, person = table.session, reply.person
        if door.is_admitted(record, person.id):
            raise Stale("You have been admitted. Try it again.")
        if not record.gms:
            raise Refusal(NO_GM)
        with self._requests.making(person.id, table.session.id):
            await reply.show(OutgoingMessage("You have asked. You will be pinged here if a GM admits you."))
            await reply.send(
                admission_message(record, person, door.gms_awake(record, self.host.clock())), public=True
            )

    async def click_door_welcome(self, reply: Reply, table: GmTable, user: int) -> None:
        person = await _person(reply, table, user)
        await self.order_at(reply, table, door.welcome, person)

    async def _show(self, reply: Reply, done: Done, person: Person) -> None:
        await reply.show(person_message(done.table, person, done.story))

    async def click_door_answer(self, reply: Reply, table: GmTable, user: int, yes: int) -> None:
        # Whoever is unknown has no request. Discord is not asked, as they may have erased their name.
        person = Person(user, door.name_of(table.session, user) or "")
        done = await self.submit(reply, table, door.answer, person, bool(yes))
        if reply.clicked_in_private:
            await reply.show(door_message(done.table, done.story))
            return
        outcome = "and is in" if yes else "but the table is not taking them for now"
        with suppress(*SEND_FAILURES):
            text = markup.markdown(f"✋ {strong(one_line(person.name))} asked to join, {outcome}.")
            await reply.edit_pressed(OutgoingMessage(text))

    async def click_door_show(self, reply: Reply, table: GmTable) -> None:
        await reply.show(door_message(table))

    async def click_door_close(self, reply: Reply, table: GmTable, closed: int) -> None:
        done = await self.submit(reply, table, door.set_closed, bool(closed))
        await reply.show(door_message(done.table))

    async def click_door_person(self, reply: Reply, table: GmTable, user: int) -> None:
        await reply.show(person_message(table, await _person(reply, table, user)))

    async def click_door_admit(self, reply: Reply, table: GmTable, user: int) -> None:
        person = await _person(reply, table, user)
        await self._show(reply, await self.submit(reply, table, door.admit, person), person)

    async def click_door_remove(self, reply: Reply, table: GmTable, user: int, bar: int) -> None:
        person = await _person(reply, table, user)
        await self._show(reply, await self.submit(reply, table, door.remove, person, bool(bar)), person)

    async def click_door_lift(self, reply: Reply, table: GmTable, user: int) -> None:
        person = await _person(reply, table, user)
        await self._show(reply, await self.submit(reply, table, door.lift, person), person)

    async def click_door_lift_erased(self, reply: Reply, table: GmTable) -> None:
        done = await self.submit(reply, table, door.lift_erased)
        await reply.show(door_message(done.table))

    async def click_door_offer(self, reply: Reply, table: GmTable, user: int) -> None:
        person = await _person(reply, table, user)
        await self._show(reply, await self.submit(reply, table, door.offer_characters, person), person)
