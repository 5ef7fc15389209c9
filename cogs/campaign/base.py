"""What the open table's cogs share: finding the table, submitting an order, and showing what came of it."""

import discord

from campaign.commands.reader import TableReader
from campaign.hosting.tables import Build, Done, P
from cogs.campaign.panels import pictured
from cogs.messages import markup
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.cog import Cog, app_of, let_in
from cogs.platform.options import are_harmless
from cogs.platform.reply import Reply, parent_of
from cogs.platform.visibility import unseeing
from engine.errors import Refusal
from services.content.library import C


async def find_table(interaction: discord.Interaction, *, quick: bool = False) -> TableReader | None:
    """To somebody who is shut out, there is none."""
    table = await _any_table(interaction, quick)
    return None if table is None or table.is_shut_out() else table


async def _any_table(interaction: discord.Interaction, quick: bool) -> TableReader | None:
    where = interaction.channel_id or 0, parent_of(interaction)
    return await app_of(interaction).tables.find(interaction.user.id, *where, quick=quick)


class TableCog(Cog):
    takes_quick_deck = False
    """Whether a quick deck will do for its commands' orders."""

    async def table_here(
        self, reply: Reply, *, gm: bool = False, quick: bool = False, rescuing: bool = False
    ) -> TableReader:
        table = await _any_table(reply.interaction, quick)
        if table is None:
            await self.host.in_channel(reply.channel, reply.parent)  # Says so if the table is damaged.
            raise Refusal("There is no open table here. Start one, as its GM, with /game new game:open.")
        let_in(table.snapshot, reply, rescuing=rescuing)
        if gm:
            table.require_gm()
        return table

    async def table_or_last(self, reply: Reply) -> TableReader:
        """For reading and exporting, which go on after a campaign has ended and another game has come."""
        if await _any_table(reply.interaction, False) is None and (ended := await self.ended_table(reply)):
            return await self.clicked(reply, ended.session.id)
        return await self.table_here(reply)

    async def clicked(self, reply: Reply, session: int) -> TableReader:
        snapshot = await self.named(reply, session)
        if snapshot.rules.refereed:
            raise Refusal("That button does not belong to this game.")
        return TableReader(snapshot, reply.person.id, reply.channel)

    async def unseeing(self, reply: Reply, table: TableReader) -> frozenset[int]:
        """For a GM who is about to call on players, those who could not see it here."""
        table.require_gm()
        return await unseeing(reply, table.session, table.players())

    async def from_library(self, reply: Reply, kind: type[C], typed: str) -> C:
        return await self.library(reply).pick(reply.place.guild, kind, typed)

    async def order(self, reply: Reply, build: Build[P], *args: P.args, **kwargs: P.kwargs) -> None:
        """All that a command does which gives one order at this channel's table."""
        table = await self.table_here(reply, quick=self.takes_quick_deck)
        await self.order_at(reply, table, build, *args, **kwargs)

    async def order_at(
        self, reply: Reply, table: TableReader, build: Build[P], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        await self.reply_privately(reply, await self.submit(reply, table, build, *args, **kwargs))

    async def submit(
        self, reply: Reply, table: TableReader, build: Build[P], *args: P.args, **kwargs: P.kwargs
    ) -> Done:
        """Save an order, and wait until it is announced, in answer to the command if there was one."""
        reply.is_harmless |= are_harmless(reply.interaction, from_player=not table.view.me.gm)
        with self.app.posting.answering(reply):
            done = await self.app.tables.submit(reply, table, build, *args, **kwargs)
            await reply.posted()
        return done

    async def reply_privately(self, reply: Reply, done: Done) -> None:
        """Tell the caller what they alone saw, or all of it if the channel has not just told them."""
        snapshot, seat = done.table.snapshot, done.table.view.seat
        told = reply.told_channel or (reply.clicked and not reply.clicked_in_private)
        lines = snapshot.secrets(done.entry, seat) if told else done.story
        secret = [event for event in snapshot.events(done.entry, seat) if event.only is not None]
        for number, page in enumerate(markup.pages(lines, snapshot.session.names, markup.CONTENT)[:4]):
            if number:
                await reply.send(OutgoingMessage(page))
            else:
                await reply.show(pictured(page, done.table.content, secret))
