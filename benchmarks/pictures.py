"""Time and size of each game's picture, over one game at its usual table size."""

from io import BytesIO
from statistics import median
from time import process_time

from art.gallery import painter_for, picture
from catalogue import GAMES
from engine.chance import Chance, derive_seed
from engine.hosting.match import Match
from services.simulating.simulation import play_out


def run() -> None:
    for game in GAMES.values():
        if (paint := painter_for(game.id)) is None:
            continue
        rules, names = game(game.standard_content()), ["Ann", "Ben", "Cy", "Di"][: max(game.seats)]
        played = play_out(rules, ["computer"] * len(names), (), derive_seed("pictures"))
        match, _ = Match.start(rules, played.setup, Chance(played.seed))
        times, sizes = [], []
        for move, _ in played.moves:
            match.make(move)
            view, began = rules.view(match.state, None), process_time()
            sizes.append(len(picture(game.id, view, names) or b""))
            times.append(process_time() - began)
        began = process_time()
        paint(view, names).save(BytesIO(), "PNG")
        plain = process_time() - began
        print(
            f"  {game.id}: median {median(times) * 1000:.1f} ms ({plain / median(times):.0f} times as fast"
            f" as a PNG), first {times[0] * 1000:.0f} ms, largest {max(sizes) / 1024:.0f} KiB"
        )
