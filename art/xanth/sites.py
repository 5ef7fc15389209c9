"""The tile of a placed Location, with an emblem for what it does."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image

from art.lettering import INK, PAPER, font
from art.sketch import Sketch, ring
from art.xanth.land import TILE
from engine.prose import shorten
from games.xanth.deck import Card, Effect

SIDE = 180
_C = SIDE / 2
_Y = _C - 2


def _house(sketch: Sketch) -> None:
    sketch.box((_C - 16, _Y - 4, _C + 16, _Y + 20), 1, PAPER, INK)
    sketch.polygon([(_C - 23, _Y - 3), (_C, _Y - 23), (_C + 23, _Y - 3)], "#b5482a", INK)
    sketch.box((_C - 5, _Y + 5, _C + 5, _Y + 20), 1, INK)


def _castle(sketch: Sketch) -> None:
    sketch.box((_C - 14, _Y - 3, _C + 14, _Y + 20), 0, PAPER, INK)
    for x in (_C - 17, _C + 17):
        sketch.box((x - 7, _Y - 10, x + 7, _Y + 20), 0, PAPER, INK)
        sketch.polygon([(x - 9, _Y - 10), (x, _Y - 25), (x + 9, _Y - 10)], "#b5482a", INK)
    sketch.box((_C - 5, _Y + 5, _C + 5, _Y + 20), 4, INK)


def _eye(sketch: Sketch) -> None:
    sketch.ellipse((_C - 25, _Y - 15, _C + 25, _Y + 15), "white", INK, 2.5)
    sketch.circle((_C, _Y), 12, "#6a4aa8", INK)
    sketch.circle((_C, _Y), 5, INK)


def _cross(sketch: Sketch) -> None:
    sketch.circle((_C, _Y), 22, "white", INK)
    sketch.box((_C - 5, _Y - 15, _C + 5, _Y + 15), 2, "#12805c")
    sketch.box((_C - 15, _Y - 5, _C + 15, _Y + 5), 2, "#12805c")


def _hourglass(sketch: Sketch) -> None:
    sketch.polygon([(_C - 15, _Y - 19), (_C + 15, _Y - 19), (_C, _Y)], "white", INK)
    sketch.polygon([(_C - 15, _Y + 19), (_C + 15, _Y + 19), (_C, _Y)], "#e6a935", INK)
    for y in (_Y - 20, _Y + 20):
        sketch.line([(_C - 18, y), (_C + 18, y)], INK, 4)


def _skull(sketch: Sketch) -> None:
    sketch.box((_C - 11, _Y + 4, _C + 11, _Y + 21), 4, "white", INK)
    sketch.ellipse((_C - 20, _Y - 22, _C + 20, _Y + 12), "white", INK)
    for side in (-1, 1):
        sketch.circle((_C + 8 * side, _Y - 4), 5.5, INK)
        sketch.line([(_C + 3.5 * side, _Y + 13), (_C + 3.5 * side, _Y + 19)], INK, 1.5)


def _star(sketch: Sketch) -> None:
    sketch.polygon(ring((_C, _Y), (24, 11), 10), "#ffd75e", INK)


_EMBLEMS: dict[Effect, tuple[Callable[[Sketch], None], str]] = {
    "settlement": (_house, "#f2b96b"),
    "settlement twice": (_castle, "#f2b96b"),
    "divination": (_eye, "#c9b3f0"),
    "healing": (_cross, "#8fdccb"),
    "delay": (_hourglass, "#9cc8f0"),
    "lethal": (_skull, "#e8786a"),
}


@lru_cache(maxsize=128)
def site(card: Card) -> Image.Image:
    emblem, colour = _EMBLEMS.get(card.encounter.effect, (_star, "#9cc8f0"))
    sketch = Sketch(SIDE, SIDE)
    sketch.box((_C - TILE - 1, _C - TILE - 1, _C + TILE + 1, _C + TILE + 1), 16, colour, INK, 2.5)
    emblem(sketch)
    if card.power:
        sketch.circle((_C + 28, _C - 26), 15, INK, "white")
        sketch.text((_C + 28, _C - 26), str(card.power), 24, "white")
    return sketch.finish()


@lru_cache(maxsize=128)
def signpost(name: str) -> Image.Image:
    """A Location's name, narrow enough that its neighbours' names fit beside it."""
    words = name.removeprefix("The ").split()
    lines = [shorten(line, 14) for line in (words[0], " ".join(words[1:])) if line] if words else []
    size = next(
        (size for size in range(20, 11, -1) if all(font(size, True).getlength(t) < 92 for t in lines)), 11
    )
    sketch = Sketch(100, 42)
    sketch.box((0, 0, 99, 5 + 18 * len(lines)), 8, INK)
    for row, line in enumerate(lines):
        sketch.text((50, 11 + 18 * row), line, size, PAPER)
    return sketch.finish()
