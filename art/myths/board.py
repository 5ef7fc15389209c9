"""Puts the items, the pawns and the party on the land."""

from collections import defaultdict
from collections.abc import Sequence

from PIL import Image

from art.myths.emblems import halo, token
from art.myths.land import HEIGHT, RADIUS, WIDTH, backdrop, centre, tags
from art.myths.party import draw_party, strip_height
from art.myths.pen import GOLD, NIGHT
from art.pawns import pawn
from art.sketch import Point, stamp
from games.myths.view import QuestView

# The radius and offsets that leave every number on a shared square in sight.
_HUDDLES: dict[int, tuple[int, tuple[Point, ...]]] = {
    1: (26, ((0, 0),)),
    2: (23, ((-23, 12), (23, -12))),
    3: (20, ((0, -22), (-25, 21), (25, 21))),
    4: (19, ((-24, -23), (24, -23), (-24, 24), (24, 24))),
}


def paint(view: QuestView, names: Sequence[str]) -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT + strip_height(len(names))), NIGHT)
    image.paste(backdrop(view.map))
    for item in view.lying:
        stamp(image, token(item, 64), centre(view.map, view.map.items[item]))
    if view.heading:
        stamp(image, halo(RADIUS + 10, "white"), centre(view.map, view.heading))
    crowds = defaultdict(list)
    for seat, hero in enumerate(view.heroes):
        crowds[hero.at].append(seat)
    for at, seats in crowds.items():
        (x, y), (radius, offsets) = centre(view.map, at), _HUDDLES[len(seats)]
        # The Dragon stays in sight behind whoever faces it.
        square = view.map.square(at)
        y += 100 * (square.kind == "dragon")
        lit = view.turn in seats
        stamp(image, halo(RADIUS + 9, GOLD, "white") if lit else halo(RADIUS + 3, "white", "white"), (x, y))
        if square.kind != "dragon":
            stamp(image, tags(at, square), (x, y))
        for seat, (dx, dy) in zip(seats, offsets, strict=True):
            stamp(image, pawn(seat, radius), (x + dx, y + dy))
    draw_party(image, view, names)
    return image
