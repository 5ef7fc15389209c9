"""Who may keep a library, and listing, sharing, exporting and deleting what is in it."""

from collections import Counter
from collections.abc import Sequence

import discord

from cogs.library import sharing
from cogs.messages.buttons import button
from cogs.messages.markup import CONTENT, DESCRIPTION, OPTIONS, fitted
from cogs.messages.outgoing import OutgoingMessage, Picture, Widget, card
from cogs.platform.cog import AppContext, Choices, suggestions
from cogs.platform.reply import Reply
from decks.content import LONGEST_NAME, Content, key_of
from decks.names import did_you_mean
from engine.errors import Refusal
from engine.hosting.session import Person
from engine.prose import aside, listing, one_line, plain, shorten, strong
from services.content.entries import LibraryEntry
from services.content.kinds import library_kinds
from services.content.library import MOST_BYTES, MOST_ENTRIES
from services.content.previews import exported, paged

ANY = "any"
"""In place of a kind's name."""


def contents_of(noun: str) -> list[type[Content]]:
    kinds = [kind.content for kind in library_kinds().values() if noun in (ANY, kind.noun)]
    if not kinds:
        raise Refusal("I do not know that button, so nothing was changed.")
    return kinds


def turners(page: int, last: int, action: str, subject: int | str) -> list[Widget]:
    steps = (("◀ Back", page - 1), ("More ▶", page + 1))
    return [button(label, action, subject, to) for label, to in steps if 0 <= to <= last]


