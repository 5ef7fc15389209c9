"""The monsters' faces, each about 60 across, and the Dragon."""

from collections.abc import Callable

from art.myths.pen import CREAM, GOLD, NIGHT, Pen
from games.myths.map import Looks


def _goblin(pen: Pen) -> None:
    pen.pair("#74b544", 12, -10, 34, -19, 26, -1, 14, 6)
    pen.oval("#8fd158", 0, 0, 20, 21)
    pen.pair(NIGHT, 3, -2, 15, -10, 13, 0, 6, 1)
    pen.shape(NIGHT, -12, 7, 12, 7, 6, 15, -6, 15)
    pen.pair(CREAM, 3, 7, 9, 7, 6, 13)


def _wolf(pen: Pen) -> None:
    pen.pair("#aab2c5", -1, -15, 8, -15, 21, -29, 22, -7, 27, 5, 11, 16, 5, 26, -1, 26)
    pen.pair("#5c6278", 12, -14, 19, -22, 19, -10)
    pen.pair("#eef1f8", -1, 2, 6, 6, 20, 6, 10, 15, 5, 25, -1, 25)
    pen.pair(NIGHT, 4, 1, 16, -7, 13, 1)
    pen.shape(NIGHT, -5, 14, 5, 14, 0, 21)


def _slime(pen: Pen) -> None:
    pen.oval("#55d6b0", 0, -1, 21, 22)
    pen.oval("#55d6b0", 0, 13, 28, 10)
    pen.oval("#c8fbea", -9, -14, 5, 3)
    pen.eyes(NIGHT, 8, -1, 3.5, 5.5)
    pen.line(NIGHT, 2.5, -9, 13, -4, 10, 0, 13, 4, 10, 9, 13)


def _spider(pen: Pen) -> None:
    for side in (-1, 1):
        for knee, foot in ((-22, -17), (-10, -2), (1, 12), (12, 24)):
            pen.line("#d7b4f5", 3, 0, 0, side * 20, knee, side * (30 - abs(foot) / 3), foot)
    pen.oval("#b985e6", 0, -9, 13, 15)
    pen.oval("#d7b4f5", 0, 8, 11)
    pen.eyes("#a3122b", 4.5, 8, 3)


def _skull(pen: Pen) -> None:
    pen.oval(CREAM, 0, -5, 22, 20)
    pen.box(CREAM, 4, -13, 5, 13, 24)
    pen.eyes(NIGHT, 9, -3, 6, 7)
    pen.shape(NIGHT, 0, 4, 3.5, 11, -3.5, 11)
    for x in (-6, 0, 6):
        pen.line(NIGHT, 2, x, 17, x, 24)


def _ghost(pen: Pen) -> None:
    pen.oval("#cfe6ff", 0, -7, 20)
    pen.pair("#cfe6ff", -1, -7, 20, -7, 23, 25, 14, 17, 7, 25, -1, 17)
    pen.eyes(NIGHT, 8, -8, 4, 6)
    pen.oval(NIGHT, 0, 6, 4, 5)


def _troll(pen: Pen) -> None:
    pen.pair(CREAM, 10, -17, 26, -28, 21, -8)
    pen.oval("#d9a066", 0, -5, 19, 18)
    pen.box("#d9a066", 11, -24, -3, 24, 24)
    pen.pair(NIGHT, 2, -6, 15, -12, 13, -3, 6, -2)
    pen.line(NIGHT, 3, -15, 15, 15, 15)
    pen.pair("white", 8, 15, 16, 15, 14, 2)


def _wyvern(pen: Pen) -> None:
    pen.pair("#ff9d4a", 4, -2, 20, -25, 34, -10, 34, 10, 26, 2, 20, 12, 14, 5, 4, 14)
    pen.pair(CREAM, 3, -13, 10, -28, 10, -9)
    pen.pair("#ffd089", -1, -15, 10, -12, 12, 2, 6, 24, -1, 26)
    pen.pair(NIGHT, 2, 2, 10, -5, 8, 3)
    pen.eyes(NIGHT, 3, 19, 1.4)


FACES: dict[Looks, Callable[[Pen], None]] = {
    "goblin": _goblin,
    "wolf": _wolf,
    "slime": _slime,
    "spider": _spider,
    "skull": _skull,
    "ghost": _ghost,
    "troll": _troll,
    "wyvern": _wyvern,
}


def dragon(pen: Pen) -> None:
    """About 190 across."""
    pen.pair("#7d1420", 14, 10, 44, -58, 92, -40, 98, 8, 80, -6, 68, 22, 52, 6, 36, 36)
    for side in (-1, 1):
        for x, y in ((14, 10), (92, -40), (80, -6), (52, 6)):
            pen.line("#e0452f", 3.5, side * 44, -58, side * x, y)
    pen.pair(CREAM, 9, -30, 20, -52, 19, -72, 31, -50, 25, -22)
    pen.pair("#a81f24", 20, -24, 44, -26, 32, -10, 44, -2, 28, 6, 34, 20, 14, 20)
    pen.pair("#e0452f", -1, -38, 14, -34, 28, -18, 26, 4, 17, 18, 16, 40, 8, 48, -1, 48)
    pen.pair("#f57a45", -1, -34, 6, -22, 4, 4, 9, 30, -1, 34)
    pen.pair(NIGHT, 5, 0, 25, -18, 23, -2, 14, 3)
    pen.pair(GOLD, 9, -1, 22, -13, 21, -4, 14, 0)
    pen.eyes(NIGHT, 7, 34, 2.4, 4)
    pen.pair("white", 8, 47, 15, 41, 13, 57)
