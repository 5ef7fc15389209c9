"""Xanth as a file against the built-in game, the games that ship, the computer's speed, and fuzzing."""

from collections import Counter
from math import sqrt
from statistics import fmean, median, variance
from time import process_time

from art.gallery import picture
from catalogue import GAMES
from engine.chance import Chance
from engine.hosting.match import Match
from games.file import FileRules, shipped, shipped_ids
from services.simulating.report import Study, figures_of
from services.simulating.report_text import advanced
from services.simulating.simulation import choose, series
from tests.games.file import fuzzing
from tests.games.file.playing import rules_at
from tests.support.command_line import ROOT

XANTH = ROOT / "examples/xanth.yaml"
BATCH = 100


def xanth(games=2000, options=(), seed=1):
    """Four random players. The two take turns in batches, so that a busy machine slows both alike."""
    both = GAMES["xanth"](GAMES["xanth"].standard_content()), rules_at(XANTH)
    seconds, rounds, met = [0.0, 0.0], ([], []), ([], [])
    for first in range(0, games, BATCH):
        for side, rules in enumerate(both):
            began = process_time()
            played = list(series(rules, ["random"] * 4, options, seed, BATCH, first))
            seconds[side] += process_time() - began
            for game in played:
                rounds[side].append(game.rounds)
                events = (event for _, result in game.moves for event in result.events)
                met[side].append(Counter(card for _, card in rules.cards_met(events)))

    def z(ours, theirs):
        return (fmean(ours) - fmean(theirs)) / sqrt((variance(ours) + variance(theirs)) / games)

    names = {card.name for card in both[1].content.cards}
    scores = [abs(z(*([game[name] for game in side] for side in met))) for name in names]
    print(f"  rounds: built in {fmean(rounds[0]):.2f}, file {fmean(rounds[1]):.2f}, z = {z(*rounds):.2f}")
    past = sum(score > 1.96 for score in scores)
    print(f"  cards: {past} of {len(scores)} past z = 1.96, the largest {max(scores):.2f}")
    print(f"  games a second: {games / seconds[0]:.0f} built in, file to that {seconds[0] / seconds[1]:.2f}")


def timings():
    for rules in (rules_at(XANTH), *(FileRules(shipped(name).design) for name in shipped_ids())):
        thinking, drawing = [], []
        for game in series(rules, ["random"] * 4, (), 1, 2):
            match, _ = Match.start(rules, game.setup, Chance(game.seed))
            for number, (move, _) in enumerate(game.moves):
                began = process_time()
                choose(match, match.questions[0], "computer", Chance(game.seed))
                thinking += [process_time() - began] * (len(match.questions[0].choices) > 1)
                if number % 5 == 0:
                    began = process_time()
                    picture(rules.id, rules.view(match.state, None), ["Ann", "Ben", "Cy", "Di"])
                    drawing.append(process_time() - began)
                match.make(move)
        print(
            f"  {rules.info.title}: a decision {1000 * median(thinking):.1f} ms,"
            f" at most {1000 * max(thinking):.0f};"
            f" a picture {1000 * median(drawing):.1f} ms, the first {1000 * drawing[0]:.0f}"
        )


def balance(games=200):
    for name in shipped_ids():
        [study] = advanced([Study(shipped(name).design, ("computer",) * 4, (), 1)], games, 3600)
        print(f"  {name}:", ", ".join(f"{f.key} {f.value:.2f} ± {f.margin:.2f}" for f in figures_of(study)))


def fuzz(files=1000):
    for make in (fuzzing.strange_game, fuzzing.damaged_game):
        played = sum(fuzzing.try_out(make, seed, moves=150) for seed in range(files))
        print(f"  {make.__name__}: {played} of {files} played, and the rest were refused")


def run() -> None:
    xanth()
    xanth(500, ("one-way", "quiet-roads"))
    timings()
    balance()
    fuzz()
