"""Places and possessions, each about 60 across."""

from functools import cache
from typing import Literal

from PIL import Image

from art.myths.pen import CREAM, GOLD, NIGHT, Pen
from art.sketch import Sketch
from games.myths.realm import Good

Token = Good | Literal["hp", "no hp", "mp", "no mp"]

_RED, _BLUE, _STEEL, _SPENT = "#ff5468", "#55b4ff", "#e3ebf7", "#6b6488"


def inn(pen: Pen) -> None:
    pen.box("#5b3520", 1, 12, -32, 20, -14)
    pen.box(CREAM, 2, -24, -8, 24, 25, edge="#5b3520")
    pen.shape("#a8382a", -33, -5, 0, -32, 33, -5, edge="#5b3520")
    pen.text(0, 10, "INN", 24, "#5b3520")


def passage(pen: Pen) -> None:
    for colour, reach in (("#8797b3", 23), (NIGHT, 16)):
        pen.oval(colour, 0, -4, reach)
        pen.box(colour, 0, -reach, -4, reach, 23)
    for step, colour in enumerate(("#8ff0e0", "#57b3b0", "#35707f")):
        pen.box(colour, 1, -14 + 3 * step, 17 - 8 * step, 14 - 3 * step, 22 - 8 * step)


def flame(pen: Pen) -> None:
    pen.oval("#ff7a2b", 0, 10, 18)
    pen.shape("#ff7a2b", -18, 8, -17, -14, -8, -5, 2, -32, 10, -10, 16, -17, 18, 8)
    pen.oval(GOLD, 0, 15, 9)
    pen.shape(GOLD, -9, 14, 1, -8, 9, 14)


def dice_badge(pen: Pen, dice: int, *, d4: bool) -> None:
    """A die that shows how many D6, with a triangle for an extra D4."""
    if d4:
        pen.shape(GOLD, -16, -10, 0, -40, 16, -10, edge=NIGHT)
        pen.line(NIGHT, 3, -5, -22, 5, -22)
        pen.line(NIGHT, 3, 0, -27, 0, -17)
    pen.box(CREAM, 7, -17, -15, 17, 19, edge=NIGHT)
    pen.text(0, 1, str(dice), 33, NIGHT)


def draw_token(pen: Pen, what: Token) -> None:
    match what:
        case "hp" | "no hp":
            colour = _RED if what == "hp" else _SPENT
            pen.eyes(colour, 12, -9, 15)
            pen.shape(colour, -24, 0, 0, -8, 24, 0, 0, 26)
        case "mp" | "no mp":
            pen.pair(_BLUE if what == "mp" else _SPENT, 0, -29, 9, -9, 26, 0, 9, 9, 0, 29, -1, 0)
        case "gold":
            pen.oval(GOLD, 0, 0, 24)
            pen.hoop("#b9801c", 0, 0, 17, 4)
        case "healing" | "magic":
            pen.box(_STEEL, 2, -8, -24, 8, 0)
            pen.box("#c08a52", 2, -10, -29, 10, -20)
            pen.oval(_STEEL, 0, 8, 21)
            pen.oval(_RED if what == "healing" else "#2f8ff0", 0, 8, 17)
        case "ring":
            pen.hoop(GOLD, 0, 8, 21, 7)
            pen.shape("#7df3ff", -13, -20, -7, -29, 7, -29, 13, -20, 0, -7, edge=NIGHT)
        case "shield":
            pen.pair(_STEEL, -1, -29, 25, -21, 23, 6, 13, 21, -1, 31)
            pen.pair("#2f6fd6", -1, -23, 19, -17, 18, 4, 10, 17, -1, 24)
            pen.pair(GOLD, 0, -15, 4, -5, 13, -2, 4, 2, 0, 15, -1, 0)
        case "sword":
            pen.shape(_STEEL, 27, -27, 24, -13, -5, 14, -14, 5, 13, -24)
            pen.line("#8c9bb8", 2, 20, -20, -8, 8)
            pen.line("#c08a52", 7, -10, 10, -22, 22)
            pen.line(GOLD, 6, -20, -1, 1, 20)
            pen.oval(GOLD, -23, 23, 5)


@cache
def token(what: Token, side: int) -> Image.Image:
    sketch = Sketch(side, side)
    draw_token(Pen(sketch, (side / 2, side / 2), side / 64), what)
    return sketch.finish()


@cache
def halo(radius: int, colour: str, fill: str | None = None) -> Image.Image:
    side = 2 * radius + 2
    sketch = Sketch(side, side)
    sketch.circle((side / 2, side / 2), radius, fill, colour, 7)
    return sketch.finish()
