"""An import from start to end: the file or the form, what was read, the user's corrections, and Save."""

from typing import Any, NamedTuple

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from cogs.library import preview_message as messages
from cogs.library import sharing
from cogs.library.entries import ANY, LibraryEntries, contents_of
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.attached import to_import
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply
from db.stores.waiting_imports import WaitingImports
from engine.errors import Refusal
from services.content.library import Review
from services.content.previews import Preview, Request, preview

SECONDS = 20
"""Of processor time, to read one file."""
REMEMBERED = 20
"""Previews that need not be read again when a page is turned. Each can take megabytes."""


class Waiting(NamedTuple):
    token: int
    guild: int
    request: Request
    data: bytes


class Imports:
    def __init__(self, app: AppContext, entries: LibraryEntries) -> None:
        self._app = app
        self._entries = entries
        self._store = WaitingImports(app.database)
        self._previews: LRUCache[tuple[int, Request], Preview] = LRUCache(REMEMBERED)

    async def begin(self, reply: Reply, noun: str, file: discord.Attachment | None, name: str) -> None:
        guild = await self._importer(reply)
        if file is None:
            await reply.ask(messages.paste_form(noun, name))
            return
        data = await to_import(file)
        await self._open(reply, Waiting(reply.id, guild, Request(file.filename, name, _kind(noun)), data))

    async def take_text(self, reply: Reply, noun: str) -> None:
        name, text = [*reply.typed(), "", ""][:2]
        request, data = Request("", name, _kind(noun)), text.encode(errors="replace")
        await self._open(reply, Waiting(reply.id, await self._importer(reply), request, data))

    async def edit(self, reply: Reply, token: int) -> None:
        _, _, request, data = await self._own(reply, token)
        await reply.ask(messages.paste_form(request.kind or ANY, request.name, data.decode(errors="replace")))

    async def turn_page(self, reply: Reply, token: int, page: int) -> None:
        await self._show(reply, await self._own(reply, token), page)

    async def choose_kind(self, reply: Reply, token: int, noun: str) -> None:
        await self._change(reply, token, kind=_kind(noun), part=None, names_from="")

    async def choose_part(self, reply: Reply, token: int, part: int) -> None:
        await self._change(reply, token, part=part, everything=False, names_from="")

    async def choose_all(self, reply: Reply, token: int) -> None:
        await self._change(reply, token, everything=True)

    async def choose_names(self, reply: Reply, token: int, column: int) -> None:
        columns = (await self._read(await self._own(reply, token))).name_columns
        await self._change(reply, token, names_from="".join(columns[column : column + 1]))

    async def ask_name(self, reply: Reply, token: int) -> None:
        await reply.ask(messages.name_form(token, (await self._own(reply, token)).request))

    async def take_name(self, reply: Reply, token: int) -> None:
        found = await self._read(await self._own(reply, token))
        await self._change(reply, token, name="".join(reply.typed()[:1]), part=found.part, renamed=True)

    async def save(self, reply: Reply, token: int) -> None:
        waiting = await self._own(reply, token)
        found, library = await self._read(waiting), self._app.library.as_seen_by(reply.person)
        if found.refusal:
            raise Refusal(f"There is nothing to save. {found.refusal}")
        if not await library.save_all(waiting.guild, found.contents, waiting.request.replaces, batch=token):
            # Somebody has taken a name since the preview, and nobody has agreed to replace theirs.
            await self._show(reply, waiting, lead="⚠️ Another of that name has just been saved.")
            return
        await self._store.drop(token)
        shareable = await library.shareable(waiting.guild, token)
        await reply.show(sharing.with_button(messages.saved(found), shareable, token))

    async def cancel(self, reply: Reply, token: int) -> None:
        await self._own(reply, token)
        await self._store.drop(token)
        await reply.show(OutgoingMessage("Cancelled. Nothing was saved."))

    async def _importer(self, reply: Reply) -> int:
        await self._app.access.require_keeper(reply, to="import")
        return await self._entries.keeper(reply)

    async def _open(self, reply: Reply, waiting: Waiting) -> None:
        token, guild, request, data = waiting
        await self._store.add(token, guild, reply.person.id, self._app.host.clock(), request, data)
        await self._show(reply, waiting)

    async def _own(self, reply: Reply, token: int) -> Waiting:
        guild = await self._importer(reply)
        stored = await self._store.load(token, guild, reply.person.id, self._app.host.clock())
        if stored is None:
            raise Refusal("That import is no longer waiting. If it is not in the library, import it again.")
        return Waiting(token, guild, *stored)

    async def _change(self, reply: Reply, token: int, **changes: Any) -> None:
        waiting = await self._own(reply, token)
        changed = waiting._replace(request=replace(waiting.request, **changes))
        # Save must never act on a choice that could not be shown.
        await self._read(changed)
        await self._store.change(token, changed.request)
        await self._show(reply, changed)

    async def _read(self, waiting: Waiting) -> Preview:
        key = waiting.token, replace(waiting.request, replaces=())
        found = self._previews.get(key) or await self._app.workers.run(
            preview, waiting.data, key[1], seconds=SECONDS
        )
        self._previews[key] = found
        return found

    async def _show(self, reply: Reply, waiting: Waiting, page: int = 0, lead: str = "") -> None:
        found, request = await self._read(waiting), waiting.request
        review: Review | Refusal = Refusal(found.refusal)
        if found.contents:
            try:
                review = await self._app.library.as_seen_by(reply.person).review(
                    waiting.guild, found.contents
                )
            except Refusal as refused:
                review = refused
        if isinstance(review, Review) and tuple(review.replaced) != request.replaces:
            await self._store.change(waiting.token, replace(request, replaces=tuple(review.replaced)))
        await reply.show(messages.preview_message(waiting.token, request, found, review, page, lead))


def _kind(noun: str) -> str:
    return "" if noun == ANY else contents_of(noun)[0].kind
