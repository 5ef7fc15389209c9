"""`turnkeeper simulate`: many games between computer and random players."""

import json
import secrets
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from time import perf_counter
from typing import Annotated

import typer

from cli.arguments import AsJson, GameName, With, Without, game_named, read_options, read_seats, write_file
from cli.console import out, say
from cli.decks import DeckFile, content_of
from engine import codec
from engine.contract import GameInfo
from engine.errors import Refusal
from engine.prose import count, listing, strong
from services.simulating.card_stats import CardTally
from services.simulating.effort import Effort
from services.simulating.simulation import Player, Tally, series, usual_seats

_PLAYERS: dict[str, Player] = {"computer": "computer", "random": "random"}
CARDS_SHOWN = 8
"""From each end of the ranking."""


def simulate(
    name: GameName,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 100,
    seats: Annotated[str | None, typer.Option(help="computer or random for each seat, with commas.")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same games.")] = None,
    export: Annotated[Path | None, typer.Option(help="A folder in which to save each game.")] = None,
    deck: DeckFile = None,
    option: With = None,
    without: Without = None,
    against: Annotated[
        Path | None, typer.Option(help="An earlier version of a game file, to compare with.")
    ] = None,
    chart: Annotated[
        Path | None, typer.Option(help="A PNG file for the charts of a game file's report.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Play many games at speed, and report how they went."""
    from cli.reports import Reporter, progress

    rules = game_named(name)
    info = rules.info
    players = _players(info, seats)
    options = read_options(info, option, without)
    seed = secrets.randbelow(10**6) if seed is None else seed
    if deck:
        rules = type(rules)(content_of(type(rules), deck))
    cards = CardTally(rules) if deck else None
    reporter = Reporter.of(rules, players, options, seed, against, chart)
    tally, effort, seconds, began = Tally([0] * len(players), []), Effort(), 0.0, perf_counter()
    for number, one in enumerate(
        progress(series(rules, players, options, seed, games), info.title, games), 1
    ):
        seconds += perf_counter() - began
        tally.add(one)
        if cards:
            cards.add(one)
        if reporter:
            reporter.add(one)
        if as_json:
            effort.add(one, players)
        if export:
            write_file(
                export / f"{info.id}-{seed}-{number:0{len(str(games))}}.json", codec.encode(one.record())
            )
        began = perf_counter()
    speed = games / seconds
    report = reporter.finish() if reporter else None
    if as_json:
        figures = {
            "games": games,
            "finished": tally.finished,
            "wins": tally.wins,
            "mean_rounds": fmean(tally.rounds),
            **effort.figures(),
            **(report.data if report else {}),
        }
        if cards:
            figures["cards"] = [card._asdict() for card in cards.ranked()]
        print(json.dumps({**figures, "games_per_second": round(speed, 2), "seed": seed}))
    else:
        chosen = listing(options) or "none"
        say(f"{strong(info.title)}: {count(games, 'game')}, seed {seed}, options: {chosen}")
        # Lots decide who goes first, so a report has wins by turn order in place of wins by seat.
        _report(tally, players, speed, by_seat=not report or len(set(players)) > 1)
        if cards:
            _report_cards(cards)
        if report:
            say("\n" + "\n".join(report.lines))


def _players(game: GameInfo, seats: str | None) -> list[Player]:
    if seats is None:
        return ["computer"] * usual_seats(game)
    named = read_seats(game, seats)
    for seat in named:
        if seat.lower() not in _PLAYERS:
            raise Refusal(f"--seats has '{seat}', but each seat must be computer or random.")
    return [_PLAYERS[seat.lower()] for seat in named]


def _report(tally: Tally, players: Sequence[Player], speed: float, *, by_seat: bool) -> None:
    from rich.table import Table

    games, rounds = len(tally.rounds), tally.rounds
    table = Table("Seat", "Player", "Wins", "Share", "", box=None)
    for seat, (player, wins) in enumerate(zip(players, tally.wins, strict=True), 1):
        table.add_row(str(seat), player, str(wins), f"{wins / games:.1%}", "█" * round(30 * wins / games))
    if by_seat:
        out.print(table)
    say(f"Finished: {tally.finished} of {games}")
    say(f"Rounds: mean {fmean(rounds):.1f}, median {median(rounds):g}, from {min(rounds)} to {max(rounds)}")
    say(f"Speed: {speed:.1f} games a second")


def _report_cards(cards: CardTally) -> None:
    from rich.table import Table
    from rich.text import Text

    ranked = cards.ranked()
    clear = [card for card in ranked if card.clear]
    say()
    if not clear:
        say("No card decides games more than luck would. Play more games to see smaller effects.")
        return
    say(f"{len(clear)} of {count(len(ranked), 'card')} help or harm whoever meets them, beyond luck:")
    table = Table("Card", "Met", "Then won", "Against the rest", box=None)
    for card in clear if len(clear) <= 2 * CARDS_SHOWN else clear[:CARDS_SHOWN] + clear[-CARDS_SHOWN:]:
        table.add_row(Text(card.name), str(card.met), f"{card.win_rate:.1%}", f"{100 * card.lift:+.1f}")
    out.print(table)
    if len(clear) > 2 * CARDS_SHOWN:
        say("Those are the two ends of the list. Add --json for every card.")
