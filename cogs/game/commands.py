"""The `/game` commands that open a game and read it."""

import asyncio

import discord
from discord import app_commands

from cogs.game.lobby import open_game
from cogs.game.status import info_of, log_message, rules_message, show_status
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.downloads import as_messages
from cogs.messages.outgoing import OutgoingMessage, moment
from cogs.platform.cog import Cog, suggestions
from cogs.platform.loader import under
from cogs.platform.options import harmless
from cogs.platform.reply import Reply, replying
from cogs.platform.visibility import entries_for
from engine.errors import Refusal
from services.content.custom_decks import content_for, deck_names
from services.sessions.export import export


class Game(Cog):
    async def cog_load(self) -> None:
        self.app.router.add(export=self.exporting)

    @app_commands.command(description="Open a lobby in this channel", extras=under("game"))
    @app_commands.describe(
        game="What to play",
        thread="Give the game a thread of its own",
        deck="A deck from this server's library, for a game that takes one",
    )
    @harmless("game thread deck")
    async def new(
        self, interaction: discord.Interaction, game: str, thread: bool = False, deck: str | None = None
    ) -> None:
        async with replying(interaction, public=True) as reply:
            found = await self.app.games.find(reply.place.guild, game)
            if deck:
                found = found._replace(
                    content=await content_for(self.library(reply), reply.place.guild, found.rules, deck)
                )
            await open_game(self, reply, found, thread=thread)

    @new.autocomplete("deck")
    async def _decks(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        listed = await self.app.games.listed(interaction.guild_id)
        games = [game.rules for game in listed if interaction.namespace.game in (None, "", game.info.id)]
        names = await deck_names(self.library(Reply(interaction)), interaction.guild_id, games, typed)
        return suggestions("", ((name, name) for name in names))

    @app_commands.command(description="See the board, in words and as a picture", extras=under("game"))
    async def status(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await show_status(self, reply)

    @app_commands.command(description="Read how a game is played", extras=under("game"))
    @app_commands.describe(game="Which game, if not this channel's")
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with replying(interaction) as reply:
            if game is None and (snapshot := await self.host.readable_in(reply.channel, reply.parent)):
                game = snapshot.info.id
            if game is not None:
                await reply.send(rules_message(await info_of(self, reply, game)))
                return
            games = await self.app.games.listed(reply.place.guild)
            row = [button(each.info.title, "rules", 0, each.info.id) for each in games[: markup.OPTIONS]]
            await reply.send(OutgoingMessage("Which game's rules?", rows=in_rows(row)))

    @new.autocomplete("game")
    @rules.autocomplete("game")
    async def _games(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        games = await self.app.games.listed(interaction.guild_id)
        return suggestions(typed, ((game.info.title, game.info.id) for game in games))

    @app_commands.command(description="Read what has happened so far", extras=under("game"))
    async def log(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(await log_message(await self.here(reply), reply))

    @app_commands.command(
        description="Get the last finished game as a story, and as JSON to verify", extras=under("game")
    )
    async def export(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            session = (await self.here(reply)).session
            finished = await self.host.store.last_finished(session.place.channel or 0)
            await self.exporting(reply, session.id if finished is None else finished)

    async def exporting(self, reply: Reply, session_id: int) -> None:
        snapshot = await self.named(reply, session_id)
        session = snapshot.session
        if not snapshot.rules.refereed and reply.person.id not in session.gms:
            raise Refusal("Only the GM can export this table, as the file holds the GM's secrets.")
        seen = await entries_for(reply, snapshot, 1, session.revision) if session.status == "over" else None
        record, story = await export(self.host, session.id, session.seat_of(reply.person.id), seen)
        name = f"{session.game}-{session.id:x}"
        files = {f"{name}.txt": story.encode()}
        cause = "its content was lost" if session.lost else "it was played where you cannot see"
        advice = f"Some of {cause}, so there is the story, but no record to verify."
        if record:
            files[f"{name}.json"], advice = record, f"To check every die: `turnkeeper verify {name}.json`"
        text = f"**{snapshot.info.title}**, finished {moment(session.touched)}."
        for message in await asyncio.to_thread(
            as_messages, f"{text} {advice}", name, files, whole=[f"{name}.json"]
        ):
            await reply.send(message)
