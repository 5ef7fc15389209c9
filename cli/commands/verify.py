"""`turnkeeper verify`: replays an exported game."""

import json
from pathlib import Path
from typing import Annotated

import typer

from cli.console import say
from engine.chance import seed_hash
from engine.errors import Refusal
from engine.hosting.match import Command
from engine.hosting.record import Mismatch, OtherRules, read_record, replay
from engine.prose import count


def verify(file: Annotated[Path, typer.Argument(help="An exported game.")]) -> None:
    """Replay a game from its seed. Status 0: it matches. 1: it does not. 3: it needs other rules."""
    from catalogue import GAMES

    try:
        data = file.read_bytes()
        record = read_record(data.decode(json.detect_encoding(data)))
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise Refusal(f"{file} is not UTF-8 text, so it is not an exported game.") from error
    try:
        match = replay(record, GAMES)
    except (Mismatch, OtherRules) as fault:
        say(str(fault))
        raise typer.Exit(1 if isinstance(fault, Mismatch) else 3) from fault
    except (LookupError, ArithmeticError, AssertionError, StopIteration) as error:
        # A game file's export holds its whole design, which may have been edited into nonsense.
        raise Refusal("This is not an exported game: its content does not hold together.") from error
    say(f"This game of {match.rules.info.title} matches its seed through {count(len(record.moves), 'move')}.")
    say(f"Compare this hash with the one shown at the start: {record.seed_hash}")
    for played in record.moves:
        if isinstance(played.move, Command) and played.move.seed:
            say(f"And this with the one shown when it was taken up again: {seed_hash(played.move.seed)}")
