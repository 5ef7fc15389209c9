"""Draws a figure about its own centre, at any size."""

from collections.abc import Sequence

from art.sketch import Point, Sketch

NIGHT = "#17132b"
CREAM = "#fff3d6"
GOLD = "#ffcf54"


class Pen:
    """Shapes are flat runs of coordinates: x, y, x, y."""

    def __init__(self, sketch: Sketch, origin: Point, size: float = 1) -> None:
        self.sketch, self.origin, self.size = sketch, origin, size

    def at(self, x: float, y: float, size: float = 1) -> "Pen":
        return Pen(self.sketch, self._points((x, y))[0], self.size * size)

    def _points(self, run: Sequence[float]) -> list[Point]:
        left, top = self.origin
        return [(left + x * self.size, top + y * self.size) for x, y in zip(run[::2], run[1::2], strict=True)]

    def shape(self, fill: str, *run: float, edge: str | None = None) -> None:
        self.sketch.polygon(self._points(run), fill, edge, 2 * self.size)

    def pair(self, fill: str, *run: float) -> None:
        """A shape and its mirror image."""
        self.shape(fill, *run)
        self.shape(fill, *(value if index % 2 else -value for index, value in enumerate(run)))

    def line(self, colour: str, width: float, *run: float) -> None:
        self.sketch.line(self._points(run), colour, width * self.size)

    def oval(self, fill: str | None, x: float, y: float, wide: float, tall: float = 0) -> None:
        (left, top), (right, bottom) = self._points(
            (x - wide, y - (tall or wide), x + wide, y + (tall or wide))
        )
        self.sketch.ellipse((left, top, right, bottom), fill)

    def hoop(self, colour: str, x: float, y: float, radius: float, width: float) -> None:
        self.sketch.circle(self._points((x, y))[0], radius * self.size, None, colour, width * self.size)

    def eyes(self, fill: str, x: float, y: float, wide: float, tall: float = 0) -> None:
        self.oval(fill, x, y, wide, tall)
        self.oval(fill, -x, y, wide, tall)

    def box(self, fill: str, radius: float, *corners: float, edge: str | None = None) -> None:
        (left, top), (right, bottom) = self._points(corners)
        self.sketch.box((left, top, right, bottom), radius * self.size, fill, edge, 2 * self.size)

    def text(self, x: float, y: float, text: str, size: int, colour: str, anchor: str = "mm") -> None:
        self.sketch.text(self._points((x, y))[0], text, round(size * self.size), colour, anchor)
