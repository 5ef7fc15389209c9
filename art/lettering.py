"""Text on pictures. Each piece is drawn once and then pasted, which is far quicker."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from PIL import Image, ImageDraw, ImageFont, features

INK = "#2b2118"
PAPER = "#fbf3dc"

_LINING_FIGURES = ["lnum"] if features.check("raqm") else None


@cache
def font(size: int, heavy: bool = False) -> ImageFont.FreeTypeFont:
    file = files("art").joinpath("fonts", f"AlegreyaSans-{'ExtraBold' if heavy else 'Bold'}.ttf")
    return ImageFont.truetype(BytesIO(file.read_bytes()), size)


def _shape(char: str) -> bytes:
    image = Image.new("L", (24, 24))
    ImageDraw.Draw(image).text((2, 2), char, 255, font(16))
    return image.tobytes()


@lru_cache(maxsize=4096)
def _in_font(char: str) -> bool:
    return char.isspace() or _shape(char) != _shape("\U0010fffd")


def legible(name: str, fallback: str) -> str:
    """`name` without the characters that the font would draw as boxes."""
    kept = " ".join("".join(filter(_in_font, name)).split())
    return kept if any(char.isalnum() for char in kept) else fallback


@lru_cache(maxsize=2048)
def _mask(text: str, size: int, heavy: bool, anchor: str, width: int) -> tuple[Image.Image, int, int]:
    face = font(size, heavy)
    while width and len(text) > 1 and face.getlength(text, features=_LINING_FIGURES) > width:
        text = text[:-2].rstrip() + "…"
    left, top, right, bottom = map(round, face.getbbox(text, anchor=anchor, features=_LINING_FIGURES))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, face, anchor, features=_LINING_FIGURES)
    return mask, left, top


def write(
    image: Image.Image,
    at: tuple[float, float],
    text: str,
    size: int,
    colour: str = INK,
    *,
    anchor: str = "mm",
    heavy: bool = False,
    width: int = 0,
) -> None:
    """Write one line. `anchor` is Pillow's, and text wider than `width` is cut short."""
    mask, left, top = _mask(text, size, heavy, anchor, width)
    image.paste(colour, (round(at[0]) + left, round(at[1]) + top), mask)
