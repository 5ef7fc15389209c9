"""The hero, the monsters and the castle. Each is drawn in a square of 100, and differs in outline too."""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageFilter

from art.lettering import INK, PAPER
from art.sketch import Point, Sketch, ring

GOLD = "#ffd75e"
_LINE = 3.5


def _mirrored(half: list[Point]) -> list[Point]:
    return [*half, *((100 - x, y) for x, y in reversed(half))]


def _eyes(sketch: Sketch, y: float, apart: float, radius: float, colour: str = "white") -> None:
    for x in (50 - apart, 50 + apart):
        sketch.circle((x, y), radius, colour, INK, 2)
        sketch.circle((x, y + 1), radius * 0.45, INK)


def _chiisai(sketch: Sketch) -> None:
    sketch.polygon([(50, 26), (66, 52), (34, 52)], "#56b4e9", INK, _LINE)
    sketch.ellipse((20, 42, 80, 90), "#56b4e9", INK, _LINE)
    sketch.polygon([(50, 30), (61, 49), (39, 49)], "#56b4e9")
    _eyes(sketch, 62, 11, 7)
    sketch.line([(43, 76), (50, 79), (57, 76)], INK, 3)


def _kobold(sketch: Sketch) -> None:
    head: list[Point] = [(50, 30), (38, 31), (12, 10), (15, 44), (22, 54), (20, 66), (38, 88), (50, 92)]
    sketch.polygon(_mirrored(head), "#b9773a", INK, _LINE)
    for ear in ([(19, 22), (32, 34), (21, 42)], [(81, 22), (68, 34), (79, 42)]):
        sketch.polygon(ear, "#f3c9a0")
    sketch.ellipse((35, 62, 65, 89), "#f3dcb4", INK, 2)
    _eyes(sketch, 52, 13, 7, GOLD)
    sketch.ellipse((43, 65, 57, 74), INK)
    sketch.line([(42, 80), (50, 78), (58, 80)], INK, 2.5)


def _cactus_king(sketch: Sketch) -> None:
    arms: list[list[Point]] = [[(16, 42), (16, 66), (40, 68)], [(84, 36), (84, 60), (60, 62)]]
    for colour, width in ((INK, 20), ("#4fd68c", 13)):
        for arm in arms:
            sketch.line(arm, colour, width)
    sketch.box((30, 22, 70, 95), 15, "#4fd68c", INK, _LINE)
    sketch.polygon(_mirrored([(50, 3), (41, 17), (29, 6), (33, 31), (50, 31)]), GOLD, INK, 3)
    _eyes(sketch, 48, 9, 6.5)
    sketch.ellipse((44, 60, 56, 71), INK)
    for x in (41, 50, 59):
        sketch.line([(x, 78), (x, 86)], "#0f6b40", 2.5)


def _dragon(sketch: Sketch) -> None:
    wings: list[Point] = [(50, 50), (28, 38), (5, 20), (3, 66), (14, 58), (19, 76), (30, 66), (50, 70)]
    sketch.polygon(_mirrored(wings), "#8f1f24", INK, _LINE)
    for horn in ([(31, 34), (27, 4), (45, 26)], [(69, 34), (73, 4), (55, 26)]):
        sketch.polygon(horn, PAPER, INK, 3)
    head: list[Point] = [(50, 20), (33, 27), (24, 48), (35, 66), (34, 85), (50, 93)]
    sketch.polygon(_mirrored(head), "#e0432f", INK, _LINE)
    for eye in ([(31, 42), (46, 51), (35, 56)], [(69, 42), (54, 51), (65, 56)]):
        sketch.polygon(eye, GOLD, INK, 2)
    for x in (44, 56):
        sketch.circle((x, 76), 3, INK)
        sketch.polygon([(x - 4, 88), (x + 4, 88), (x, 97)], "white", INK, 1.5)


