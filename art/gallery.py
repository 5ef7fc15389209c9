"""Finds and draws a game's picture."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from threading import Lock
from typing import Any

from PIL import Image

Painter = Callable[[Any, Sequence[str]], Image.Image]

FILE_NAME = "board.jpg"
LARGEST = 200 * 1024
_QUALITIES = (80, 70, 60, 50)

one_at_a_time = Lock()
"""Painters share cached fonts, which FreeType does not let threads use at once."""


@cache
def painter_for(game: str) -> Painter | None:
    module = f"art.{game}"
    return import_module(module).paint if find_spec(module) else None


def picture(game: str, view: object, names: Sequence[str]) -> bytes | None:
    """The view as a JPEG, or None if the game has no picture. Call it off the event loop."""
    painter = painter_for(game)
    if painter is None:
        return None
    with one_at_a_time:
        image = painter(view, names)
    for quality in _QUALITIES:
        file = BytesIO()
        # A PNG of this size takes several times as long to encode.
        image.save(file, "JPEG", quality=quality)
        if file.tell() < LARGEST:
            break
    return file.getvalue()
