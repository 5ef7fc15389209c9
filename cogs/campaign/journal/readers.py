"""Changing who a note is for."""

from campaign.commands.reader import TableReader
from campaign.journal import notes
from cogs.campaign.journal.base import JournalCog, left_as_it_was
from cogs.campaign.journal.messages import message_for
from cogs.campaign.menus import Option, chosen, menus
from cogs.messages import markup
from cogs.messages.outgoing import OutgoingMessage
from cogs.platform.reply import Reply
from cogs.platform.visibility import unseeing
from engine.errors import Refusal, Stale
from engine.hosting.journal import Key, Passage
from engine.prose import listing, who
from services.sessions.journal_log import TOPICS, audience_of

_GROUPS = {"Everybody": notes.EVERYBODY, "The GMs": notes.GMS, "Only me": notes.ONLY_ME}
"""The menu's first values. The seats follow them."""


def in_words(readers: notes.Readers) -> str:
    return audience_of(Passage(kind="note", only=readers.seats, gms=readers.gms))


async def require_in_reach(reply: Reply, table: TableReader, topic: str, to: notes.Readers) -> None:
    """A handout is announced in this channel, so its readers must be able to see that."""
    named = [seat for seat in to.seats or () if topic == "handout" and seat < len(table.session.seats)]
    if shut := sorted(await unseeing(reply, table.session, named)):
        raise Refusal(
            table.spelt_out(f"{listing(map(who, shut))} cannot see this channel. Hand it out in another.")
        )


async def readdress(
    cog: JournalCog, reply: Reply, table: TableReader, note: Passage, to: notes.Readers, topic: str
) -> None:
    await require_in_reach(reply, table, topic, to)
    shown = await cog.shown(reply, table, note)
    done = await cog.submit(reply, table, notes.readdress, note, to, topic, shown)
    message = await message_for(cog.journal, done.table, await cog.passage(reply, done.table, note.key))
    news = f"This was for {audience_of(note)}, and is now for {in_words(to)}."
    message.content = markup.fitted(
        f"{news} {left_as_it_was(note, shown)}".strip(), table.session.names, markup.CONTENT
    )
    await reply.show(message)


class NoteReaders(JournalCog):
    async def _note(self, reply: Reply, session: int, key: Key) -> tuple[TableReader, Passage]:
        table = await self.clicked(reply, session)
        if (note := await self.passage(reply, table, key)).kind != "note":
            raise Stale("That is no longer in the journal.")
        notes.require_right_to_address(table, note)
        return table, note

    async def click_note_readers(self, reply: Reply, session: int, revision: int, part: int) -> None:
        table, note = await self._note(reply, session, Key(revision, part))
        names = dict(enumerate(_GROUPS))
        names |= {len(_GROUPS) + seat: name for seat, name in table.players().items() if seat != note.author}
        options, ids = [Option(name, n) for n, name in names.items()], (session, revision, part)
        rows = menus(table, "Who is it for?", options, "note_picked", *ids, most=notes.MOST_READERS, rows=1)
        text = f"{note.title} is for {audience_of(note)}. The GMs can read whatever is for other players."
        await reply.show(OutgoingMessage(markup.markdown(text, table.session.names), rows=rows))

    async def click_note_picked(
        self, reply: Reply, session: int, revision: int, part: int, first: int
    ) -> None:
        table, note = await self._note(reply, session, Key(revision, part))
        picked, groups = chosen(reply, first), list(_GROUPS.values())
        alone = [groups[n] for n in picked if n < len(groups) and groups[n] != notes.GMS]
        if alone and len(picked) > 1:
            raise Refusal("Everybody and Only me each stand alone. Choose one of them, or else some players.")
        to = (
            alone[0]
            if alone
            else notes.Readers(tuple(sorted(n - len(groups) for n in picked if n >= len(groups))))
        )
        await readdress(self, reply, table, note, to, note.topic)

    async def click_note_for(
        self, reply: Reply, session: int, revision: int, part: int, topic: str, to: str
    ) -> None:
        table, note = await self._note(reply, session, Key(revision, part))
        await readdress(self, reply, table, note, notes.Readers.read(to), topic if topic in TOPICS else "")