def _sorcerer(sketch: Sketch) -> None:
    sketch.polygon(_mirrored([(50, 48), (33, 52), (17, 96), (50, 96)]), "#8b5fd6", INK, _LINE)
    sketch.circle((50, 55), 17, "#1b1030", INK)
    sketch.polygon([(37, 65), (63, 65), (50, 93)], "white", INK, 2)
    for x in (43, 57):
        sketch.circle((x, 56), 3.6, "#7dffb0")
    sketch.polygon([(16, 47), (34, 37), (56, 3), (66, 37), (82, 47)], "#a57df0", INK, _LINE)
    sketch.polygon(ring((52, 31), (8, 3.5), 10), GOLD)
    sketch.line([(88, 34), (85, 95)], "#d9bf86", 4.5)
    sketch.circle((88, 27), 8.5, "#7dffb0", INK)


def _hero(sketch: Sketch) -> None:
    sketch.polygon([(83, 68), (83, 16), (88, 6), (93, 16), (93, 68)], "white", INK, 2.5)
    sketch.line([(88, 70), (88, 86)], INK, 6)
    sketch.line([(79, 69), (96, 69)], INK, 6)
    sketch.box((24, 60, 76, 97), 14, "#0072b2", INK, _LINE)
    sketch.ellipse((38, 2, 70, 24), "#e0432f", INK, 3)
    sketch.box((26, 16, 74, 68), 21, "#dfe6ee", INK, _LINE)
    sketch.box((33, 36, 67, 46), 4, INK)
    sketch.box((46, 40, 54, 59), 3, INK)
    sketch.polygon([(5, 58), (23, 53), (41, 58), (39, 82), (23, 96), (7, 82)], GOLD, INK, _LINE)
    sketch.polygon(ring((23, 73), (11, 5), 10), "#0072b2")


def _castle(sketch: Sketch) -> None:
    sketch.line([(50, 8), (50, 40)], INK, 3)
    sketch.polygon([(50, 7), (68, 14), (50, 21)], "#0072b2", INK, 2)
    sketch.box((26, 40, 74, 92), 0, "#e6dfcf", INK, _LINE)
    for x in (21, 79):
        sketch.box((x - 13, 38, x + 13, 92), 0, PAPER, INK, _LINE)
        sketch.polygon([(x - 16, 40), (x, 12), (x + 16, 40)], "#b5482a", INK, _LINE)
        sketch.box((x - 3, 52, x + 3, 65), 3, INK)
    sketch.box((40, 62, 60, 92), 9, INK)


def _coin(sketch: Sketch) -> None:
    sketch.circle((50, 50), 42, GOLD, INK, 7)
    sketch.circle((50, 50), 24, None, "#c08a14", 7)


def _sword(sketch: Sketch) -> None:
    sketch.polygon([(28, 58), (72, 12), (92, 8), (88, 28), (42, 72)], "white", INK, 6)
    for colour, width in ((INK, 20), (GOLD, 10)):
        sketch.line([(34, 66), (14, 86)], colour, width)
        sketch.line([(18, 50), (50, 82)], colour, width)


def _potion(sketch: Sketch) -> None:
    sketch.box((36, 10, 64, 46), 4, "white", INK, 6)
    sketch.circle((50, 63), 33, "#f06fb0", INK, 6)
    sketch.circle((39, 54), 7, "white")


def _stranger(sketch: Sketch) -> None:
    """A monster that somebody has added to the sheet."""
    sketch.polygon(ring((50, 54), (42, 32), 16), "#cc79a7", INK, _LINE)
    _eyes(sketch, 50, 12, 8)


_FIGURES: dict[str, Callable[[Sketch], None]] = {
    "chiisai": _chiisai,
    "kobold": _kobold,
    "cactus-king": _cactus_king,
    "dragon": _dragon,
    "sorcerer": _sorcerer,
    "hero": _hero,
    "castle": _castle,
    "coin": _coin,
    "sword": _sword,
    "potion": _potion,
}


@lru_cache(maxsize=128)
def figure(name: str, side: int) -> Image.Image:
    sketch = Sketch(100, 100, scale=4)
    _FIGURES.get(name, _stranger)(sketch)
    return softened(sketch.finish().resize((side, side), Image.Resampling.BOX))


def softened(image: Image.Image) -> Image.Image:
    """Blurred by less than a phone can show. Sharp edges would take a full map past 200 KiB."""
    return image.filter(ImageFilter.GaussianBlur(0.6))
