"""The strip that says what the pieces are."""

from functools import cache

from PIL import Image

from art.lettering import PAPER, font, write
from art.roster import BACKGROUND
from art.sketch import stamp
from art.wizards import pieces
from art.wizards.shapes import WIDTH
from games.wizards.state import MOST_ORCS

HEIGHT = 52
LETTERING = 26


@cache
def key() -> Image.Image:
    image = Image.new("RGB", (WIDTH, HEIGHT), BACKGROUND)
    entries = (
        (pieces.chest(0, "hidden"), "Hidden"),
        (pieces.chest(0, "carried"), "Carried"),
        (pieces.chest(0, "dropped"), "Dropped"),
        (pieces.leader("hero"), "Hero"),
        (pieces.leader("sorcerer"), "Sorcerer"),
        (pieces.tunnel(), "Tunnel"),
        (pieces.orcs(MOST_ORCS), "Frenzy"),
    )
    left = 12.0
    for sprite, name in entries:
        stamp(image, sprite.resize((44, 44), Image.Resampling.LANCZOS), (left + 22, HEIGHT / 2 + 4))
        write(image, (left + 45, HEIGHT / 2 + 4), name, LETTERING, PAPER, anchor="lm")
        left += 56 + font(LETTERING).getlength(name)
    return image
