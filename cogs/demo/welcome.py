"""The demo's first message, whose buttons open a game."""

from types import SimpleNamespace

from cogs.game.lobby import open_game
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.cog import AppContext, Cog
from cogs.platform.reply import Reply

_WELCOME = """\
This is the real bot in a simulated Discord. Nothing leaves your computer, and nothing is kept.

**Play a game.** Pick one below, press **Add computer**, and then **Start**.
**Play against yourself.** Change **Viewing as** at the top to Green, and press **Join**.
**Roll dice.** Type `/roll` in the box below, pick `dice`, type `4d6kh3`, and press the arrow to send it.
**Be the GM.** Open a table, then try `/draw`, `/init add` and `/shop`.

A channel has one game at a time, so use `/game end` before the next. `/help` shows the rest."""


async def welcome(app: AppContext, guild: int, first: str | None) -> OutgoingMessage:
    """`first` is the id of a game to put before the others."""

    async def opening(reply: Reply, game: str) -> None:
        await open_game(Cog(app), reply, await app.games.find(reply.place.guild, game))

    app.router.add(SimpleNamespace(click_demo=opening))
    games = sorted((game.info for game in await app.games.listed(guild)), key=lambda game: game.id != first)
    row = [button(markup.label(game.title, (), 38), "demo", game.id) for game in games[: markup.OPTIONS]]
    return OutgoingMessage(embed=card("Welcome to Turnkeeper", _WELCOME), rows=in_rows(row))
