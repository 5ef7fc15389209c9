"""The `/game` commands that open a game and read it."""

import asyncio

import discord

from cogs.game.lobby import open_game
from cogs.game.status import info_of, log_message, rules_message, show_status
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.downloads import as_messages
from cogs.messages.outgoing import OutgoingMessage, moment
from cogs.platform.cog import Choices, Cog, suggestions
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import entries_for
from decks.content import Deck
from engine.errors import Refusal
from services.sessions.export import export


class Game(Cog):
    @slash(
        "game new",
        "Open a lobby in this channel",
        game="What to play",
        thread="Give the game a thread of its own",
        deck="A deck from this server's library, for a game that takes one",
        harmless="game thread deck",
        public_with="game",
    )
    async def new(self, reply: Reply, game: str, thread: bool = False, deck: str | None = None) -> None:
        found = await self.app.games.find(reply.place.guild, game)
        if deck:
            cards = await self.library(reply).find(reply.place.guild, Deck, deck)
            found = found._replace(content=await asyncio.to_thread(found.rules.content_from, cards))
        await open_game(self, reply, found, thread=thread)

    @new.autocomplete("deck")
    async def _decks(self, interaction: discord.Interaction, typed: str) -> Choices:
        listed = await self.app.games.listed(interaction.guild_id)
        games = [game.rules for game in listed if interaction.namespace.game in (None, "", game.info.id)]
        if not any(game.takes_deck for game in games):
            return []
        decks = await self.library(Reply(interaction)).entries(interaction.guild_id, Deck)
        return suggestions(typed, ((each.name, each.name) for each in decks if not each.built_in))

    @slash("game status", "See the board, in words and as a picture")
    async def status(self, reply: Reply) -> None:
        await show_status(self, reply)

    @slash("game rules", "Read how a game is played", game="Which game, if not this channel's")
    async def rules(self, reply: Reply, game: str | None = None) -> None:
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
    async def _games(self, interaction: discord.Interaction, typed: str) -> Choices:
        games = await self.app.games.listed(interaction.guild_id)
        return suggestions(typed, ((game.info.title, game.info.id) for game in games))

    @slash("game log", "Read what has happened so far")
    async def log(self, reply: Reply) -> None:
        await reply.send(await log_message(await self.here(reply), reply))

    @slash("game export", "Get the last finished game as a story, and as JSON to verify")
    async def export(self, reply: Reply) -> None:
        session = (await self.here(reply)).session
        finished = await self.host.store.last_finished(session.place.channel or 0)
        await self.click_export(reply, session.id if finished is None else finished)

    async def click_export(self, reply: Reply, session_id: int) -> None:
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
