"""The pictures of portraits and notes. They are stored, since Discord's links to uploads expire."""

import warnings
from io import BytesIO

from PIL import Image, ImageOps

from engine.errors import Refusal
from engine.hosting.journal import LARGEST_PICTURE, JournalStore

PORTRAIT, HANDOUT = 160, 1600
"""The longest side, in pixels."""
LARGEST_UPLOAD = 10 * 2**20
MOST_PIXELS = 30_000_000
MOST_BYTES = 5 * 2**20
"""Of pictures in one journal, which leaves room for them in a campaign's file."""


def shrunk(data: bytes, side: int) -> bytes:
    """As WebP, without whatever else the file held, such as where a photograph was taken."""
    try:
        with warnings.catch_warnings(action="ignore"):
            opened = Image.open(BytesIO(data), formats=("PNG", "JPEG", "WEBP", "GIF"))
        opened.draft(None, (side, side))
        if opened.width * opened.height > MOST_PIXELS:
            raise Image.DecompressionBombError
        image = (ImageOps.exif_transpose(opened) or opened).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise Refusal(
            f"That picture has over {MOST_PIXELS // 10**6} million pixels. Make it smaller."
        ) from error
    except (OSError, ValueError, SyntaxError) as error:
        raise Refusal("I cannot read that as a picture. Attach a PNG, JPEG, WebP or GIF.") from error
    while True:
        image.thumbnail((side, side))
        image.save(saved := BytesIO(), "WEBP", quality=80, exif=b"", xmp=b"")
        if saved.tell() <= LARGEST_PICTURE:
            return saved.getvalue()
        side = side * 3 // 4


async def require_room(journal: JournalStore, session: int, more: int) -> None:
    if await journal.picture_bytes(session) + more > MOST_BYTES:
        raise Refusal(
            f"This journal would hold over {MOST_BYTES >> 20} MiB of pictures, which is the most."
            " Remove an old handout first."
        )
