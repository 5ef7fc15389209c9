"""What never changes: the sea, the shape of each space, its terrain and name, and the river."""

import math
from functools import lru_cache
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from art.lettering import INK
from art.sketch import Point, Sketch
from art.wizards.shapes import WIDTH, Edge, is_river, shapes_of
from games.wizards.island import Island, Space

SEA, SHALLOWS, RIVER = "#1d4a63", "#3f87a0", "#2f7fae"
SAND, FRONTIER = "#f0e2b6", "#4a3a26"
STONE = "#c9c6bd"
TRUCE = "#6b3fd0"
LABEL_RISE = 38


@lru_cache(maxsize=4)
def sea(island: Island) -> Image.Image:
    shapes = shapes_of(island)
    shore = Image.new("L", (WIDTH, shapes.height))
    for outline in shapes.outlines.values():
        ImageDraw.Draw(shore).polygon(outline, 255)
    sketch, scatter = Sketch(WIDTH, shapes.height, SEA, scale=2), Random(1)
    for _ in range(260):
        x, y = scatter.randrange(WIDTH), scatter.randrange(shapes.height)
        sketch.line([(x + step * 3, y + 2 * math.sin(step * 1.1)) for step in range(9)], "#35677f", 1.5)
    image = sketch.finish().convert("RGB")
    image.paste(SHALLOWS, mask=shore.filter(ImageFilter.BoxBlur(20)).point(lambda v: min(255, v * 2)))
    return image


@lru_cache(maxsize=256)
def stencil(island: Island, space: str) -> tuple[Image.Image, tuple[int, int]]:
    """The space's shape, and where its corner goes."""
    outline = shapes_of(island).outlines[space]
    xs, ys = zip(*outline, strict=True)
    left, top = int(min(xs)), int(min(ys))
    mask = Image.new("1", (int(max(xs)) - left + 2, int(max(ys)) - top + 2))
    ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in outline], 1)
    return mask, (left, top)


@lru_cache(maxsize=4)
def overlay(island: Island, bridges: bool) -> Image.Image:
    """Everything that lies over the colours of the spaces."""
    shapes = shapes_of(island)
    sketch = Sketch(WIDTH, shapes.height, scale=2)
    for space in island.spaces:
        _terrain(sketch, space, shapes.centres[space.id])
    river = [edge for edge in shapes.edges if is_river(island, edge)]
    for edge in shapes.edges:
        regions = {island.region_of.get(space, space) for space in edge.spaces}
        if len(edge.spaces) == 2:
            sketch.line(edge.path, FRONTIER, 2.5 if len(regions) == 1 else 5)
    coast = [edge for edge in shapes.edges if len(edge.spaces) == 1]
    for edges, colour, width in ((coast, SAND, 7), (river, SEA, 21), (river, RIVER, 16)):
        for edge in edges:
            sketch.line(edge.path, colour, width)
    for edge in river:
        sketch.line(edge.path[3:6], "#9ed3ea", 2)
    for edge in river:
        if set(edge.spaces) in map(set, island.bridges):
            _bridge(sketch, edge, standing=bridges)
    for space in island.spaces:
        x, y = shapes.centres[space.id]
        if space.terrain != "castle":
            sketch.text((x, y - LABEL_RISE), space.id, 35)
    return sketch.finish()


@lru_cache(maxsize=12)
def truce(island: Island, region: int) -> tuple[Image.Image, tuple[int, int]]:
    """A band just inside the region's border, and where its corner goes."""
    shapes, inside = shapes_of(island), set(island.region(region))
    sketch, within = Sketch(WIDTH, shapes.height, scale=1), Image.new("L", (WIDTH, shapes.height))
    border = [edge for edge in shapes.edges if len(inside.intersection(edge.spaces)) == 1]
    for colour, width in (("white", 25), (TRUCE, 20)):
        for edge in border:
            sketch.line(edge.path, colour, width + 12 * is_river(island, edge))
    for space in inside:
        ImageDraw.Draw(within).polygon(shapes.outlines[space], 255)
    band = sketch.finish()
    band.putalpha(ImageChops.darker(band.getchannel("A"), within))
    box = within.getbbox() or (0, 0, 1, 1)
    return band.crop(box), box[:2]


def _terrain(sketch: Sketch, space: Space, centre: Point) -> None:
    x, y = centre
    if space.terrain == "castle":
        castle(sketch, (x, y + 30))
    elif space.terrain == "forest":
        for dx, dy in ((-45, -8), (45, -8), (-44, 34), (44, 34), (0, 70)):
            tree(sketch, (x + dx, y + dy))
    elif space.terrain == "mountain":
        for dx, dy in ((-44, -6), (44, -6), (-40, 40), (40, 40)):
            peak(sketch, (x + dx, y + dy))


def tree(sketch: Sketch, foot: Point) -> None:
    x, y = foot
    sketch.line([(x, y), (x, y - 6)], "#5d4a2e", 3)
    for rise, reach in ((4, 11), (12, 8)):
        sketch.polygon([(x - reach, y - rise), (x + reach, y - rise), (x, y - rise - 15)], "#2f6a3c")


def peak(sketch: Sketch, foot: Point) -> None:
    x, y = foot
    sketch.polygon([(x - 20, y), (x, y - 29), (x + 20, y)], "#8f8575")
    sketch.polygon([(x + 3, y), (x, y - 29), (x + 20, y)], "#665d50")
    sketch.polygon([(x - 7, y - 18), (x, y - 28), (x + 7, y - 18), (x + 2, y - 20), (x - 2, y - 16)], "white")


def castle(sketch: Sketch, foot: Point) -> None:
    x, y = foot
    for middle, half, tall in ((0, 36, 50), (0, 15, 74), (-40, 13, 64), (40, 13, 64)):
        top, tooth = y - tall, half / 2.5
        corners = [(x + middle - half, y)]
        for notch in range(5):
            level = top + 7 * (notch % 2)
            corners += ((x + middle - half + tooth * step, level) for step in (notch, notch + 1))
        sketch.polygon(
            [*corners, (x + middle + half, y)], STONE if middle or tall > 50 else "#aeaaa0", INK, 2
        )
        if tall > 50:
            sketch.box((x + middle - 3, top + 14, x + middle + 3, top + 26), 3, INK)


def _bridge(sketch: Sketch, edge: Edge, *, standing: bool) -> None:
    """It stands towards the lower end of its stretch of river, clear of the name of the space below."""
    (x, y), (to_x, to_y) = edge.path[0], edge.path[-1]
    middle, angle = edge.path[5 if to_y > y else 3], math.atan2(to_y - y, to_x - x) + math.pi / 2

    def at(along: float, across: float) -> Point:
        cos, sin = math.cos(angle), math.sin(angle)
        return middle[0] + along * cos - across * sin, middle[1] + along * sin + across * cos

    for near, far in ((-22, 22),) if standing else ((-14, -11), (11, 14)):
        deck = [at(near, -15), at(far, -15), at(far, 15), at(near, 15)]
        sketch.polygon(deck, "white", "white", 7 * standing)
        sketch.polygon(deck, "#d9a24e" if standing else "#5b4a3a", INK, 2)
    if standing:
        for plank in range(-14, 15, 7):
            sketch.line([at(plank, -14), at(plank, 14)], "#8a5c22", 1.5)
        for rail in (-15, 15):
            sketch.line([at(-22, rail), at(22, rail)], "#5a3514", 5)
