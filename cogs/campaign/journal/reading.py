"""`/journal recap` and `/journal search`."""

import asyncio
from zoneinfo import ZoneInfo

import discord

from campaign.commands.reader import TableReader
from campaign.journal import notes, telling
from campaign.journal.indexing import catch_up
from campaign.journal.recap import MOST_PASSAGES, recap
from campaign.journal.since import BEGINNING, Start, chapter_names, start_of
from cogs.campaign.journal.base import JournalCog
from cogs.campaign.journal.notes import menu_of
from cogs.campaign.suggesting import Typed, offer
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.forms import form
from cogs.messages.outgoing import OutgoingMessage, card
from cogs.platform.cog import Choices
from cogs.platform.reply import Reply
from cogs.platform.slash import slash
from cogs.platform.visibility import reader_of
from engine.errors import Refusal, Stale
from engine.hosting.journal import Key, Passage, words_in
from engine.prose import aside, code, listing, one_line

RECAP_ROOM = 3000
"""Characters of a recap's message, which is about three screens of a phone."""
RESULTS = 8
LONGEST_SEARCH = 60
"""Its button carries the words."""


def _ending(table: TableReader, passages: list[Passage], scenes: dict[int, str]) -> str:
    """As many of the latest passages as the message holds."""
    names, shown, room = table.session.names, list[str](), RECAP_ROOM
    for lines in telling.latest_first(passages, scenes):
        text = markup.fitted("\n".join(lines), names, RECAP_ROOM - 1)
        if (room := room - markup.length(text) - 1) < 0:
            return "\n".join([markup.markdown(aside("… The file has what came before.")), *reversed(shown)])
        shown.append(text)
    return "\n".join(reversed(shown))


class Recaps(JournalCog):
    async def click_journal_recap(self, reply: Reply, table: TableReader) -> None:
        zone = ZoneInfo((await self.person(reply)).hours.zone)
        await catch_up(self.host, table.session.id)
        await self._recap(reply, table, BEGINNING, zone, None)

    async def click_journal_search(self, reply: Reply, session: int) -> None:
        await reply.ask(form("Search", "Words", "marta inn", "journal_searched", session))

    async def click_journal_searched(self, reply: Reply, table: TableReader) -> None:
        await self._search(reply, table, 0, reply.typed()[0])

    @slash(
        "journal recap",
        "Read the story so far, and get it as a file",
        since="A chapter, a date, 3 days, or start. By default, the present chapter",
    )
    async def recap(self, reply: Reply, since: Typed | None = None) -> None:
        table, zone = await self.table_or_last(reply), ZoneInfo((await self.person(reply)).hours.zone)
        await catch_up(self.host, table.session.id)
        chapters = await notes.chapters(self.journal, table.session.id)
        start = start_of(since, chapters, self.host.clock(), zone)
        await self._recap(reply, table, start, zone, None)

    async def click_journal_earlier(
        self, reply: Reply, table: TableReader, since: int, revision: int, part: int
    ) -> None:
        """`since` is in milliseconds."""
        zone = ZoneInfo((await self.person(reply)).hours.zone)
        await catch_up(self.host, table.session.id)
        if (before := await self.journal.get(table.session.id, Key(revision, part))) is None:
            raise Stale("The story has changed there. Use /journal recap again.")
        await self._recap(reply, table, Start((since / 1000, 0, 0), ""), zone, before)

    async def _recap(
        self, reply: Reply, table: TableReader, start: Start, zone: ZoneInfo, before: Passage | None
    ) -> None:
        session, names = table.session, table.session.names
        passages, cut_at = await recap(
            self.journal, table.snapshot, await reader_of(reply, session), start.place, before
        )
        title = f"The story since {start.said}" if start.said else "An earlier part of the story"
        if not passages:
            await reply.say(f"{title}: there is nothing to tell you yet.")
            return
        channels = {passage.channel for passage in passages} - {0}
        visibility = self.app.posting.visibility
        scenes = {each: visibility.name_of(session, each) for each in channels} if len(channels) > 1 else {}
        file = await asyncio.to_thread(
            telling.document, title, passages, scenes, zone, markup.Markdown(), names
        )
        embed = card(None, _ending(table, passages, scenes)).set_author(name=markup.label(title, names, 200))
        message = OutgoingMessage(embed=embed, files={"recap.md": file.encode()})
        if cut_at:
            embed.set_footer(text=f"A file holds {MOST_PASSAGES:,} entries, and there are earlier ones.")
            since = max(0, int(start.place[0] * 1000))
            message.rows = [[button("Earlier", "journal_earlier", session.id, since, *cut_at.key)]]
        await reply.send(message)

    @recap.autocomplete("since")
    async def _starts(self, interaction: discord.Interaction, typed: str) -> Choices:
        snapshot = await self.peek(interaction)
        chapters = await notes.chapters(self.journal, snapshot.session.id) if snapshot else []
        return offer([*reversed(chapter_names(chapters)), "start", "yesterday", "7 days"], typed)

    @slash(
        "journal search",
        "Search the notes and all that has happened",
        words="It finds what has all of them. The start of a word is enough",
    )
    async def search(self, reply: Reply, words: Typed) -> None:
        await self._search(reply, await self.table_or_last(reply), 0, words)

    async def click_journal_found(self, reply: Reply, table: TableReader, page: int, words: str) -> None:
        await self._search(reply, table, min(page, 10**6), words)

    async def _search(self, reply: Reply, table: TableReader, page: int, typed: str) -> None:
        session, words = table.session, list(dict.fromkeys(words_in(one_line(typed))))
        if not words:
            raise Refusal("Give a word or a number to search for.")
        if markup.length(query := " ".join(words)) > LONGEST_SEARCH:
            raise Refusal(f"A search can have {LONGEST_SEARCH} characters. Leave out some words.")
        await catch_up(self.host, session.id)
        reader = await reader_of(reply, session)
        found = await self.journal.search(session.id, reader, words, RESULTS + 1, page * RESULTS)
        if not found:
            await reply.say(f"Nothing that you can read has {listing(map(code, words))}.")
            return
        lines = []
        for passage in found[:RESULTS]:
            text = markup.fitted(telling.excerpt(passage, words, session.names), session.names, 440)
            where = "" if passage.channel in (0, reply.channel) else f" · <#{passage.channel}>"
            lines.append(f"<t:{passage.at:.0f}:D>{where}\n{text}")
        openable = [each for each in found[:RESULTS] if each.kind in ("note", "speech", "narration")]
        turns = [("Newer", page - 1)] * bool(page) + [("Older", page + 1)] * (len(found) > RESULTS)
        rows = [
            menu_of(table, openable, "Read one in full") if openable else [],
            [button(label, "journal_found", session.id, to, query) for label, to in turns],
        ]
        embed = card(None, "\n\n".join(lines)).set_author(name=f"Search: {query}")
        await reply.show(OutgoingMessage(embed=embed, rows=[row for row in rows if row]))
