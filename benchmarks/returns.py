"""What each game asks of a player, and what the sensible standing orders cost in wins."""

from catalogue import GAMES
from engine.chance import derive_seed
from engine.contract import AnyRules, Setup
from services.simulating.effort import SAMPLE, Effort, play_by_orders
from services.simulating.simulation import Player, series

FEWER = {"hero21": 10, "wizards": 50}
PRICED = {"myths": 2000, "wizards": 120}
"""How many games measure the price of a game's own orders."""


def _price(rules: AnyRules, players: list[Player], options: tuple[str, ...], games: int) -> float:
    """How often the one seat that has given orders wins. That seat is each in turn."""
    wins, setup = 0, Setup(len(players), options)
    for number in range(games):
        seat = number % len(players)
        outcome = play_by_orders(rules, setup, derive_seed("price", number), players, [seat])[0].outcome
        wins += outcome is not None and seat in outcome.winners
    return wins / games


def run() -> None:
    for game in GAMES.values():
        if game.refereed and game.listed:
            rules, effort = game(game.standard_content()), Effort()
            players: list[Player] = ["computer"] * min(4, max(game.seats))
            options = tuple(option.id for option in game.options if option.default)
            for played in series(rules, players, options, 1, FEWER.get(game.id, SAMPLE)):
                effort.add(played, players)
            print(f"  {game.id}, {effort.games} games of {len(players)}: {effort.figures()}")
            if games := PRICED.get(game.id):
                won = _price(rules, players, options, games)
                print(f"    with orders, against computers that have none, a seat wins {won:.1%} of {games}")
