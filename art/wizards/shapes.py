"""Where each space lies on the picture: a honeycomb, bent until it looks like land."""

import math
from collections import defaultdict
from functools import lru_cache
from itertools import pairwise
from random import Random
from typing import NamedTuple

from art.sketch import Point
from games.wizards.island import Island

WIDTH = 960
ACROSS, DOWN = 69, 41
"""The lattice on which corners lie. A space is two steps wide, and its row three steps below the last."""
TOP = 108

Corner = tuple[int, int]
_CORNERS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))


class Edge(NamedTuple):
    spaces: tuple[str, ...]
    """The one or two spaces that it bounds."""
    path: list[Point]


class Shapes(NamedTuple):
    height: int
    centres: dict[str, Point]
    outlines: dict[str, list[Point]]
    edges: list[Edge]


def _place(corner: Corner) -> Point:
    return WIDTH / 2 + (corner[0] - 5.5) * ACROSS, TOP + corner[1] * DOWN


def _nudged(corner: Corner) -> Point:
    (x, y), whim = _place(corner), Random(str(corner))
    return x + whim.uniform(-7, 7), y + whim.uniform(-8, 8)


def _winding(start: Corner, end: Corner, bulge: Point) -> list[Point]:
    """A ragged line between two corners, whose middle is pushed aside by `bulge`."""
    whim, path = Random(str((start, end))), [_nudged(start), _nudged(end)]
    for roughness in (6.0, 4.0, 2.0):
        rougher = path[:1]
        for (x, y), (to_x, to_y) in pairwise(path):
            shift = [whim.uniform(-roughness, roughness) + push for push in bulge]
            rougher += ((x + to_x) / 2 + shift[0], (y + to_y) / 2 + shift[1]), (to_x, to_y)
        path, bulge = rougher, (bulge[0] / 4, bulge[1] / 4)
    return path


@lru_cache(maxsize=4)
def shapes_of(island: Island) -> Shapes:
    centres, sides, bounded = {}, {}, defaultdict(list)
    for space in island.spaces:
        across, down = space.at[0], space.at[1] * 3
        corners = [(across + dx, down + dy) for dx, dy in _CORNERS]
        centres[space.id] = _place((across, down))
        sides[space.id] = list(zip(corners, corners[1:] + corners[:1], strict=True))
        for side in sides[space.id]:
            bounded[min(side), max(side)].append(space.id)
    edges = {}
    for (start, end), spaces in bounded.items():
        bulge = (0.0, 0.0)
        if len(spaces) == 1:
            # The coast swells outwards, which rounds off the honeycomb.
            (x, y), (centre_x, centre_y) = _place(start), centres[spaces[0]]
            angle = math.atan2((y + _place(end)[1]) / 2 - centre_y, (x + _place(end)[0]) / 2 - centre_x)
            bulge = 7 * math.cos(angle), 9 * math.sin(angle)
        edges[start, end] = Edge(tuple(spaces), _winding(start, end, bulge))
    outlines = {
        space: [p for a, b in around for p in (edges[a, b].path if a < b else edges[b, a].path[::-1])]
        for space, around in sides.items()
    }
    return Shapes(round(max(y for _, y in centres.values())) + TOP, centres, outlines, list(edges.values()))


def is_river(island: Island, edge: Edge) -> bool:
    """The river runs wherever two spaces touch without sharing a border."""
    return len(edge.spaces) == 2 and edge.spaces[1] not in island.by_id[edge.spaces[0]].borders
