"""Screenshots of a simulated channel, at a phone's width."""

import shutil
from functools import partialmethod
from unittest import mock

from playwright.async_api import BrowserType

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


async def photograph(world, path, viewer, message=None, *, layout="message", height=900):
    """Save a picture of `message`, or of the table, as `viewer` sees it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    launch = partialmethod(BrowserType.launch, executable_path=shutil.which("chromium"), args=_QUIET)
    size = {"display": "fixed", "width": 430, "height": height}
    with mock.patch.object(BrowserType, "launch", launch):
        async with world.env.preview(world.channel, viewers=[viewer], layout=layout, **size) as preview:
            await preview.screenshot(
                path, viewer=viewer, target=message or world.table(), allow_incomplete=True
            )
