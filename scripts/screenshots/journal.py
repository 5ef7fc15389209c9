"""Draws the screenshots of speaking and the journal. Needs Chromium on the PATH.

.venv/bin/python -m scripts.screenshots.journal [FOLDER]
"""

import asyncio
import sys
import tempfile
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageDraw

from tests.cogs.campaign.evenings import BROM, Evening
from tests.cogs.campaign.journal.steps import post
from tests.support.camera import photograph
from tests.support.world import World

SPEECH = "Brom sets his shoulder to the door. *It smells of wet flour.*\n\n“**Stand back.**” [[athletics]]"


def _shield() -> tuple[str, bytes]:
    image = Image.new("RGB", (320, 320), "#28374a")
    outline = [(70, 50), (250, 50), (250, 180), (160, 280), (70, 180)]
    draw = ImageDraw.Draw(image)
    draw.polygon(outline, "#a63d33", "#e8d9b0", 10)
    draw.line([(85, 175), (160, 105), (235, 175)], "#e8d9b0", 26, "curve")
    image.save(saved := BytesIO(), "PNG")
    return "brom.png", saved.getvalue()


async def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        async with World(Path(scratch)) as world:
            club = await Evening(world).begin("dnd5e")
            gm, bob = club.gm, club.bob
            await club.bring(bob, BROM)
            await club.slash(bob, "journal portrait", picture=_shield())
            await club.slash(gm, "journal chapter", title="The Drowned Mill")
            await club.slash(gm, "gm narrate", text="The wheel has **stopped**, though the river runs high.")
            said = await bob.submit_modal(await club.slash(bob, "say"), {"text": SPEECH})
            await photograph(world, folder / "journal-say.png", bob, said.response.message)
            await club.slash(gm, "init start", order="Brom 18, Miller 12")
            await club.slash(gm, "init add", name="Rat", hp="3", roll="4")
            await club.slash(gm, "init next")
            await club.slash(gm, "init damage", targets="Rat", amount="5")
            await post(club, gm, "Enough! Take the key, and leave my mill.", **{"as": "Miller"})
            await club.slash(gm, "init end")
            await club.slash(gm, "gm grant", to="Brom", item="Iron key", money="12 gp")
            note = {"kind": "place", "text": "Below the weir. The miller keeps the cellar locked."}
            await club.slash(gm, "journal note", title="The mill", **note)
            await photograph(world, folder / "journal-recap.png", bob, await club.panel(bob, "journal recap"))
            results = await club.panel(bob, "journal search", words="mill")
            await photograph(world, folder / "journal-search.png", bob, results)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1] if sys.argv[1:] else "docs/images")))
