"""What never changes in a quest: a road that climbs by night from the forest to the Dragon's mountain."""

import math
from functools import lru_cache
from itertools import pairwise
from random import Random

from PIL import Image, ImageColor, ImageFilter

from art.myths import emblems
from art.myths.monsters import FACES, dragon
from art.myths.pen import CREAM, GOLD, NIGHT, Pen
from art.sketch import Point, Sketch
from games.myths.map import Map, Square

WIDTH, HEIGHT = 960, 960
PITCH = 104
RADIUS = 41

_LAP = 10
"""A row of nine squares, and the one that climbs to the next row."""
_LOOP = {"a": (96, -92), "b": (0, -106), "c": (-96, -92)}
_SKY = ("#12302f", "#16263f", "#261d45", "#3d1a36", "#5c1e22")
_FILLS = {
    "path": "#524d70",
    "inn": "#c98a30",
    "card": "#553ca3",
    "passage": "#35566f",
    "item": "#17706b",
    "monster": "#7f2a3b",
}


def centre(land: Map, at: str) -> Point:
    """The road starts at the bottom right and goes left. Loops run anticlockwise above their Inns."""
    if at[-1] in _LOOP:
        (x, y), (dx, dy) = centre(land, at[:-1]), _LOOP[at[-1]]
        return min(max(x, 160), WIDTH - 160) + dx, y + dy
    lap, step = divmod(int(at) - 1, _LAP)
    along = min(step, _LAP - 2) + 0.58 * (land.square(at).kind == "dragon" and step < _LAP - 2)
    row = 2 * lap + (step == _LAP - 1)
    return WIDTH / 2 + (along - 4) * PITCH * (1 if lap % 2 else -1), HEIGHT - 54 - row * (PITCH - 1)


@lru_cache(maxsize=4)
def backdrop(land: Map) -> Image.Image:
    sketch = Sketch(WIDTH, HEIGHT, scale=2)
    spots = {at: centre(land, at) for at in land.places}
    _country(sketch, list(spots.values()))
    road = [spots[str(number)] for number in range(1, len(land.road) + 1)]
    for inn in land.inns:
        if loop := [spot for at, spot in spots.items() if at[:-1] == inn and at[-1] in _LOOP]:
            _road(sketch, [spots[inn], *loop, spots[inn]], "#3c9f95")
    _road(sketch, road, "#a08558")
    for at, spot in spots.items():
        _square(Pen(sketch, spot), at, land.square(at))
    _key(Pen(sketch, (0, HEIGHT - 54 - PITCH)))
    # A slight blur makes the JPEG smaller, and sets the sharp pawns forward.
    return sketch.finish().convert("RGB").filter(ImageFilter.GaussianBlur(0.45))


def _shade(y: float, light: float = 1) -> str:
    band, part = divmod(min(max(1 - y / HEIGHT, 0), 0.999) * (len(_SKY) - 1), 1)
    low, high = (ImageColor.getrgb(_SKY[int(band) + step]) for step in (0, 1))
    mixed = (min(255, round((a + (b - a) * part) * light)) for a, b in zip(low, high, strict=True))
    return "#" + bytes(mixed).hex()


def _country(sketch: Sketch, taken: list[Point]) -> None:
    scatter = Random(48)
    for y in range(0, HEIGHT, 4):
        sketch.box((0, y, WIDTH, y + 4), 0, _shade(y))
    for _ in range(90):
        x, y = scatter.randrange(WIDTH), scatter.randrange(HEIGHT)
        sketch.circle((x, y), scatter.uniform(0.8, 1.9), "#ff9d4a" if y < 280 else _shade(y, 3))
    for lap, scenery in enumerate((_pine, _ruin, _peak), 1):
        base = HEIGHT - 54 - (2 * lap + 1) * (PITCH - 1) + 38
        for x in range(10, WIDTH, (30, 62, 74)[lap - 1]):
            foot = (x + scatter.uniform(-8, 8), base + scatter.uniform(-12, 4))
            if all(math.dist((foot[0], foot[1] - 34), spot) > 66 for spot in taken):
                scenery(Pen(sketch, foot, scatter.uniform(0.75, 1.1)), scatter)


def _pine(pen: Pen, scatter: Random) -> None:
    green = scatter.choice(("#1f5a52", "#276b5a", "#1b4a4c"))
    pen.box("#3a2c2c", 0, -3, -10, 3, 2)
    for tier in range(3):
        pen.pair(green, -1, -8 - 16 * tier, 20 - 4 * tier, -8 - 16 * tier, 0, -36 - 16 * tier)


