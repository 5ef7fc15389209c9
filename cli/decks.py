"""The `--deck` option of `play` and `simulate`."""

from pathlib import Path
from typing import Annotated

import typer

from cli.console import err, say
from engine.contract import AnyRules

DeckFile = Annotated[Path | None, typer.Option("--deck", help="A file of your own cards to play with.")]


def content_of(game: type[AnyRules], file: Path) -> object:
    from formats.decks import DECK
    from formats.reading import read_file

    reading = read_file(DECK, file)
    content = game.content_from(reading.content)
    say(f"Read {reading.content.summary()} from {file.name}. {' '.join(reading.notes)}".strip(), to=err)
    return content
