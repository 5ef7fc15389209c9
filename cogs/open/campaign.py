"""The table itself: joining it, its GMs, the channels that it serves, and its export and restoring."""

import asyncio
from contextlib import suppress

import discord
from discord import app_commands
from msgspec.structs import replace

from cogs.loader import under
from cogs.note import Note
from cogs.open import naming
from cogs.open.base import TableCog
from cogs.open.desk import Desk, Seen
from cogs.open.naming import Choices, Typed
from cogs.reply import Reply, person_of, replying
from engine import notices
from engine.errors import Refusal
from engine.prose import one_line, strong
from games.open import archive, people

MOST_LINKS = 25

Room = discord.TextChannel | discord.VoiceChannel | discord.Thread


class Campaign(TableCog):
    async def cog_load(self) -> None:
        self.parts.router.add(open_sit=self.sitting, open_stand=self.standing)

    async def sitting(self, reply: Reply, session: int) -> None:
        await self.order(reply, await self.clicked(reply, session), lambda desk: people.Sit())

    async def standing(self, reply: Reply, session: int) -> None:
        await self.order(reply, await self.clicked(reply, session), lambda desk: people.Stand(desk.seat))

    async def _players(self, interaction: discord.Interaction, typed: str) -> Choices:
        seen = await self.glance(interaction)
        return naming.offer(seen.players().values(), typed) if seen else []

    @app_commands.command(description="Leave an absent player out of deals and calls", extras=under("gm"))
    @app_commands.describe(player="They keep all that they have, and can join again")
    @app_commands.autocomplete(player=_players)
    async def excuse(self, interaction: discord.Interaction, player: Typed) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            await self.order(reply, seen, lambda desk: people.Stand(desk.seats(player)[0]))

    @app_commands.command(
        name="co-gm", description="Make somebody a GM of this table too", extras=under("gm")
    )
    @app_commands.describe(player="Who", remove="Make them a player again")
    async def co_gm(
        self, interaction: discord.Interaction, player: discord.User, remove: bool = False
    ) -> None:
        async with replying(interaction) as reply:
            moderator = reply.person.moderator
            seen = await self.table(reply, gm=not moderator)
            if player.bot:
                raise Refusal("A bot account cannot be a GM.")
            await self.order(
                reply,
                seen,
                lambda desk: people.Appoint(desk.seat_for(person_of(player)), not remove, moderator),
            )

    @app_commands.command(description="Let this table serve another channel too", extras=under("gm"))
    @app_commands.describe(channel="It gets its own initiative, as do its threads", remove="Stop serving it")
    async def link(
        self, interaction: discord.Interaction, channel: Room | discord.ForumChannel, remove: bool = False
    ) -> None:
        def link(desk: Desk) -> None:
            session = desk.session
            if channel.id == session.place.channel:
                raise Refusal("That is the table's own channel.")
            if remove != (channel.id in session.links):
                raise Refusal("That channel is not linked." if remove else "That channel is linked already.")
            if not remove and len(session.links) >= MOST_LINKS:
                raise Refusal(f"A table can link {MOST_LINKS} channels. Remove one first.")
            session.links = tuple(n for n in (*session.links, channel.id) if not remove or n != channel.id)
            desk.draft.note(notices.Linked(not remove))
            desk.draft.channel = channel.id

        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            if not remove:
                await self._require_free(interaction, seen, channel)
            await self.amend(reply, seen, link)
            await reply.send(Note(f"{'Unlinked' if remove else 'Linked'} {channel.mention}."))

    @app_commands.command(
        description="Move this table, with all that is on it, to another channel", extras=under("gm")
    )
    @app_commands.describe(channel="Its new home")
    async def move(self, interaction: discord.Interaction, channel: Room) -> None:
        def move(desk: Desk) -> None:
            session = desk.session
            if channel.id == session.place.channel:
                raise Refusal("The table is there already.")
            if Seen(desk.snapshot, desk.user, channel.id).fight:
                raise Refusal("That channel has a fight going on. End it first, with /init end.")
            session.place = replace(session.place, channel=channel.id)
            session.links = tuple(link for link in session.links if link != channel.id)
            desk.draft.note(notices.Moved())
            desk.draft.channel = channel.id

        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            await self._require_free(interaction, seen, channel)
            await self.amend(reply, seen, move)
            if not reply.answered:
                await reply.send(Note(f"🚚 The table has moved to {channel.mention}."), public=True)

    async def _require_free(
        self, interaction: discord.Interaction, seen: Seen, channel: Room | discord.ForumChannel
    ) -> None:
        """A GM cannot use the bot to post where they could not, or to take another game's channel."""
        name, user = strong(f"#{one_line(channel.name)}"), interaction.user
        for member, subject in ((user, "You"), (channel.guild.me, "I")):
            may = (
                channel.permissions_for(member)
                if isinstance(member, discord.Member)
                else discord.Permissions()
            )
            posts = may.send_messages_in_threads if isinstance(channel, discord.Thread) else may.send_messages
            if not (may.view_channel and posts):
                raise Refusal(f"{subject} cannot post in {name}. Ask a moderator, or pick another channel.")
        there = await self.running(channel.id, None)
        if there and there.session.id != seen.session.id:
            raise Refusal(f"{name} has a game of its own. End that first, or pick another channel.")

    @app_commands.command(description="Save the campaign as a file, for /gm restore", extras=under("gm"))
    async def export(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            done = await self.amend(reply, seen, lambda desk: desk.draft.note(notices.Exported(desk.seat)))
            data = await asyncio.to_thread(archive.pack, done.seen.snapshot)
            if len(data) > archive.LARGEST_FILE:
                raise Refusal(
                    f"The file would pass {archive.LARGEST_FILE >> 20} MiB. Remove a large deck or shop."
                )
            text = (
                "Keep this from your players: it holds their hands and your monsters. /gm restore reads it."
            )
            await reply.send(Note(text, files={"campaign.json": data}))

    @app_commands.command(
        description="Replace all that is on this table with an exported campaign", extras=under("gm")
    )
    @app_commands.describe(file="From /gm export. /game undo takes it back")
    async def restore(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async with replying(interaction) as reply:
            seen = await self.table(reply, gm=True)
            if file.size > archive.LARGEST_FILE:
                raise Refusal(f"A campaign's file is {archive.LARGEST_FILE >> 20} MiB at most.")
            saved, campaign = await asyncio.to_thread(archive.unpack, await file.read(), seen.snapshot.rules)
            with suppress(Refusal):
                saved = archive.without_the_erased(saved, (await self.host.get(saved.origin[0])).session)
            done = await self.give(
                reply,
                seen,
                lambda desk: archive.Restore(archive.admit(desk.draft, saved, campaign)),
                [saved.kit],
            )
            await self.whisper(reply, done)