def _ruin(pen: Pen, scatter: Random) -> None:
    stone = scatter.choice(("#463d72", "#524880"))
    if scatter.random() < 0.5:
        pen.pair(stone, -1, 0, 17, 0, 14, -48, 20, -52, 20, -68, 12, -68, 12, -61, 4, -61, 4, -68, -1, -68)
        pen.box(scatter.choice(("#d9a94a", NIGHT)), 3, -4, -44, 4, -30)
    else:
        pen.box(stone, 9, -22, -26, -2, 4)
        pen.line(stone, 6, 16, 0, 16, -32)
        pen.line(stone, 6, 6, -22, 26, -22)


def _peak(pen: Pen, scatter: Random) -> None:
    pen.shape("#70303f", -54, 0, -8, -68, 8, -68, 54, 0)
    pen.shape("#542236", 8, -68, 54, 0, 12, 0, 16, -26, 2, -44)
    if scatter.random() < 0.6:
        pen.shape("#f0742e", -8, -68, 8, -68, 14, -56, 6, -58, 1, -40, -4, -57, -14, -53)


def _road(sketch: Sketch, course: list[Point], colour: str) -> None:
    sketch.line(course, colour, 22)
    for (x, y), (next_x, next_y) in pairwise(course):
        length = math.dist((x, y), (next_x, next_y))
        dx, dy = (next_x - x) / length, (next_y - y) / length
        arrow = ((-2.5, -5), (2.5, 0), (-2.5, 5))
        middle_x, middle_y = (x + next_x) / 2, (y + next_y) / 2
        sketch.line([(middle_x + a * dx - b * dy, middle_y + a * dy + b * dx) for a, b in arrow], NIGHT, 2.6)


def _square(pen: Pen, at: str, square: Square) -> None:
    if square.kind == "dragon":
        for reach, glow in ((76, "#7d2a20"), (64, "#b8481f"), (52, "#f08a2a")):
            pen.oval(glow, 0, 0, reach)
        dragon(pen.at(0, 0, 1.02))
        emblems.flame(pen.at(-50, 46, 0.7))
        emblems.dice_badge(pen.at(48, 46, 1.15), square.dice, d4=square.d4)
        return
    pen.oval(NIGHT, 0, 4, RADIUS + 1)
    pen.oval(_FILLS[square.kind], 0, 0, RADIUS)
    match square.kind:
        case "inn":
            emblems.inn(pen.at(0, 1))
        case "card":
            pen.text(0, -1, "?", 64, "#bba6ff")
        case "passage":
            emblems.passage(pen)
        case "item":
            pen.hoop("#2f968e", 0, 0, 24, 3)
        case "monster":
            FACES[square.looks](pen.at(0, 0, 0.98))
    _tags(pen, at, square)


@lru_cache(maxsize=128)
def tags(at: str, square: Square) -> Image.Image:
    """A square's number and dice, to show above a pawn's base."""
    sketch = Sketch(120, 120)
    _tags(Pen(sketch, (60, 60)), at, square)
    return sketch.finish()


def _tags(pen: Pen, at: str, square: Square) -> None:
    if square.dice:
        emblems.dice_badge(pen.at(29, 27, 0.95), square.dice, d4=square.d4)
    if square.flames:
        emblems.flame(pen.at(-29, 29, 0.6))
    reach = 7 + 6 * len(at)
    pen.box(NIGHT, 10, -27 - reach, -49, -27 + reach, -24)
    pen.text(-27, -37, at, 26, "#cfc6e6")


def _key(pen: Pen) -> None:
    pen.box("#0e2226", 18, 136, -31, 936, 31)
    emblems.dice_badge(pen.at(172, -2, 0.95), 3, d4=False)
    pen.shape(GOLD, 300, 13, 316, -17, 332, 13)
    pen.line(NIGHT, 3, 311, 3, 321, 3)
    pen.line(NIGHT, 3, 316, -2, 316, 8)
    pen.text(462, -1, "?", 46, "#bba6ff")
    emblems.passage(pen.at(596, 1, 0.75))
    emblems.flame(pen.at(786, 2, 0.65))
    for x, meaning in ((198, "3D6"), (340, "+1D4"), (482, "Card"), (624, "Passage"), (808, "Flames")):
        pen.text(x, 0, meaning, 31, CREAM, "lm")
