"""What never changes in a game: the terrain, and the names of the columns and rows."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from art.hero21.figures import figure, softened
from art.lettering import PAPER, write
from art.sketch import Point, Sketch, stamp
from games.hero21.land import CASTLE, Land, Square

WIDTH = 800
LEFT, TOP, SPAN = 56, 16, 720
HEIGHT = TOP + SPAN + 42

_HEDGE = "#4b5f42"


def _desert(sketch: Sketch) -> None:
    sketch.circle((72, 28), 10, "#fff0b8")
    sketch.polygon([(12, 66), (30, 46), (42, 42), (66, 66)], "#e3b95c")
    sketch.polygon([(30, 82), (56, 58), (68, 55), (90, 82)], "#d6a545")


def _forest(sketch: Sketch) -> None:
    for x, y, leaf in ((30, 62, "#357a4f"), (72, 66, "#357a4f"), (50, 84, "#275f3d")):
        sketch.line([(x, y), (x, y + 5)], "#4a3a24", 5)
        for tier in (0, 14):
            sketch.polygon(
                [(x - 17 + tier / 4, y - tier), (x + 17 - tier / 4, y - tier), (x, y - tier - 28)], leaf
            )


def _plain(sketch: Sketch) -> None:
    for x, y in ((28, 40), (68, 56), (36, 80)):
        for lean in (-8, 0, 8):
            sketch.line([(x + lean / 3, y), (x + lean, y - 13 + abs(lean) / 2)], "#8fb857", 3)
    for at in ((70, 24), (76, 80)):
        sketch.circle(at, 4, "#fffbe6")


def _rock_hill(sketch: Sketch) -> None:
    sketch.polygon([(44, 76), (68, 38), (92, 76)], "#8b8794")
    sketch.polygon([(8, 82), (40, 22), (74, 82)], "#767180")
    sketch.polygon([(40, 22), (50, 40), (42, 37), (36, 43), (31, 39)], "#eeeef4")


# They differ in lightness as well as in hue, since a monster can hide the scenery.
_TERRAINS: dict[str, tuple[str, Callable[[Sketch], None] | None]] = {
    "D": ("#f3d382", _desert),
    "F": ("#4f9165", _forest),
    "P": ("#bfdd8c", _plain),
    "R": ("#aeabb8", _rock_hill),
    "H": ("#9cc8f0", None),
    "S": ("#43286e", None),
}


def colour_of(key: str) -> str:
    return _TERRAINS[key][0]


@lru_cache(maxsize=64)
def tile(key: str, side: int, *, bare: bool = False) -> Image.Image:
    """A square of terrain. A bare one has no scenery, so that a figure stands out on it."""
    colour, scenery = _TERRAINS[key]
    sketch = Sketch(100, 100, _HEDGE)
    sketch.box((1.5, 1.5, 98.5, 98.5), 11, colour)
    if scenery and not bare:
        scenery(sketch)
    return softened(sketch.finish().convert("RGB").resize((side, side), Image.Resampling.BOX))


def side_of(land: Land) -> int:
    return SPAN // max(len(land.rows), len(land.rows[0]))


def corner(land: Land, square: Square) -> tuple[int, int]:
    side = side_of(land)
    return LEFT + square.x * side, TOP + SPAN - (square.y + 1) * side


def centre(land: Land, square: Square) -> Point:
    (left, top), half = corner(land, square), side_of(land) / 2
    return left + half, top + half


def draw_ground(image: Image.Image, land: Land) -> None:
    side = side_of(land)
    for square in land.squares():
        image.paste(tile(land.key(square), side), corner(land, square))
        x, y = centre(land, square)
        if square.x == 0:
            write(image, (LEFT / 2, y), square.name[1:], 34, PAPER, heavy=True)
        if square.y == 0:
            write(image, (x, TOP + SPAN + 30), square.name[0], 38, PAPER, anchor="ms", heavy=True)
    stamp(image, figure("castle", side - 8), centre(land, CASTLE))
    stamp(image, figure("sorcerer", side - 6), centre(land, land.lair))
