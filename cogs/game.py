"""The `/game` commands."""

from collections.abc import Callable

import discord
from discord import app_commands

from cogs import markup
from cogs.base import Cog, seat_in, started
from cogs.clicks import button
from cogs.controls import in_rows
from cogs.loader import under
from cogs.lobby import open_game
from cogs.note import Note
from cogs.reading import log_note, rules_note, status_note
from cogs.reply import Reply, replying
from engine.draft import Draft
from engine.errors import Refusal
from engine.prose import listing, strong
from engine.session import Person, Session
from engine.shelf import find_game
from games.catalogue import GAMES
from services import seats

_GAME_CHOICES = [
    app_commands.Choice(name=game.title, value=game.id) for game in GAMES.values() if game.listed
]


class Game(Cog):
    async def cog_load(self) -> None:
        self.parts.router.add(end=self.ending, resign=self.resigning, claim=self.claiming, take=self.taking)

    @app_commands.command(description="Open a lobby in this channel", extras=under("game"))
    @app_commands.describe(game="What to play")
    @app_commands.choices(game=_GAME_CHOICES)
    async def new(self, interaction: discord.Interaction, game: str) -> None:
        async with replying(interaction, public=True) as reply:
            await open_game(self, reply, game)

    @app_commands.command(description="See the board, in words and as a picture", extras=under("game"))
    async def status(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(await status_note(await self.here(reply), reply.person.id))

    @app_commands.command(description="Read how a game is played", extras=under("game"))
    @app_commands.describe(game="Which game, if not this channel's")
    @app_commands.choices(game=_GAME_CHOICES)
    async def rules(self, interaction: discord.Interaction, game: str | None = None) -> None:
        async with replying(interaction) as reply:
            if game is None and (snapshot := await self.host.in_channel(reply.channel)):
                game = snapshot.session.game
            if game is not None:
                await reply.send(rules_note(find_game(self.host.shelf.catalogue, game)))
                return
            row = [button(rules.title, "rules", 0, rules.id) for rules in GAMES.values() if rules.listed]
            await reply.send(Note("Which game's rules?", rows=in_rows(row)))

    @app_commands.command(description="Read what has happened so far", extras=under("game"))
    async def log(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(await log_note(self, await self.here(reply), reply.person.id))

    @app_commands.command(
        description="Leave the game, and let the computer play your seat", extras=under("game")
    )
    async def resign(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            snapshot = await self.here(reply)
            session = snapshot.session
            if session.status != "playing":
                await self.resigning(reply, session.id)
                return
            alone = session.people == (seat_in(snapshot, reply),)
            after = "The game ends, as nobody else is in it." if alone else "The computer takes your seat."
            await reply.send(_are_you_sure(f"Resign? {after}", "Resign", "resign", session))

    @app_commands.command(
        description="End the game for everybody (its opener, or a moderator)", extras=under("game")
    )
    async def end(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            session = (await self.here(reply)).session
            if session.status != "playing":
                await self.ending(reply, session.id)
                return
            seats.require_authority(session, reply.person)
            warning = "End this game for everybody? It cannot be taken up again."
            await reply.send(_are_you_sure(warning, "End the game", "end", session))

    @app_commands.command(
        description="Pass a seat to the computer, or offer it to somebody", extras=under("game")
    )
    @app_commands.describe(seat="The seat's number or name", player="Who is to have it, if not the computer")
    async def replace(
        self, interaction: discord.Interaction, seat: str, player: discord.User | None = None
    ) -> None:
        async with replying(interaction) as reply:
            session = started(await self.here(reply)).session
            if player and player.bot:
                raise Refusal("A bot account cannot take a seat. Leave out the player to use the computer.")
            number, to = _find_seat(session, seat), player.id if player else None
            gone = await _departed(interaction, session.seats[number].user)
            done = "The offer is on the table." if player else "The computer has the seat."
            await self._change(
                reply, session.id, lambda d, p: seats.pass_on(d, p, number, to, departed=gone), done
            )

    @replace.autocomplete("seat")
    async def _seats(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        snapshot = await self.host.in_channel(interaction.channel_id or 0)
        labels = [f"{n}. {name}" for n, name in enumerate(snapshot.session.names if snapshot else (), 1)]
        found = [(n, text) for n, text in enumerate(labels, 1) if typed.casefold() in text.casefold()]
        return [app_commands.Choice(name=text, value=str(n)) for n, text in found[: markup.OPTIONS]]

    async def ending(self, reply: Reply, session: int) -> None:
        await self._change(reply, session, seats.end, "The game has been ended.")

    async def resigning(self, reply: Reply, session: int) -> None:
        await self._change(reply, session, seats.resign, "You have left the game.")

    async def claiming(self, reply: Reply, session: int) -> None:
        await self._change(reply, session, seats.claim_win, "The win is yours.")

    async def taking(self, reply: Reply, session: int) -> None:
        await self._change(
            reply, session, seats.take_seat, "The seat is yours. My hand shows what came with it."
        )

    async def _change(
        self, reply: Reply, session: int, change: Callable[[Draft, Person], None], done: str
    ) -> None:
        await self.named(reply, session)
        await self.host.amend(session, lambda draft: change(draft, reply.person), reply.id)
        await reply.show(Note(done))


def _are_you_sure(question: str, label: str, action: str, session: Session) -> Note:
    return Note(question, rows=[[button(label, action, session.id, style=discord.ButtonStyle.danger)]])


def _find_seat(session: Session, typed: str) -> int:
    wanted = typed.strip().casefold()
    for keys in (map(str, range(1, len(session.seats) + 1)), session.names, (s.name for s in session.seats)):
        matches = [number for number, key in enumerate(keys) if key.casefold() == wanted]
        if len(matches) == 1:
            return matches[0]
    known = listing((f"{number} ({name})" for number, name in enumerate(session.names, 1)), "or")
    raise Refusal(f"I cannot tell which seat {strong(typed[:50])} is. Give its number: {known}.")


async def _departed(interaction: discord.Interaction, user: int | None) -> int | None:
    """`user`, if they have left the server. Without a privileged intent, Discord must be asked."""
    if user is None or interaction.guild is None:
        return None
    try:
        await interaction.guild.fetch_member(user)
    except discord.NotFound:
        return user
    return None
