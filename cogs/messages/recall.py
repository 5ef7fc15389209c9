"""After a crash, finds what was posted with no nonce: answers to commands, and lines added by an edit."""

from contextlib import suppress
from typing import NamedTuple

import discord

from cogs.messages.outgoing import SEND_FAILURES
from engine.hosting.session import LogEntry
from engine.hosting.store import SessionStore

LOOK_BACK = 50


class Recalled(NamedTuple):
    messages: list[discord.Message]
    interaction: int | None

    def answer(self, text: str = "") -> int | None:
        """The message in which the entry's own command was answered, with these lines if any are given."""
        for message in self.messages:
            made_by = message.interaction_metadata
            if made_by and made_by.id == self.interaction and (not text or self.end_of(message.id, text)):
                return message.id
        return None

    def end_of(self, message: int, text: str, after: int = 0) -> int | None:
        """Where these whole lines end in a message, if it has them past so many characters."""
        content = next((each.content for each in self.messages if each.id == message), "")
        found = f"\n{content}\n".find(f"\n{text}\n", after)
        return None if found < 0 else found + len(text)


async def recall(
    store: SessionStore, channel: discord.PartialMessageable, session: int, entry: LogEntry
) -> Recalled:
    """Without Read Message History nothing is found, and so a line may be told twice."""
    messages, interaction = [], await store.interaction_of(session, entry.revision)
    if interaction:
        with suppress(*SEND_FAILURES):
            messages = [message async for message in channel.history(limit=LOOK_BACK)]
    return Recalled(messages, interaction)