class LibraryEntries:
    def __init__(self, app: AppContext) -> None:
        self.host = app.host
        self.library = app.library
        self._workers = app.workers

    async def keeper(self, reply: Reply) -> int:
        """The caller's server, if they may keep its library."""
        guild = reply.place.guild
        if guild is None:
            raise Refusal("A library belongs to a server, so use this command in one.")
        if not reply.person.moderator:
            here = await self.host.in_channel(reply.channel, reply.parent)
            if here is None or here.session.status == "over" or reply.person.id not in here.session.gms:
                raise Refusal(
                    "Only this channel's GM or a moderator can manage the library."
                    " To be the GM of a table of your own, use /game new game:open."
                )
        return guild

    async def _entries(self, reply: Reply, noun: str) -> list[LibraryEntry]:
        return await self.library.as_seen_by(reply.person).listed(
            await self.keeper(reply), *contents_of(noun)
        )

    async def suggest(self, interaction: discord.Interaction, typed: str) -> Choices:
        """What the caller may export. A name that several kinds have is told apart by its kind."""
        reply = Reply(interaction)
        try:
            entries = await self._entries(reply, ANY)
        except Refusal:
            return []
        uses = Counter(key_of(entry.name) for entry in entries)
        own = (entry for entry in entries if entry.exportable_by(reply.person))
        options = (
            (
                _with_kind(entry),
                _with_kind(entry) if uses[key_of(entry.name)] > 1 else entry.name[:LONGEST_NAME],
            )
            for entry in sorted(own, key=lambda entry: entry.built_in)
        )
        return suggestions(typed, options)

    async def show(self, reply: Reply, noun: str, page: int, lead: str = "") -> None:
        entries = sorted(await self._entries(reply, noun), key=lambda entry: entry.built_in)
        pages = paged(entries, lambda entry: plain(_line(entry, noun, reply.person)), OPTIONS)
        used, size = await self.library.as_seen_by(reply.person).usage(await self.keeper(reply))
        quota = f"In use: {used} of {MOST_ENTRIES:,} entries, {size / 2**20:.1f} of {MOST_BYTES >> 20} MiB"
        page, title = min(page, len(pages) - 1), f"This server's {'library' if noun == ANY else f'{noun}s'}"
        lines = "\n".join(_line(entry, noun, reply.person) for entry in pages[page])
        text = fitted(lines, (), DESCRIPTION) or "Nothing yet. Use /library import."
        rows = (
            turners(page, len(pages) - 1, "library_page", noun),
            sharing.menu(pages[page], reply.person, noun, page),
        )
        await reply.show(
            OutgoingMessage(fitted(lead, (), CONTENT), card(title, text, quota), [row for row in rows if row])
        )

    async def click_library_page(self, reply: Reply, noun: str, page: int) -> None:
        await self.show(reply, noun, page)

    async def click_library_share(self, reply: Reply, noun: str, page: int, shared: int, handle: str) -> None:
        guild, entries = await self.keeper(reply), await self._entries(reply, noun)
        chosen = [entry for entry in entries if entry.needs_sharing and sharing.handle_of(entry) == handle]
        changed = await self.library.as_seen_by(reply.person).share(guild, chosen, bool(shared))
        await self.show(reply, noun, page, sharing.who_may_use(changed))

    async def click_library_share_batch(self, reply: Reply, batch: int, shared: int) -> None:
        """An importer who is no longer a GM can still take back what they shared."""
        guild, library = reply.place.guild or 0, self.library.as_seen_by(reply.person)
        changed = await library.share(guild, await library.shareable(guild, batch), bool(shared))
        await reply.show(sharing.with_button("", changed, batch))

    async def _meant(self, reply: Reply, typed: str) -> tuple[int, type[Content], str]:
        """The server, the kind and the name."""
        guild = await self.keeper(reply)
        entries, wanted = await self._entries(reply, ANY), key_of(one_line(typed))
        found = [entry for entry in entries if wanted in (key_of(entry.name), key_of(_with_kind(entry)))]
        found = [entry for entry in found if entry.exportable_by(reply.person)] or found
        if len(found) == 1:
            return guild, contents_of(found[0].kind)[0], found[0].name
        raise _unclear(typed, found, [entry for entry in entries if entry.usable_by(reply.person)])

    async def export(self, reply: Reply, name: str) -> None:
        content = await self.library.as_seen_by(reply.person).copy(*await self._meant(reply, name))
        words = f"{strong(content.name)}: {content.summary()}. Edit it, and import it again."
        await reply.send(await self._with_copy(words, content))

    async def delete(self, reply: Reply, name: str) -> None:
        library, meant = self.library.as_seen_by(reply.person), await self._meant(reply, name)
        content = await library.copy(*meant)
        words = f"Deleted {strong(meant[2])}. Games that use it keep it. Import this copy to get it back."
        # The copy is made first, so that nothing is deleted if it cannot be.
        message = await self._with_copy(words, content)
        await library.delete(*meant)
        await reply.send(message)

    async def _with_copy(self, prose: str, content: Content) -> OutgoingMessage:
        file, data = await self._workers.run(exported, content, seconds=10)
        return OutgoingMessage(fitted(prose, (), CONTENT), picture=Picture(file, data, f"The {content.kind}"))


def _with_kind(entry: LibraryEntry) -> str:
    return f"{shorten(entry.name, LONGEST_NAME - len(entry.kind) - 3)} ({entry.kind})"


def _line(entry: LibraryEntry, noun: str, reader: Person) -> str:
    about = (
        "built in" * entry.built_in,
        entry.kind * (noun == ANY),
        "shared" * (entry.shared and entry.needs_sharing),
        "another GM's, not shared" * (not entry.usable_by(reader)),
    )
    return f"{strong(entry.name)} {entry.summary} {aside(', '.join(filter(None, about)))}"


def _unclear(typed: str, found: Sequence[LibraryEntry], entries: Sequence[LibraryEntry]) -> Refusal:
    shown = strong(shorten(one_line(typed), LONGEST_NAME))
    if found:
        return Refusal(f"{shown} could be {listing(map(strong, map(_with_kind, found)), 'or')}. Say which.")
    advice = did_you_mean(typed, (entry.name for entry in entries)) or " /library list shows what there is."
    return Refusal(f"There is nothing called {shown} in the library.{advice}")
