"""Twenty One Turn Hero's solver on random maps, checked against a plain search and timed beside it."""

from statistics import median
from time import process_time

from engine.chance import Chance, derive_seed
from games.hero21.rules import TwentyOneTurnHero
from games.hero21.state import quest_on, random_land
from tests.games.hero21 import exhaustive

MAPS = 200
COMPARED = 3


def run() -> None:
    sheet = TwentyOneTurnHero.standard_content()
    for mode in sheet.modes:
        chance, times, pars, ratios = Chance(derive_seed("solver", mode.id)), [], [], []
        for number in range(MAPS):
            land, began = random_land(sheet, mode.size, chance), process_time()
            quest = quest_on(sheet, mode, land)
            times.append(process_time() - began)
            par = len(quest.best) if quest else None
            pars += [par] if par else []
            if number < COMPARED:
                began = process_time()
                if exhaustive.par(land.rows, mode.potions, drop_poorer=True) != par:
                    raise AssertionError(f"the two searches differ on {land.rows}")
                ratios.append((process_time() - began) / times[-1])
        print(
            f"  {mode.name}, {mode.size}×{mode.size}: median {median(times) * 1000:.0f} ms, slowest"
            f" {max(times) * 1000:.0f} ms, {median(ratios):.0f} times as fast as the plain search."
            f" {len(pars)} of {MAPS} can be won, with par {min(pars)} to {max(pars)}, median {median(pars):g}"
        )
