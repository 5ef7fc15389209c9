"""What the journal's cogs share: forms that lose nothing, and finding a passage that a button names."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from cachetools import LRUCache

from campaign.commands.reader import TableReader
from campaign.journal import pictures
from campaign.journal.speech import Shown
from campaign.journal.writing import LONGEST_POST
from cogs.campaign.base import TableCog
from cogs.campaign.journal.messages import is_posted
from cogs.messages import markup
from cogs.messages.buttons import button, custom_id
from cogs.messages.forms import Box, Form
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.attached import downloaded
from cogs.platform.cog import AppContext
from cogs.platform.reply import Reply, explain, ways_on
from cogs.platform.visibility import reader_of
from engine.errors import Refusal, Repeated, Stale, StoreError
from engine.hosting.journal import Key, Passage
from services.sessions.emphasis import tidied

HINT = "**Bold**, *italics* and paragraphs work."
DICE_HINT = f"{HINT} [[1d20+5]] is rolled in place."


def text_box(hint: str, *, required: bool = True) -> Box:
    return Box("text", "Text", LONGEST_POST, hint, required)


_refused: LRUCache[int, tuple[int, Form, list[str]]] = LRUCache(500)
"""By interaction: whose writing was refused, in which form, and what it was."""


@asynccontextmanager
async def handing_back(reply: Reply, form: Form | None, values: list[str]) -> AsyncIterator[None]:
    """Discord throws away what was typed, so a refusal gives it back, with a button that opens it again.

    There is no `form` while it is not known whom the words are for.
    """
    try:
        yield
    except (Refusal, StoreError) as error:
        if reply.app.host.has_counted(reply.id) or isinstance(error, Repeated):
            raise
        rows = ways_on(error)
        if form:
            _refused[reply.id] = (reply.person.id, form, values)
            rows.append([button("Try again", "journal_retry", reply.id, style=discord.ButtonStyle.primary)])
        elif not values[-1]:
            raise
        words = markup.fitted(tidied(values[-1]), (), markup.DESCRIPTION)
        why = markup.fitted(explain(error), (), markup.CONTENT)
        await reply.send(OutgoingMessage(why, card(None, words) if words else None, rows))


async def retry(reply: Reply, interaction: int) -> None:
    if (kept := _refused.get(interaction)) is None or kept[0] != reply.person.id:
        raise Refusal(
            "I no longer have that text. Copy it from the message above, and use the command again."
        )
    await reply.ask(kept[1].filled(*kept[2]))


def left_as_it_was(passage: Passage, shown: Shown | None) -> str:
    lost = is_posted(passage) and not (shown or passage.origin)
    return "I could not find its message in the channel, so a moderator must delete that." * lost


class JournalCog(TableCog):
    def __init__(self, app: AppContext) -> None:
        super().__init__(app)
        self.journal = app.host.store.journal

    async def passage(self, reply: Reply, table: TableReader, key: Key) -> Passage:
        found = await self.journal.get(table.session.id, key)
        if (
            found is None
            or found.kind in ("event", "roll", "portrait")
            or (found.removed and not found.rolls)
        ):
            raise Stale("That is no longer in the journal.")
        if not (await reader_of(reply, table.session, [found.channel])).may_read(found):
            raise Refusal("That is not for your eyes.")
        return found

    async def shown(
        self, reply: Reply, table: TableReader, passage: Passage, pressed: int = 0
    ) -> Shown | None:
        """The message that shows it whole. `pressed` is that message, if its own button led here."""
        session = table.session
        if pressed:
            return Shown(reply.channel, pressed)
        if known := (await self.host.store.load_post(session.id)).handouts.get(str(passage.key)):
            return Shown(*known)
        if not is_posted(passage) or passage.origin:
            return None
        for entry in await self.host.store.entries(session.id, passage.revision, passage.revision):
            channel, edit = entry.channel or 0, custom_id("journal_edit", session.id, *passage.key)
            if message := await self.app.posting.find(session, channel, passage.at, edit):
                return Shown(channel, message)
        return None

    async def picture(self, table: TableReader, file: discord.Attachment | None, side: int) -> bytes:
        if file is None:
            return b""
        if file.size > pictures.LARGEST_UPLOAD:
            raise Refusal(f"A picture can be {pictures.LARGEST_UPLOAD >> 20} MiB at most.")
        shrunk = await self.app.workers.run(pictures.shrunk, await downloaded(file), side, seconds=15)
        await pictures.require_room(self.journal, table.session.id, len(shrunk))
        return shrunk
