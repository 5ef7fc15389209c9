"""Arguments that several commands share."""

import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cli.console import err, say
from engine.contract import AnyRules, GameInfo
from engine.errors import Refusal
from engine.hosting.match import referee
from engine.prose import listing, strong
from services.config import Config, load_config

if TYPE_CHECKING:
    from games.file import Loaded

GameName = Annotated[
    str, typer.Argument(metavar="GAME", help="The game's id, such as xanth, or a game file.")
]
With = Annotated[list[str] | None, typer.Option("--option", help="Turn one of the game's options on.")]
Without = Annotated[list[str] | None, typer.Option("--without", help="Turn one of the game's options off.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]


@dataclass
class Invocation:
    """What the options before the command's name said."""

    config_file: Path | None = None

    def config(self) -> Config:
        return load_config(self.config_file)


def game_named(name: str) -> AnyRules:
    """The rules of a game that is built in or ships as a file, or of the file at that path."""
    from catalogue import GAMES
    from games.file import FileRules, shipped, shipped_ids

    built_in = {game.id: game for game in GAMES.values() if game.refereed and game.listed}
    wanted = name.strip().casefold()
    for game in built_in.values():
        if wanted in (game.id, game.title.casefold()):
            return referee(game(game.standard_content()))
    if (slug := "-".join(wanted.split())) in shipped_ids():
        return FileRules(shipped(slug).design)
    if Path(name).suffix or os.path.exists(name):  # noqa: PTH110 - unlike Path, it takes any text
        loaded = read_game_file(Path(name))
        for warning in loaded.warnings:
            say(f"Warning. {warning}", to=err)
        return FileRules(loaded.design)
    known = listing([*built_in, *shipped_ids()], "or")
    raise Refusal(f"There is no game called {strong(name)}. Choose {known}, or give the path of a game file.")


def read_game_file(file: Path) -> "Loaded":
    from formats.files import LARGEST_FILE
    from games.file import load

    try:
        with file.open("rb") as opened:
            return load(opened.read(LARGEST_FILE + 1))
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error


def write_file(file: Path, data: bytes) -> None:
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except OSError as error:
        raise Refusal(f"Cannot write {file}: {error.strerror}.") from error


def read_seats(game: GameInfo, text: str) -> list[str]:
    seats = [seat.strip() for seat in text.split(",")]
    if not all(seats):
        raise Refusal("--seats has an empty seat. Separate the seats with single commas.")
    if len(seats) not in game.seats:
        allowed = " to ".join(map(str, sorted({min(game.seats), max(game.seats)})))
        raise Refusal(f"{game.title} seats {allowed}, but --seats names {len(seats)}.")
    return seats


def read_options(game: GameInfo, on: Sequence[str] | None, off: Sequence[str] | None) -> tuple[str, ...]:
    from services.sessions.lobby import with_option

    options = tuple(option.id for option in game.options if option.default)
    for names, state in ((on, True), (off, False)):
        for name in names or ():
            options = with_option(game, options, name, state)
    return options
