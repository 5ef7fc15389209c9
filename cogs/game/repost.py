"""Puts a table message back when somebody deletes it."""

from contextlib import suppress

import discord
from discord.ext import commands

from cogs.platform.cog import Cog
from engine.errors import Refusal
from engine.hosting.draft import Draft


class Repost(Cog):
    @commands.Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._replace(event.channel_id, {event.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._replace(event.channel_id, event.message_ids)

    async def _replace(self, channel: int, deleted: set[int]) -> None:
        if (session := await self.host.store.main_session(channel)) is None:
            return
        # The announcer deletes old table messages itself, and records the new one just afterwards.
        await self.app.worker.caught_up(session)
        if (await self.host.store.load_post(session)).message in deleted:
            with suppress(Refusal):
                await self.host.amend(session, _touch)


def _touch(draft: Draft) -> None:
    """An empty revision makes the announcer edit the table, find it gone, and post it again."""
    if draft.session.status == "over":
        raise Refusal("A finished game's table may go.")
