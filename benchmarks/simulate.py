"""Four-player Xanth games a second between computers, on one core."""

from statistics import median
from time import process_time

from catalogue import GAMES
from services.simulating.simulation import series

GAMES_A_RUN = 300
RUNS = 5


def run() -> None:
    game = GAMES["xanth"]
    rules, speeds = game(game.standard_content()), []
    for seed in range(RUNS):
        began = process_time()
        for _ in series(rules, ["computer"] * 4, (), seed, GAMES_A_RUN):
            pass
        speeds.append(GAMES_A_RUN / (process_time() - began))
    print(f"  median {median(speeds):.0f}, from {min(speeds):.0f} to {max(speeds):.0f}")
