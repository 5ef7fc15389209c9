"""`turnkeeper solve`: par and a best route for a map file."""

import json
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from cli.arguments import AsJson
from cli.console import say
from engine.errors import Refusal
from engine.prose import count, strong
from engine.puzzles import Solvable
from formats.files.encoding import decode

LARGEST_FILE = 2**16


def solve(
    file: Annotated[Path, typer.Argument(metavar="MAP_FILE", help="A line for each row, top row first.")],
    potions: Annotated[int | None, typer.Option(min=0, help="The most potions to buy, if limited.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find the fewest moves that win a puzzle's map, and a route that makes them."""
    text = _read(file)
    try:
        solution = _solver().solve(text, potions)
    except Refusal as fault:
        raise Refusal(f"{file}, {fault}") from fault
    if as_json:
        print(json.dumps({"par": solution.par, "route": msgspec.to_builtins(solution.route)}))
    elif solution.par is None:
        say("This map cannot be won" + ("." if potions is None else f" with {count(potions, 'potion')}."))
    else:
        say("\n".join((f"Par is {strong(count(solution.par, 'move'))}.", *solution.lines)))


def _solver() -> Solvable:
    from catalogue import GAMES

    for game in GAMES.values():
        if issubclass(game, Solvable):
            return game(game.standard_content())
    raise Refusal("None of the installed games has a solver.")


def _read(file: Path) -> str:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
    if len(data) > LARGEST_FILE:
        raise Refusal(f"{file} is over {LARGEST_FILE // 1024} KiB, so it is not a map.")
    return decode(data)[0]
