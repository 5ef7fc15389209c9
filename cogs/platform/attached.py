"""A file that somebody attached to a command, and its wait for Save."""

from collections.abc import Callable, Container
from typing import Any, NamedTuple, TypeVar

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from cogs.messages.buttons import button
from cogs.messages.outgoing import OutgoingMessage, Widget
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply
from db.stores.waiting_imports import WaitingImports
from engine.errors import Refusal
from formats import files
from formats.reading import refusal
from formats.sheet import Fault
from services.content.previews import ImportRequest

T = TypeVar("T")

REMEMBERED = 20
"""Previews that are kept in memory, for each importer. One can take megabytes."""


async def downloaded(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException as error:
        raise Refusal("Discord would not give me that file. Attach it again.") from error


async def to_import(file: discord.Attachment) -> bytes:
    """One that is too large for any importer is refused before it is fetched."""
    try:
        files.check_size(file.size)
    except Fault as fault:
        raise refusal(fault, file.filename) from fault
    return await downloaded(file)


class Upload(NamedTuple):
    token: int
    request: ImportRequest
    data: bytes


class Previews:
    """Uploads that wait while their owner reads a preview. Each outlasts a restart, until Save or Cancel."""

    def __init__(self, app: AppContext, kinds: Container[str], gone: str) -> None:
        """`kinds` are those of this importer's requests. `gone` is the advice for one that has lapsed."""
        self._app, self._kinds, self._gone = app, kinds, gone
        self.store = WaitingImports(app.database)
        self._read: LRUCache[tuple[int, ImportRequest], Any] = LRUCache(REMEMBERED)

    async def hold(self, reply: Reply, request: ImportRequest, data: bytes) -> Upload:
        await self.store.add(reply.id, *_whose(reply), request, data)
        return Upload(reply.id, request, data)

    async def held(self, reply: Reply, token: int) -> Upload:
        stored = await self.store.load(token, *_whose(reply))
        if stored is None or stored[0].kind not in self._kinds:
            raise Refusal(f"That import is no longer waiting. {self._gone}")
        return Upload(token, *stored)

    async def read(self, upload: Upload, reader: Callable[[bytes, Any], T], how: object, seconds: int) -> T:
        """What `reader` makes of it, in a worker. Turning a page does not read it again."""
        key = upload.token, replace(upload.request, replaces=())
        found: T = self._read.get(key) or await self._app.workers.run(
            reader, upload.data, how, seconds=seconds
        )
        self._read[key] = found
        return found


def cancel_button(token: int) -> Widget:
    return button("Cancel", "import_cancel", token)


async def cancel(reply: Reply, token: int) -> None:
    store = WaitingImports(reply.app.database)
    if await store.load(token, *_whose(reply)) is None:
        raise Refusal("That import is no longer waiting.")
    await store.drop(token)
    await reply.show(OutgoingMessage("Cancelled. Nothing was saved."))


def _whose(reply: Reply) -> tuple[int, int, float]:
    return reply.place.guild or 0, reply.person.id, reply.app.host.clock()
