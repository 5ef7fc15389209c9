"""The strip under a board that says whose token is whose, and how each player stands."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from art.lettering import INK, PAPER, legible, write
from art.pawns import pawn
from art.sketch import Sketch, stamp

ROW = 84
MARGIN = 8
BACKGROUND = "#22301f"
GOLD = "#ffd75e"


@cache
def _plate(width: int, lit: bool) -> Image.Image:
    sketch = Sketch(width, ROW, BACKGROUND)
    sketch.box((4, 4, width - 4, ROW - 4), 14, GOLD if lit else "#364a31")
    return sketch.finish().convert("RGB")


def with_roster(
    board: Image.Image, names: Sequence[str], notes: Sequence[str], lit: int | None
) -> Image.Image:
    """A copy of `board` with a plate for each seat beneath it. The plate of seat `lit` stands out."""
    rows, width = (len(names) + 1) // 2, board.width // 2 - MARGIN
    image = Image.new("RGB", (board.width, board.height + rows * ROW + 2 * MARGIN), BACKGROUND)
    image.paste(board)
    for seat, (name, note) in enumerate(zip(names, notes, strict=True)):
        left, top = MARGIN + seat % 2 * width, board.height + MARGIN + seat // 2 * ROW
        ink, room = INK if seat == lit else PAPER, width - 96
        image.paste(_plate(width, seat == lit), (left, top))
        stamp(image, pawn(seat, 23), (left + 44, top + ROW / 2))
        shown = legible(name, f"Player {seat + 1}")
        write(image, (left + 84, top + 39), shown, 35, ink, anchor="ls", heavy=True, width=room)
        write(image, (left + 84, top + 69), note, 28, ink, anchor="ls", width=room)
    return image
