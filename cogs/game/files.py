"""`/game import` and `/game report`: checking a designer's file, saving it, and playing it many times."""

import asyncio
import secrets
from time import monotonic

import discord
import msgspec
from msgspec.structs import replace

from art import gallery
from art.file import charts
from cogs.game.status import rules_message
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Picture, card
from cogs.platform.attached import Previews, to_import
from cogs.platform.cog import AppContext, Choices, Cog, suggestions
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from engine import codec
from engine.errors import Refusal
from engine.prose import strong
from games.file import Design, FileRules
from services.content.game_files import CHECKING, GameFile, checked, opening_picture
from services.content.previews import ImportRequest
from services.simulating.report import Study
from services.simulating.report_text import advanced, chart_of, report_on
from services.simulating.simulation import Player, usual_seats

GAMES = 1000
LONGEST_REPORT = 300.0
"""Seconds after which a report makes do with the games that it has. Discord allows fifteen minutes."""
BATCH = 3.0
"""Processor seconds between redrawings of the progress bar. Other work gets its turn between batches."""
MOST_REPORTS = 2
"""At once, in all servers. One server can have one."""
_CHECKED = "checked game"
"""Marks a waiting import that holds a `GameFile`, and not the bytes that were uploaded."""


class GameFiles(Cog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self._previews = Previews(app, [_CHECKED], "If /game new does not offer it, import it again.")
        self._reporting: set[int] = set()

    async def _keeper(self, reply: Reply) -> int:
        if reply.place.guild is None:
            raise Refusal("A game is saved for a server, so use this command in one.")
        await self.app.access.require_keeper(reply, to="import")
        return reply.place.guild

    @slash(
        "game import", "Add a board game of your own, from one file", file="The game, as YAML or a workbook"
    )
    async def import_(self, reply: Reply, file: discord.Attachment) -> None:
        guild, library = await self._keeper(reply), self.library(reply)
        loaded = await self.app.workers.run(checked, await to_import(file), seconds=CHECKING)
        game = GameFile.of(loaded)
        await library.review(guild, [game])
        earlier = await self._namesake(guild, game)
        request = ImportRequest(file.filename, kind=_CHECKED, replaces=_versions(earlier))
        await self._previews.hold(reply, request, codec.encode(game))
        lines = [f"I read {strong(game.name)}: {game.summary()}. It is not saved yet."]
        if earlier:
            lines.append("Saving replaces the game of that name. Running games keep their version.")
        lines += (f"⚠️ {warning}" for warning in loaded.warnings)
        row = [
            button("Save", "game_save", reply.id, style=discord.ButtonStyle.success),
            button("Rules", "game_rules", reply.id, 0),
            button("Compare the versions" if earlier else "Balance report", "game_trial", reply.id),
        ]
        board = await asyncio.to_thread(opening_picture, game.design)
        picture = Picture(gallery.FILE_NAME, board, f"The start of a game of {game.name}")
        await reply.send(
            OutgoingMessage(markup.fitted("\n".join(lines), (), markup.CONTENT), None, [row], picture)
        )

    async def _namesake(self, guild: int, game: GameFile) -> Design | None:
        for listed in await self.app.games.listed(guild):
            if listed.info.id == game.design.id and isinstance(listed.content, Design):
                if listed.info.title.casefold() != game.name.casefold():
                    raise Refusal(
                        f"That title is too like {strong(listed.info.title)}. Use the same one, or another."
                    )
                return listed.content
        return None

    async def _upload(self, reply: Reply, token: int) -> tuple[int, ImportRequest, GameFile]:
        guild, upload = await self._keeper(reply), await self._previews.held(reply, token)
        return guild, upload.request, await asyncio.to_thread(msgspec.json.decode, upload.data, type=GameFile)

    async def click_game_save(self, reply: Reply, token: int) -> None:
        guild, request, game = await self._upload(reply, token)
        present = _versions(await self._namesake(guild, game))
        if present and present != request.replaces:
            await self._previews.store.change(token, replace(request, replaces=present))
            raise Refusal(
                f"Another {strong(game.name)} has just been saved. To replace it, press Save again."
            )
        await self.library(reply).save(guild, game)
        await self._previews.store.drop(token)
        text = f"Saved {strong(game.name)}. Anybody in this server can now play it with /game new."
        row = [button("Balance report", "game_report", game.design.id)]
        await reply.show(OutgoingMessage(markup.fitted(text, (), markup.CONTENT), rows=[row]))

    async def click_game_rules(self, reply: Reply, token: int, page: int) -> None:
        """Page 0 is the first, in a message of its own, so that the preview keeps its Save."""
        _, _, game = await self._upload(reply, token)
        message = rules_message(FileRules(game.design).info, max(0, page - 1))
        message.rows = message.rows and [[button("Next page", "game_rules", token, max(1, page) + 1)]]
        await (reply.show if page else reply.send)(message)

    async def click_game_trial(self, reply: Reply, token: int) -> None:
        guild, _, game = await self._upload(reply, token)
        await self._report(reply, game.design, await self._namesake(guild, game))

    @slash("game report", "Play a game from a file a thousand times, to see its balance", game="Which game")
    async def report(self, reply: Reply, game: str) -> None:
        await self.click_game_report(reply, game)

    @report.autocomplete("game")
    async def _games(self, interaction: discord.Interaction, typed: str) -> Choices:
        games = await self.app.games.listed(interaction.guild_id)
        return suggestions(
            typed, ((game.info.title, game.info.id) for game in games if game.rules is FileRules)
        )

    async def click_game_report(self, reply: Reply, game: str) -> None:
        found = await self.app.games.find(await self._keeper(reply), game)
        if not isinstance(found.content, Design):
            raise Refusal(f"A report is for a game from a file, and {found.info.title} is built in.")
        await self._report(reply, found.content, None)

    async def _report(self, reply: Reply, design: Design, earlier: Design | None) -> None:
        guild, seats, seed = (
            reply.place.guild or 0,
            usual_seats(FileRules(design).info),
            secrets.randbelow(10**6),
        )
        if guild in self._reporting or len(self._reporting) >= MOST_REPORTS:
            raise Refusal("I am busy with another report. Try again in a few minutes.")
        designs = [design, earlier] if earlier and earlier.fewest <= seats <= earlier.most else [design]
        computer: tuple[Player] = ("computer",)
        studies = [Study(each, computer * seats, (), seed) for each in designs]
        self._reporting.add(guild)
        try:
            message, began = await reply.send(_progress(design, 0, 0)), monotonic()
            while (played := len(studies[0].games)) < GAMES and (
                spent := monotonic() - began
            ) < LONGEST_REPORT:
                if played:
                    await _edit(reply, message, _progress(design, played, spent))
                studies = await self.app.workers.run(advanced, studies, GAMES, BATCH, seconds=20 * BATCH)
        finally:
            self._reporting.discard(guild)
        lines = (await asyncio.to_thread(report_on, *studies)).lines
        chart = Picture(
            charts.FILE_NAME, await asyncio.to_thread(chart_of, studies[0]), "Charts of the report's figures"
        )
        text = markup.pages(lines, (), markup.DESCRIPTION)[0]
        await _edit(
            reply,
            message,
            OutgoingMessage(embed=card(f"{design.title}: balance report", text), picture=chart),
        )


def _versions(design: Design | None) -> tuple[str, ...]:
    return (codec.content_hash(codec.encode(design)),) if design else ()


def _progress(design: Design, played: int, spent: float) -> OutgoingMessage:
    filled = round(12 * max(played / GAMES, spent / LONGEST_REPORT))
    text = f"Playing {strong(design.title)}…\n{'▰' * filled}{'▱' * (12 - filled)} {played:,} games so far"
    return OutgoingMessage(markup.fitted(text, (), markup.CONTENT))


async def _edit(reply: Reply, message: int | None, outgoing: OutgoingMessage) -> None:
    await reply.interaction.followup.edit_message(message or 0, **outgoing.editing())
