"""`/journal note` and `/journal chapter`."""

from typing import Literal

import discord
from discord import app_commands
from msgspec.structs import replace

from campaign.commands.reader import TableReader
from campaign.journal import notes, pictures, speech, writing
from campaign.journal.indexing import catch_up
from cogs.campaign.base import find_table
from cogs.campaign.journal.base import HINT, JournalCog, handing_back, text_box
from cogs.campaign.journal.messages import message_for, require_fit
from cogs.campaign.journal.readers import in_words, readdress, require_in_reach
from cogs.campaign.menus import Option, menus
from cogs.campaign.panels import MAIN, boxed
from cogs.campaign.suggesting import Typed, offer, several_of
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.forms import Box, Form
from cogs.messages.outgoing import OutgoingMessage, Widget, card
from cogs.platform.cog import Choices
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import is_aside
from engine.errors import Refusal
from engine.hosting.journal import Key, Passage
from engine.prose import count, plain, shorten
from services.sessions.journal_log import TOPICS, audience_of, heading, reader_for, title_of

Title = app_commands.Range[str, 1, notes.LONGEST_TITLE]
Words = app_commands.Range[str, 1, writing.LONGEST_POST]

PAGE = 20


def menu_of(table: TableReader, passages: list[Passage], placeholder: str) -> list[Widget]:
    """Opens one of them."""
    options = [Option(title_of(p), f"{p.revision}:{p.part}", p.text.partition("\n")[0]) for p in passages]
    return menus(table, placeholder, options, "journal_open", table.session.id)[0]


