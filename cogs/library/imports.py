"""An import from start to end: the file or the form, what was read, the user's corrections, and Save."""

from typing import Any

import discord
from msgspec.structs import replace

from cogs.library import preview_message as messages
from cogs.library import sharing
from cogs.library.entries import ANY, LibraryEntries, contents_of
from cogs.platform.attached import Previews, Upload, to_import
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply
from engine.errors import Refusal
from services.content.kinds import library_kinds
from services.content.library import Review
from services.content.previews import ImportRequest, Preview, preview

SECONDS = 20
"""Of processor time, to read one file."""


class Imports:
    def __init__(self, app: AppContext, entries: LibraryEntries) -> None:
        self._app = app
        self._entries = entries
        gone = "If it is not in the library, import it again."
        self._previews = Previews(app, {"", *(kind.content.kind for kind in library_kinds().values())}, gone)

    async def begin(self, reply: Reply, noun: str, file: discord.Attachment | None, name: str) -> None:
        await self._importer(reply)
        if file is None:
            await reply.ask(messages.paste_form(noun, name))
            return
        request = ImportRequest(file.filename, name, _kind(noun))
        await self._show(reply, await self._previews.hold(reply, request, await to_import(file)))

    async def click_import_pasted(self, reply: Reply, noun: str) -> None:
        name, text = reply.typed(2)
        request, data = ImportRequest("", name, _kind(noun)), text.encode(errors="replace")
        await self._importer(reply)
        await self._show(reply, await self._previews.hold(reply, request, data))

    async def click_import_edit(self, reply: Reply, token: int) -> None:
        _, request, data = await self._own(reply, token)
        await reply.ask(messages.paste_form(request.kind or ANY, request.name, data.decode(errors="replace")))

    async def click_import_page(self, reply: Reply, token: int, page: int) -> None:
        await self._show(reply, await self._own(reply, token), page)

    async def click_import_kind(self, reply: Reply, token: int, noun: str) -> None:
        await self._change(reply, token, kind=_kind(noun), part=None, names_from="")

    async def click_import_part(self, reply: Reply, token: int, part: int) -> None:
        await self._change(reply, token, part=part, everything=False, names_from="")

    async def click_import_all(self, reply: Reply, token: int) -> None:
        await self._change(reply, token, everything=True)

    async def click_import_names(self, reply: Reply, token: int, column: int) -> None:
        columns = (await self._read(await self._own(reply, token))).name_columns
        await self._change(reply, token, names_from="".join(columns[column : column + 1]))

    async def click_import_rename(self, reply: Reply, token: int) -> None:
        await reply.ask(messages.name_form(token, (await self._own(reply, token)).request))

    async def click_import_renamed(self, reply: Reply, token: int) -> None:
        waiting, [name] = await self._own(reply, token), reply.typed()
        found = await self._read(waiting)
        await self._change(reply, token, name=waiting.request.new_name(name), part=found.part, renamed=True)

    async def click_import_save(self, reply: Reply, token: int) -> None:
        waiting = await self._own(reply, token)
        found, library = await self._read(waiting), self._app.library.as_seen_by(reply.person)
        if found.refusal:
            raise Refusal(f"There is nothing to save. {found.refusal}")
        if not await library.save_all(
            reply.place.guild or 0, found.contents, waiting.request.replaces, batch=token
        ):
            # Somebody has taken a name since the preview, and nobody has agreed to replace theirs.
            await self._show(reply, waiting, lead="⚠️ Another of that name has just been saved.")
            return
        await self._previews.store.drop(token)
        shareable = await library.shareable(reply.place.guild or 0, token)
        await reply.show(sharing.with_button(messages.saved(found), shareable, token))

    async def _importer(self, reply: Reply) -> None:
        await self._app.access.require_keeper(reply, to="import")
        await self._entries.keeper(reply)

    async def _own(self, reply: Reply, token: int) -> Upload:
        await self._importer(reply)
        return await self._previews.held(reply, token)

    async def _change(self, reply: Reply, token: int, **changes: Any) -> None:
        waiting = await self._own(reply, token)
        changed = waiting._replace(request=replace(waiting.request, **changes))
        # Save must never act on a choice that could not be shown.
        await self._read(changed)
        await self._previews.store.change(token, changed.request)
        await self._show(reply, changed)

    async def _read(self, waiting: Upload) -> Preview:
        return await self._previews.read(waiting, preview, waiting.request, SECONDS)

    async def _show(self, reply: Reply, waiting: Upload, page: int = 0, lead: str = "") -> None:
        found, request = await self._read(waiting), waiting.request
        review: Review | Refusal = Refusal(found.refusal)
        if found.contents:
            try:
                review = await self._app.library.as_seen_by(reply.person).review(
                    reply.place.guild or 0, found.contents
                )
            except Refusal as refused:
                review = refused
        if isinstance(review, Review) and tuple(review.replaced) != request.replaces:
            await self._previews.store.change(
                waiting.token, replace(request, replaces=tuple(review.replaced))
            )
        await reply.show(messages.preview_message(waiting.token, request, found, review, page, lead))


def _kind(noun: str) -> str:
    return "" if noun == ANY else contents_of(noun)[0].kind
