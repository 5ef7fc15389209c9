"""What never changes in a race: the wilderness, the winding track and the Gap Chasm."""

import math
from functools import lru_cache
from random import Random

from PIL import Image

from art.lettering import INK, PAPER
from art.sketch import Point, Sketch

COLUMNS = 9
WIDTH = 960
ACROSS, DOWN = 102, 108
TILE = 34
"""Half the side of a space."""

_MEADOW, _FOREST = (158, 190, 108), (88, 140, 104)
_ROAD, _VERGE = "#d9bf86", "#8a7146"


def height(spaces: int) -> int:
    return math.ceil(spaces / COLUMNS) * DOWN + 24


def centre(space: int) -> Point:
    """The track starts at the top left, and turns at the end of each row."""
    row, column = divmod(space - 1, COLUMNS)
    return WIDTH / 2 + (column - COLUMNS // 2) * ACROSS * (-1 if row % 2 else 1), 62 + row * DOWN


@lru_cache(maxsize=4)
def land(spaces: int, gap: int, one_way: bool) -> Image.Image:
    sketch, scatter = Sketch(WIDTH, height(spaces), scale=2), Random(gap)
    _wilderness(sketch, height(spaces), scatter)
    track = [centre(space) for space in range(1, spaces + 1)]
    sketch.line(track, _VERGE, 30)
    sketch.line(track, _ROAD, 24)
    _chasm(sketch, gap, scatter)
    for space, (x, y) in enumerate(track, 1):
        if space == gap:
            sketch.text((x, y - 17), "THE", 22, "#ffcf8a")
            sketch.text((x, y + 9), "GAP", 34, "#ffcf8a")
            continue
        label = {1: "START" if one_way else "HOME", spaces: "GOAL" if one_way else "TURN"}.get(space)
        reach = TILE + 5 if label else TILE
        sketch.box((x - reach, y - TILE + 4, x + reach, y + TILE + 4), 16, _VERGE)
        sketch.box((x - reach, y - TILE, x + reach, y + TILE), 16, "#ffd75e" if label else PAPER, _VERGE)
        if label:
            sketch.text((x, y - 11), str(space), 32)
            sketch.text((x, y + 16), label, 23)
        else:
            sketch.text((x, y), str(space), 36, "#7a6540")
    return sketch.finish().convert("RGB")


def _shade(depth: float, light: float = 1.0) -> str:
    """The land darkens from meadow to deep forest."""
    mixed = (
        min(255, round((near + (far - near) * depth) * light))
        for near, far in zip(_MEADOW, _FOREST, strict=True)
    )
    return "#" + bytes(mixed).hex()


def _wilderness(sketch: Sketch, bottom: int, scatter: Random) -> None:
    for y in range(0, bottom, 4):
        sketch.box((0, y, WIDTH, y + 4), 0, _shade(y / bottom))
    for _ in range(46):
        x, y, reach = scatter.randrange(WIDTH), scatter.randrange(bottom), scatter.uniform(30, 70)
        sketch.ellipse((x - reach, y - reach / 3, x + reach, y + reach / 3), _shade(y / bottom, 1.06))
    for verge in range(14, bottom + DOWN // 2, DOWN):
        for x in range(12, WIDTH, 30):
            if scatter.random() < 0.3 + 0.4 * verge / bottom:
                foot = (x + scatter.uniform(-8, 8), verge + scatter.uniform(6, 13))
                _tree(sketch, foot, min(1, verge / bottom), scatter)


def _tree(sketch: Sketch, foot: Point, depth: float, scatter: Random) -> None:
    (x, y), size, leaf = foot, scatter.uniform(8, 11), _shade(depth, scatter.uniform(0.62, 0.8))
    sketch.line([(x, y), (x, y - 8)], "#5d4a2e", 3)
    if scatter.random() < depth:
        for tier in (0, 8):
            base = y - 4 - tier
            sketch.polygon([(x - size + tier / 3, base), (x + size - tier / 3, base), (x, base - 16)], leaf)
    else:
        sketch.circle((x, y - size - 4), size, leaf)
        if scatter.random() < 0.4:
            for dx, dy in ((-4, 0), (3, -4), (3, 4)):
                sketch.circle((x + dx, y - size - 4 + dy), 1.8, "#f6d9a0")


def _chasm(sketch: Sketch, gap: int, scatter: Random) -> None:
    """It runs from edge to edge, with every earlier space on one side and every later one on the other."""
    x, y = centre(gap)
    drop = DOWN / 2 * (-1 if (gap - 1) // COLUMNS % 2 else 1)
    course = [(float(at), y - drop * math.tanh((at - x) / 22)) for at in range(-15, WIDTH + 30, 15)]
    for colour, narrow, wide in (("#9c6b3f", 17, 60), ("#5a3524", 13, 53), ("#21141c", 7, 44)):
        near = [(px, py - narrow + scatter.uniform(-3, 3)) for px, py in course]
        far = [(px, py + narrow + scatter.uniform(-3, 3)) for px, py in course]
        sketch.polygon([*near, *reversed(far)], colour, INK if wide == 60 else None, 1.5)
        pit = [(math.tau * step / 22, wide + scatter.uniform(-4, 4)) for step in range(22)]
        sketch.polygon(
            [(x + reach * math.cos(angle), y + reach * math.sin(angle)) for angle, reach in pit], colour
        )
