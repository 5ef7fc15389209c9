"""`turnkeeper verify`: replays an exported game."""

from pathlib import Path
from typing import Annotated

import typer

from cli.console import say
from engine.chance import seed_hash
from engine.errors import Refusal
from engine.hosting.match import Command
from engine.hosting.record import Mismatch, OtherRules, moves_too_old, read_record, replay
from engine.prose import count
from formats.files.encoding import decode


def verify(file: Annotated[Path, typer.Argument(help="An exported game.")]) -> None:
    """Replay a game from its seed. Status 0: it matches. 1: it does not. 3: it needs other rules."""
    from catalogue import GAMES

    try:
        record = read_record(decode(file.read_bytes())[0])
    except OSError as error:
        raise Refusal(f"Cannot read {file}: {error.strerror}.") from error
    compare = f"Compare this hash with the one shown at the start: {record.seed_hash}"
    try:
        match = replay(record, GAMES)
    except Mismatch as fault:
        say(str(fault))
        raise typer.Exit(1) from fault
    except OtherRules as fault:
        say(f"{fault} CHANGELOG.md says which Turnkeeper can.\nIts seed matches its hash. {compare}")
        raise typer.Exit(3) from fault
    except (LookupError, ArithmeticError, AssertionError, StopIteration) as error:
        # A game file's export holds its whole design, which may have been edited into nonsense.
        raise Refusal("This is not an exported game: its content does not hold together.") from error
    old = moves_too_old(record, type(match.rules))
    checked = count(len(record.moves) - old, "move")
    say(f"This game of {match.rules.info.title} matches its seed through {checked}.")
    say(compare)
    for played in record.moves:
        if isinstance(played.move, Command) and played.move.seed:
            say(f"And this with the one shown when it was taken up again: {seed_hash(played.move.seed)}")
    if not match.rules.replays(record.version):
        say(f"Its opening and its first {count(old, 'move')} were under older rules, and were not checked.")
        say("The replay began from the state that the file gives for the time of the upgrade.")
        raise typer.Exit(3)
