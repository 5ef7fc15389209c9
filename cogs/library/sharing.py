"""The button and the menu by which an entry is shared with a server's other GMs."""

from collections.abc import Sequence
from hashlib import blake2b

import discord

from cogs.messages.buttons import button, select
from cogs.messages.markup import CONTENT, OPTION_TEXT, fitted, label
from cogs.messages.outgoing import OutgoingMessage, Widget
from engine.hosting.session import Person
from engine.prose import count, strong
from services.content.entries import LibraryEntry


def handle_of(entry: LibraryEntry) -> str:
    """Stands for the entry in a menu, where its name might not fit."""
    return blake2b(f"{entry.kind}:{entry.key}".encode(errors="replace"), digest_size=8).hexdigest()


def who_may_use(entries: Sequence[LibraryEntry]) -> str:
    what = strong(entries[0].name) if len(entries) == 1 else f"these {len(entries):,}"
    shared = sum(entry.shared for entry in entries)
    if shared == len(entries):
        return f"Every GM in this server can use and export {what}."
    others = f", apart from {count(shared, 'shared one')}" * bool(shared)
    return f"Only the importer and the moderators can use {what}{others}."


def with_button(lead: str, entries: Sequence[LibraryEntry], batch: int) -> OutgoingMessage:
    """`entries` are those of one import that can be shared."""
    if not entries:
        return OutgoingMessage(fitted(lead, (), CONTENT))
    share = not all(entry.shared for entry in entries)
    words = "Share with every GM" if share else "Stop sharing"
    return OutgoingMessage(
        fitted(f"{lead}\n{who_may_use(entries)}".strip(), (), CONTENT),
        rows=[[button(words, "library_share_batch", batch, int(share))]],
    )


def menu(entries: Sequence[LibraryEntry], person: Person, noun: str, page: int) -> list[Widget]:
    options = [
        discord.SelectOption(
            label=label(f"{'Stop sharing' if entry.shared else 'Share'} {entry.name}", (), OPTION_TEXT),
            description=entry.kind.capitalize(),
            value=f"{int(not entry.shared)}:{handle_of(entry)}",
        )
        for entry in entries
        if entry.needs_sharing and entry.belongs_to(person)
    ]
    return select("Share with every GM, or stop…", options, "library_share", noun, page)
