"""Sends a message in words alone when Discord will not take its files."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord
from cachetools import LRUCache

from cogs.messages import markup
from cogs.messages.outgoing import OutgoingMessage, card
from engine.hosting.host import Clock

T = TypeVar("T")

LIMITED_IN_SERVER = 400001
TOO_LARGE = {40005, 50045}
RETRY_AFTER = 3600.0
"""Seconds for which a limited server is sent no files. Too many refusals get a bot's address banned."""


class Uploads:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._limited: LRUCache[int | None, float] = LRUCache(1000)

    async def send(
        self, guild: int | None, outgoing: OutgoingMessage, attempt: Callable[[OutgoingMessage], Awaitable[T]]
    ) -> T:
        if not outgoing.uploads:
            return await attempt(outgoing)
        why = "Discord has limited uploads in this server"
        if (self._limited.get(guild) or 0) <= self._clock():
            try:
                return await attempt(outgoing)
            except discord.HTTPException as error:
                if error.code == LIMITED_IN_SERVER:
                    self._limited[guild] = self._clock() + RETRY_AFTER
                elif error.code in TOO_LARGE:
                    why = "It is too large for Discord"
                else:
                    raise
        return await attempt(in_words(outgoing, why))


def in_words(outgoing: OutgoingMessage, why: str) -> OutgoingMessage:
    """The picture's alt text takes its place."""
    lines = []
    if outgoing.files:
        lines.append(f"⚠️ I could not attach the file. {why}.")
    if outgoing.picture:
        lines += outgoing.picture.alt, f"({why}, so there is no picture.)"
    embed = outgoing.embed.copy() if outgoing.embed else card(None, "")
    if (embed.image.url or "").startswith("attachment:"):
        embed.set_image(url=None)
    before = f"{embed.description}\n\n" if embed.description else ""
    if (room := markup.DESCRIPTION - markup.length(before)) > 10:
        embed.description = before + markup.fitted("\n".join(lines), (), room)
    return replace(outgoing, embed=embed, picture=None, files={})
