"""Smooth shapes. Pillow draws jagged edges, so they are drawn large and then reduced."""

import math
from collections.abc import Iterable, Sequence

from PIL import Image, ImageDraw

from art.lettering import INK, write

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Colour = str | None


class Sketch:
    """A drawing measured in finished pixels. It is too slow for each move: cache what it makes."""

    def __init__(self, width: int, height: int, background: Colour = None, scale: int = 3) -> None:
        self._scale = scale
        self._image = Image.new("RGBA", (width * scale, height * scale), background or (0, 0, 0, 0))
        self._draw = ImageDraw.Draw(self._image)

    def _points(self, points: Iterable[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def line(self, points: Sequence[Point], colour: str, width: float) -> None:
        self._draw.line(self._points(points), colour, round(width * self._scale))
        for point in points:
            self.circle(point, width / 2, colour)

    def polygon(
        self, points: Sequence[Point], fill: Colour, outline: Colour = None, width: float = 2
    ) -> None:
        if fill:
            self._draw.polygon(self._points(points), fill)
        if outline:
            self.line([*points, points[0]], outline, width)

    def ellipse(self, box: Box, fill: Colour, outline: Colour = None, width: float = 2) -> None:
        self._draw.ellipse([edge * self._scale for edge in box], fill, outline, round(width * self._scale))

    def circle(
        self, at: Point, radius: float, fill: Colour, outline: Colour = None, width: float = 2
    ) -> None:
        x, y = at
        self.ellipse((x - radius, y - radius, x + radius, y + radius), fill, outline, width)

    def box(self, box: Box, radius: float, fill: Colour, outline: Colour = None, width: float = 2) -> None:
        left, top, right, bottom = (round(edge * self._scale) for edge in box)
        corners = (left, top, right, bottom)
        self._draw.rounded_rectangle(corners, radius * self._scale, fill, outline, round(width * self._scale))

    def text(self, at: Point, text: str, size: int, colour: str = INK, anchor: str = "mm") -> None:
        write(self._image, self._points([at])[0], text, size * self._scale, colour, anchor=anchor, heavy=True)

    def finish(self) -> Image.Image:
        return self._image.reduce(self._scale)


def ring(centre: Point, radii: Sequence[float], corners: int, turn: float = 0) -> list[Point]:
    """Corners round `centre`, the first straight up, taking each of `radii` in turn."""
    points = []
    for corner in range(corners):
        angle, radius = math.tau * (corner + turn) / corners, radii[corner % len(radii)]
        points.append((centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)))
    return points


def stamp(image: Image.Image, sprite: Image.Image, centre: Point) -> None:
    image.paste(sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)), sprite)
