"""The `/privacy` command, and the erasure of servers that have removed the bot."""

import asyncio
import json
import logging

import discord
from discord.ext import commands, tasks

from cogs.messages.buttons import button
from cogs.messages.downloads import as_messages
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.cog import AppContext, Cog
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from db.stores.erasure import Erasure
from db.stores.personal import personal_stores
from db.stores.scrubbing import scrub_if_due
from db.stores.waiting_imports import WaitingImports
from engine.hosting.timing.hours import DAY
from engine.prose import count, listing
from services.people.privacy import KEPT_AFTER_REMOVAL, Privacy
from services.sessions.clear_out import clear_out

log = logging.getLogger(__name__)

_KEPT = f"""\
I keep your Discord id and display name with the games that you join, and whatever you save or set with \
my commands. I cannot read your messages. \
A server's data is erased {KEPT_AFTER_REMOVAL / DAY:.0f} days after it removes me."""

_WARNING = """\
Erase everything that I hold about you? **This cannot be undone.**
The computer takes your seat in each running game, and you stop being a GM. If you are a table's only one, \
first name another with /gm co-gm, or your notes for the GMs go too. Your name, characters' names, \
portraits, posts, rolls and notes are erased from every game. \
What others hold stays: your gifts and handouts, and whatever you gave a table as its GM. \
A table that has barred you goes on knowing you, by a hash of your id. \
Messages already posted in Discord stay."""


class PrivacyCommands(Cog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._erasure = Erasure(app.database, app.config.shards)
        self._privacy = Privacy(self.host, self._erasure, personal_stores(app.database))

    async def cog_unload(self) -> None:
        self.clear_out.cancel()

    @slash("privacy", "See, export or erase what I hold about you")
    async def privacy(self, reply: Reply) -> None:
        data = await self._privacy.export(reply.person.id)
        topics = (
            f"{topic} ({len(held)})" if isinstance(held, list) else topic for topic, held in data.items()
        )
        held = f"**About you, I hold:** {listing(topics).replace('_', ' ') or 'nothing'}."
        row = [button("Export", "my_data"), button("Erase…", "erase", style=discord.ButtonStyle.danger)]
        await reply.send(
            OutgoingMessage(embed=card("Your data", f"{_KEPT}\n\n{held}"), rows=[row] if data else [])
        )

    async def click_my_data(self, reply: Reply) -> None:
        data = {"user": reply.person.id, **await self._privacy.export(reply.person.id)}
        file = json.dumps(data, indent=2, ensure_ascii=False).encode()
        text, files = "This is everything that I hold about you.", {"turnkeeper-data.json": file}
        for message in await asyncio.to_thread(as_messages, text, "my-data", files):
            await reply.send(message)

    async def click_erase(self, reply: Reply) -> None:
        await reply.show(
            OutgoingMessage(
                _WARNING, rows=[[button("Erase my data", "erase_sure", style=discord.ButtonStyle.danger)]]
            )
        )

    async def click_erase_sure(self, reply: Reply) -> None:
        text = "Your data has been erased."
        if left := await self._privacy.forget(reply.person.id):
            log.warning(
                "User %d could not be erased from %s", reply.person.id, count(left, "damaged session")
            )
            text = (
                f"Your data has been erased, except from {count(left, 'damaged game')} that I cannot read."
                " Ask whoever hosts the bot to remove that."
            )
        await reply.show(OutgoingMessage(text))

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._erasure.mark(guild.id, None)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._erasure.mark(guild.id, self.host.clock())

    @commands.Cog.listener()
    async def on_roll_call(self, guilds: set[int]) -> None:
        await self._erasure.take_roll(guilds, self.host.clock())
        if not self.clear_out.is_running():
            # Not before now, as a server may have taken the bot back while it was down.
            self.clear_out.start()

    @tasks.loop(hours=24)
    async def clear_out(self) -> None:
        try:
            await self._privacy.erase_departed_servers()
            await clear_out(self.host, self._erasure, self.app.dailies, self.app.config.keep_days)
            await WaitingImports(self.app.database).delete_expired(self.host.clock())
            await scrub_if_due(self.app.database, whatever_size=True)
        except Exception:
            log.exception("The daily clear-out failed, and will run again")