def _listed(table: TableReader, what: str, passages: list[Passage], page: int) -> OutgoingMessage:
    """`what` is 'chapters', 'notes' or one of their topics."""
    names, pages = table.session.names, -(-len(passages) // PAGE)
    page %= pages
    shown, lines = passages[page * PAGE :][:PAGE], []
    for number, each in enumerate(shown, page * PAGE + 1):
        if each.kind == "chapter":
            lines.append(f"📖 {number}. {markup.fitted(title_of(each), names, 160)} · <t:{each.at:.0f}:D>")
        else:
            lock = "" if each.only is None else f" 🔒 {audience_of(each)}"
            lines.append(markup.fitted(heading(each) + lock, names, 200))
    rows = [menu_of(table, shown, "Open one")]
    if pages > 1:
        rows.append(
            [button(f"More ({page + 1} of {pages})", "journal_list", table.session.id, page + 1, what)]
        )
    return OutgoingMessage(
        embed=card("Chapters" if what == "chapters" else "Notes", "\n".join(lines)), rows=rows
    )


def _form(table: TableReader, topic: str, to: notes.Readers) -> Form:
    boxes = [Box("title", "Title", notes.LONGEST_TITLE, f"For {table.text(in_words(to))}."), text_box(HINT)]
    return Form.of(f"New {topic}", boxes, "journal_noted", table.session.id, topic, to.token)


def _which_is_meant(
    table: TableReader, old: Passage, topic: str | None, to: notes.Readers | None
) -> OutgoingMessage:
    """A title alone never shows a note to more people."""
    ids, readers = (table.session.id, *old.key), to or notes.Readers.of(old)
    change = f"Make it for {table.text(in_words(readers))}" if to else f"Make it a {topic}"
    row = [
        button("Write a new one", "note_new", *ids, topic or "note", readers.token, style=MAIN),
        button(
            markup.label(change, (), markup.BUTTON_LABEL), "note_for", *ids, topic or old.topic, readers.token
        ),
    ]
    lines = [f"You have this already, for {audience_of(old)}. Nothing has been changed.", heading(old)]
    return OutgoingMessage(embed=boxed(table, None, [*lines, shorten(table.text(old.text), 200)]), rows=[row])


class Notes(JournalCog):
    async def _notes(self, table: TableReader) -> tuple[list[Passage], list[Passage]]:
        """All of them, and those that the person may read."""
        await catch_up(self.host, table.session.id)
        known = await notes.all_notes(self.journal, table.session.id)
        return known, notes.readable(known, reader_for(table.session, table.view.seat))

    async def click_journal_list(self, reply: Reply, table: TableReader, page: int, what: str) -> None:
        await reply.show(await self._list(table, what, page))

    async def _list(self, table: TableReader, what: str, page: int = 0) -> OutgoingMessage:
        _, found = await self._notes(table)
        if what == "chapters":
            found = await notes.chapters(self.journal, table.session.id)
            if not found:
                raise Refusal(
                    "There are no chapters yet. The GM begins one by giving /journal chapter a title."
                )
            return _listed(table, what, found, page)
        if not (found := [note for note in found if what not in TOPICS or note.topic == what]):
            raise Refusal("There are no such notes for you yet. To write one, give /journal note a title.")
        return _listed(table, what if what in TOPICS else "notes", found, page)

    @slash(
        "journal chapter",
        "Begin a chapter of the story, or list them",
        title="For the GM: what the new chapter is called",
        harmless="title",
    )
    async def chapter(self, reply: Reply, title: Title | None = None) -> None:
        if title is None:
            await reply.send(await self._list(await self.table_or_last(reply), "chapters"))
            return
        table = await self.table_here(reply, gm=True)
        if await is_aside(reply, table.session):
            raise Refusal(
                "Everybody at the table reads a chapter's title, but not everybody can see this channel."
                " Begin it in the table's own."
            )
        so_far = len(await notes.chapters(self.journal, table.session.id))
        await self.submit(reply, table, notes.begin_chapter, title, so_far)

    @slash(
        "journal note",
        "Write or read a note or a handout, or list them",
        title="A note to open, or a new one's title",
        kind="What it is about. A handout is posted to its readers",
        to=(
            "Who can read it: everybody, me alone, GMs, or players with commas between, and then GMs too",
            several_of(notes.audiences),
        ),
        text="Leave out for a form. It is added to your note of that title, if that has the same readers",
        picture="A map, a face or a letter",
    )
    async def note(
        self,
        reply: Reply,
        title: Title | None = None,
        kind: Literal["person", "place", "quest", "handout"] | None = None,
        to: Typed | None = None,
        text: Words | None = None,
        picture: discord.Attachment | None = None,
    ) -> None:
        async with handing_back(reply, None, [text or ""]):
            reading = not (to or text or picture or (kind and title))
            table = await (self.table_or_last(reply) if reading else self.table_here(reply))
            if title is None and reading:
                await reply.send(await self._list(table, kind or "notes"))
                return
            same = notes.called((await self._notes(table))[1], title or "")
            own = [each for each in same if speech.is_own(table, each)]
            if same and reading:
                await self._open(reply, table, same)
                return
            readers = None if to is None else notes.readers(table, to)
            form = _form(table, kind or "note", readers or notes.EVERYBODY)
            if text or picture:
                if old := notes.continued(own, kind, readers):
                    async with handing_back(reply, form, [title or "", text or ""]):
                        await self._continue(reply, table, old, text, picture)
                else:
                    to_whom = readers or await self._unless_named(reply, table, same)
                    data = await self.picture(table, picture, pictures.HANDOUT)
                    await self._add(reply, table, kind or "", to_whom, title or "", text or "", data)
            elif len(own) != 1:
                to_whom = readers or await self._unless_named(reply, table, same)
                await reply.ask(_form(table, kind or "note", to_whom).filled(title or ""))
            elif readers and readers.seats == () and own[0].is_shared and not kind:
                await readdress(self, reply, table, own[0], readers, own[0].topic)
            else:
                await reply.send(_which_is_meant(table, own[0], kind, readers))

    async def _unless_named(
        self, reply: Reply, table: TableReader, namesakes: list[Passage]
    ) -> notes.Readers:
        if await is_aside(reply, table.session):
            raise Refusal(
                "Not everybody can see this channel, but a note is read from anywhere at the table."
                " Say who it is for, with the option to."
            )
        return notes.unless_named(table, namesakes)

    async def click_note_new(
        self, reply: Reply, table: TableReader, revision: int, part: int, topic: str, to: str
    ) -> None:
        """A new note with the title of one that is there."""
        namesake = await self.passage(reply, table, Key(revision, part))
        form = _form(table, topic if topic in TOPICS else "note", notes.Readers.read(to))
        await reply.ask(form.filled(table.text(namesake.title)))

    async def _open(self, reply: Reply, table: TableReader, same: list[Passage]) -> None:
        if len(same) > 1:
            message = _listed(table, "notes", same[:PAGE], 0)
            message.content = f"{count(len(same), 'note')} have that title."
        else:
            message = await message_for(self.journal, table, same[0])
            if not (speech.is_own(table, same[0]) or table.view.me.gm):
                message.rows = []
        await reply.send(message)

    async def click_journal_noted(self, reply: Reply, table: TableReader, topic: str, seats: str) -> None:
        to = notes.Readers.read(seats)
        topic = topic if topic in TOPICS else ""
        title, typed = reply.typed(2)
        await self._add(reply, table, topic, to, title, typed, b"")

    async def _add(
        self,
        reply: Reply,
        table: TableReader,
        topic: str,
        to: notes.Readers,
        title: str,
        typed: str,
        picture: bytes,
    ) -> None:
        async with handing_back(reply, _form(table, topic or "note", to), [title, typed]):
            await require_in_reach(reply, table, topic, to)
            note = Passage(
                kind="note", topic=topic, title=notes.title(title), picture=picture, pictured=bool(picture)
            )
            if typed or not picture:
                note = require_fit(writing.without_dice(typed)).put_in(note)
            done = await self.submit(reply, table, notes.add, note, to, (await self._notes(table))[0])
            saved = await self.journal.get(table.session.id, Key(done.entry.revision))
            if saved and not (reply.told_channel and saved.only is None):
                await reply.show(await message_for(self.journal, done.table, saved))

    async def _continue(
        self,
        reply: Reply,
        table: TableReader,
        note: Passage,
        more: str | None,
        picture: discord.Attachment | None,
    ) -> None:
        if more:
            note = require_fit(writing.without_dice(f"{note.typed or note.text}\n\n{more}")).put_in(note)
        if data := await self.picture(table, picture, pictures.HANDOUT):
            note = replace(note, picture=data, pictured=True)
        done = await self.submit(reply, table, speech.change, note, await self.shown(reply, table, note))
        message = await message_for(self.journal, done.table, note)
        message.content = "I have added that to your note." if more else "Your note has that picture now."
        await reply.send(message)

    @note.autocomplete("title")
    async def _titles(self, interaction: discord.Interaction, typed: str) -> Choices:
        if (table := await find_table(interaction)) is None:
            return []
        known = await notes.all_notes(self.journal, table.session.id)
        titles = [
            plain(note.title) for note in notes.readable(known, reader_for(table.session, table.view.seat))
        ]
        return offer(titles, typed)
