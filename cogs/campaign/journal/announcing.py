"""The journal's part in announcing a revision: new posts, and those that have been corrected."""

from campaign.commands.reader import TableReader
from cogs.campaign.boards import Boards
from cogs.campaign.journal.messages import is_posted, message_for, sealed
from cogs.messages.callers import Caller
from cogs.messages.posting import Posting
from cogs.messages.recall import Recalled
from engine.hosting.host import Host
from engine.hosting.journal import Key
from engine.hosting.notices import Corrected, Wrote
from engine.hosting.session import LogEntry

PART = 99
"""Tells a post's nonce from those of the story that follows it."""


async def announce_writing(
    host: Host, posting: Posting, table: TableReader, entry: LogEntry, boards: Boards, doubtful: bool
) -> None:
    """A free roll is left out, as it has been posted already."""
    session, journal = table.session, host.store.journal
    for notice in entry.notices:
        if not isinstance(notice, Wrote | Corrected):
            continue
        key = Key(notice.revision, notice.part)
        passage = await journal.get(session.id, key)
        if passage and passage.removed and not passage.rolls:
            passage = None
        whole = passage and passage.only is None and passage.kind != "roll"
        message = await message_for(journal, table, passage) if passage and whole else None
        if isinstance(notice, Corrected):
            channel = notice.channel or table.channel
            if message and passage and is_posted(passage):
                await posting.touch_up(session, channel, notice.message, message)
            else:
                await posting.take_down(session, channel, notice.message)
                boards.handouts.pop(str(key), None)
        elif passage and passage.kind != "roll":
            if doubtful and _was_answered(await posting.recall(session, table.channel, entry)):
                continue
            reply = _answerable(posting.callers.to_answer(session.id, entry.revision), table.channel)
            parts = [(PART, message or sealed(table, passage, notice.calls))]
            posted = await posting.post(session, table.channel, parts, entry.revision, reply)
            if posted and message and passage.kind == "note":
                boards.handouts[str(key)] = table.channel, posted


def _was_answered(recalled: Recalled) -> bool:
    """Every post has a button, which an answer that was only deferred has not."""
    return bool(recalled._replace(messages=[each for each in recalled.messages if each.components]).answer())


def _answerable(reply: Caller | None, channel: int) -> Caller | None:
    return reply if reply and not reply.pressed and reply.channel == channel else None
