"""The buttons that correct or remove a post, a chapter or a note."""

import hmac

import discord
from msgspec.structs import replace

from campaign.commands.reader import TableReader
from campaign.journal import notes, speech, writing
from cogs.campaign.journal.base import HINT, JournalCog, handing_back, left_as_it_was, retry, text_box
from cogs.campaign.journal.messages import message_for, require_fit
from cogs.messages.buttons import button
from cogs.messages.forms import Box, Form
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from engine.errors import Refusal
from engine.hosting.journal import Key, Passage

TITLE = Box("title", "Title", notes.LONGEST_TITLE)


def _sealed(table: TableReader, passage: Passage, message: int) -> str:
    """A message's id, which no forged button can change to that of another message."""
    signed = f"message {message} shows {passage.revision}.{passage.part}".encode()
    return f"{message}.{hmac.digest(table.session.seed.encode(), signed, 'sha256').hex()[:10]}"


def _shown_in(reply: Reply, table: TableReader, passage: Passage) -> str:
    """The public message whose button was pressed, or 0."""
    return _sealed(table, passage, 0 if reply.clicked_in_private else reply.pressed or 0)


def _unsealed(table: TableReader, passage: Passage, shown: str) -> int:
    message = shown.partition(".")[0]
    if not (message.isdecimal() and shown == _sealed(table, passage, int(message))):
        raise Refusal("I do not know that button, so nothing was changed.")
    return int(message)


def _form(table: TableReader, passage: Passage, shown: str) -> Form:
    if passage.kind == "chapter":
        title, boxes = "Rename the chapter", [TITLE]
    elif passage.kind == "note":
        title, boxes = "Edit the note", [TITLE, text_box(HINT, required=not passage.pictured)]
    else:
        title, boxes = "Correct the post", [text_box("Rolls stay as they fell." if passage.rolls else HINT)]
    return Form.of(title, boxes, "journal_edited", table.session.id, *passage.key, shown)


def _revised(passage: Passage, values: list[str]) -> Passage:
    if passage.kind == "chapter":
        return replace(passage, title=notes.title(values[0]))
    if passage.kind == "note":
        blank = passage.pictured and not values[1].strip()
        text = writing.Text("", "") if blank else require_fit(writing.without_dice(values[1]))
        return replace(text.put_in(passage), title=notes.title(values[0]))
    return require_fit(writing.corrected(passage, values[0])).put_in(passage)


class Correcting(JournalCog):
    click_journal_retry = staticmethod(retry)

    async def _own(
        self, reply: Reply, session: int, key: Key, *, or_gm: bool = False
    ) -> tuple[TableReader, Passage]:
        table = await self.clicked(reply, session)
        return table, speech.require_author(table, await self.passage(reply, table, key), or_gm=or_gm)

    async def click_journal_edit(self, reply: Reply, session: int, revision: int, part: int) -> None:
        table, passage = await self._own(reply, session, Key(revision, part))
        form = _form(table, passage, _shown_in(reply, table, passage))
        values = {"title": table.text(passage.title), "text": passage.typed or table.text(passage.text)}
        await reply.ask(form.filled(*(values[box.id] for box in form.boxes)))

    async def click_journal_edited(
        self, reply: Reply, session: int, revision: int, part: int, shown: str
    ) -> None:
        table, passage = await self._own(reply, session, Key(revision, part))
        form, message = _form(table, passage, shown), _unsealed(table, passage, shown)
        async with handing_back(reply, form, values := reply.typed(len(form.boxes))):
            passage = replace(_revised(passage, values), edited=True)
            posted = await self.shown(reply, table, passage, message)
            done = await self.submit(reply, table, speech.change, passage, posted)
            if not message:
                outgoing = await message_for(self.journal, done.table, passage)
                outgoing.content = outgoing.content or left_as_it_was(passage, posted)
                await reply.show(outgoing)
            elif reply.clicked_in_private:
                await reply.show(OutgoingMessage("Corrected."))

    async def click_journal_remove(self, reply: Reply, session: int, revision: int, part: int) -> None:
        table, passage = await self._own(reply, session, Key(revision, part), or_gm=True)
        what = passage.kind if passage.kind in ("chapter", "note") else "post"
        stays = (
            " Its rolls stay."
            if passage.rolls
            else " Its story joins the chapter before." * (what == "chapter")
        )
        which, danger = (
            (session, revision, part, _shown_in(reply, table, passage)),
            discord.ButtonStyle.danger,
        )
        row = [button(f"Remove the {what}", "journal_removed", *which, style=danger)]
        await reply.send(OutgoingMessage(f"Remove this {what} for good?{stays}", rows=[row]))

    async def click_journal_removed(
        self, reply: Reply, session: int, revision: int, part: int, shown: str
    ) -> None:
        table, passage = await self._own(reply, session, Key(revision, part), or_gm=True)
        posted = await self.shown(reply, table, passage, _unsealed(table, passage, shown))
        await self.submit(reply, table, speech.remove, passage, posted)
        await reply.show(OutgoingMessage(f"Removed. {left_as_it_was(passage, posted)}".strip()))
