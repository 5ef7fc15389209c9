"""`turnkeeper play`: the arguments of a game in the terminal."""

from typing import Annotated

import typer

from cli.arguments import GameName, With, Without, game_named, read_options, read_seats
from cli.decks import DeckFile, content_of
from engine.errors import Refusal


def play(
    context: typer.Context,
    name: GameName,
    seats: Annotated[
        str | None, typer.Option(help="A person's name or 'computer' for each seat, with commas.")
    ] = None,
    option: With = None,
    without: Without = None,
    deck: DeckFile = None,
    new: Annotated[bool, typer.Option("--new", help="Start afresh, and do not resume a saved game.")] = False,
) -> None:
    """Play in the terminal. The game is saved after each move, and resumes if you give no other option."""
    from cli.terminal import PlayRequest, play_in_terminal

    rules = game_named(name)
    game, info = type(rules), rules.info
    players = (
        read_seats(info, seats) if seats is not None else ["Player", *["computer"] * (min(info.seats) - 1)]
    )
    if all(player.lower() == "computer" for player in players):
        raise Refusal("--seats needs at least one person. To watch computers play, use simulate.")
    resume = not (new or seats or option or without or deck)
    content = content_of(game, deck) if deck else None if game.listed else rules.content
    request = PlayRequest(game, players, read_options(info, option, without), resume, content, name)
    play_in_terminal(context.obj.config().location, request)
