"""Decides what a session's channel should see next: an edit of the table message, or new messages."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cogs.messages import markup, mentions
from cogs.messages.lobby_message import lobby_message
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.posting import at_most
from cogs.messages.table_message import table_message
from engine.hosting.notices import Started
from engine.hosting.session import LogEntry, PostCursor
from engine.hosting.snapshot import Snapshot

PAGE = 1500
"""Leaves room in a message for the line that names who is awaited."""
EDITABLE_LINES = 10
"""A table message grows no longer than this, so that its newest lines are found at a glance.

While only standing orders are playing, it fills a page instead, which keeps the channel quiet.
"""
MOST_PAGES = 3


@dataclass
class Update:
    outgoing: OutgoingMessage
    edit: bool
    """True to change the present table message, and False to retire it and post `outgoing`."""
    first: int
    """The first revision whose story `outgoing` tells."""
    preface: list[OutgoingMessage] = field(default_factory=list)
    """The story that did not fit, to be posted first."""
    retired: str = ""
    """What the old table message is left saying. If nothing, it is deleted."""


async def next_update(
    snapshot: Snapshot,
    entries: Sequence[LogEntry],
    last: PostCursor,
    *,
    buried: bool,
    pings: tuple[int, ...] = (),
) -> Update:
    session = snapshot.session
    if not snapshot.saved:
        return Update(lobby_message(snapshot, entries), edit=last.message is not None, first=1)

    told = snapshot.story((e for e in entries if e.revision <= last.revision), None, brief=True)
    fresh = [entry for entry in entries if entry.revision > last.revision]
    news = snapshot.story(fresh, None, brief=True)
    outgoing = await table_message(snapshot)
    outgoing.pings = pings
    # Of a long story, the old table message holds only the last page. The others have messages of their own.
    *apart, shown = markup.pages(told, session.names, PAGE) or [""]
    # A player's deeds join into one sentence, so the whole can be shorter than its parts.
    story = snapshot.story(entries, None, brief=True)
    whole = markup.pages(story, session.names, PAGE)[len(apart) :]
    if last.uncertain:
        # Whatever that attempt did, the same nonces overwrite it, and the old message goes.
        *preface, final = at_most(whole, MOST_PAGES, latest=True) or [""]
        outgoing.content = _content(snapshot, [final], fresh, pings)
        return Update(outgoing, False, last.first, [*map(OutgoingMessage, preface)])
    edit = not (
        last.message is None
        or buried
        or outgoing.pings
        or set(session.awaited_seats) - set(last.awaited)
        or any(isinstance(notice, Started) for entry in fresh for notice in entry.notices)
        or len(whole) > 1
        or (news and session.awaited and len(story) > EDITABLE_LINES)
    )
    if edit or not news:
        # With nothing new to tell, a new table message takes the old one's story with it.
        outgoing.content = _content(snapshot, whole[-1:], fresh, pings)
        return Update(outgoing, edit, last.first)

    pages = at_most(markup.pages(news, session.names, PAGE), MOST_PAGES, latest=True)
    outgoing.content = _content(snapshot, pages[-1:], fresh, pings)
    return Update(outgoing, False, last.revision + 1, [OutgoingMessage(page) for page in pages[:-1]], shown)


def _content(snapshot: Snapshot, story: list[str], fresh: Sequence[LogEntry], pings: tuple[int, ...]) -> str:
    return "\n\n".join(filter(None, [*story, mentions.call_line(snapshot.session, fresh, pings)]))
