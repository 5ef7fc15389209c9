"""The strip under the board, with each hero's points and pack as tokens."""

from collections.abc import Sequence
from functools import cache

from PIL import Image

from art.lettering import legible, write
from art.myths.emblems import Token, token
from art.myths.land import HEIGHT, WIDTH
from art.myths.pen import CREAM, GOLD, NIGHT
from art.pawns import pawn
from art.sketch import Sketch, stamp
from games.myths.realm import ITEMS, SUPPLIES
from games.myths.view import Figure, QuestView
from games.myths.words import notation

ROW = 100
MARGIN = 6
PLATE = WIDTH // 2 - MARGIN


def strip_height(seats: int) -> int:
    return (seats + 1) // 2 * ROW + 2 * MARGIN


@cache
def _plate(lit: bool) -> Image.Image:
    sketch = Sketch(PLATE, ROW, NIGHT)
    sketch.box((4, 4, PLATE - 4, ROW - 4), 16, "#43357a" if lit else "#292345", GOLD if lit else None, 4)
    return sketch.finish().convert("RGB")


def draw_party(image: Image.Image, view: QuestView, names: Sequence[str]) -> None:
    for seat, (hero, name) in enumerate(zip(view.heroes, names, strict=True)):
        left, top = MARGIN + seat % 2 * PLATE, HEIGHT + MARGIN + seat // 2 * ROW
        lit = seat == (view.turn if view.winner is None else view.winner)
        image.paste(_plate(lit), (left, top))
        stamp(image, pawn(seat, 22), (left + 44, top + ROW / 2))
        note = "Wins!" if seat == view.winner else _note(hero)
        room, shown = PLATE - 110 - 15 * len(note), legible(name, f"Player {seat + 1}")
        write(
            image,
            (left + 82, top + 42),
            shown,
            35,
            GOLD if lit else CREAM,
            anchor="ls",
            heavy=True,
            width=room,
        )
        write(image, (left + PLATE - 20, top + 41), note, 29, CREAM, anchor="rs")
        _tokens(image, hero, left + 98, top + 70)


def _note(hero: Figure) -> str:
    if hero.missed_turns:
        return f"Misses {hero.missed_turns}"
    return notation(hero.attack)


def _tokens(image: Image.Image, hero: Figure, x: int, y: int) -> None:
    points: list[Token] = ["hp" if hero.hp else "no hp", "mp" if hero.mp else "no mp"]
    for what in points:
        stamp(image, token(what, 38), (x, y))
        x += 37
    for supply in SUPPLIES:
        if held := hero.pack.count(supply):
            stamp(image, token(supply, 36), (x + 2, y))
            write(image, (x + 19, y), str(held), 30, CREAM, anchor="lm", heavy=True)
            x += 40 + 14 * len(str(held))
    for item in ITEMS:
        if item in hero.pack:
            stamp(image, token(item, 38), (x + 2, y))
            x += 37
