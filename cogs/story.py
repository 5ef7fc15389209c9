"""Decides what a session's channel should see next: an edit of the table message, or new messages."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cogs import calls, markup
from cogs.lobby_card import lobby_note
from cogs.note import Note
from cogs.table import table_note
from engine.notices import Started
from engine.session import Entry, Post
from engine.snapshot import Snapshot

PAGE = 1500
"""Leaves room in a message for the line that names who is awaited."""
EDITABLE_LINES = 10
"""A table message grows no longer than this, so that its newest lines are found at a glance.

While only standing orders are playing, it fills a page instead, which keeps the channel quiet.
"""
MOST_PAGES = 3


@dataclass
class Update:
    note: Note
    edit: bool
    """True to change the present table message, and False to retire it and post `note`."""
    first: int
    """The first revision whose story `note` tells."""
    preface: list[Note] = field(default_factory=list)
    """The story that did not fit, to be posted first."""
    retired: str = ""
    """What the old table message is left saying. If nothing, it is deleted."""


async def next_update(
    snapshot: Snapshot, entries: Sequence[Entry], last: Post, *, buried: bool, pings: tuple[int, ...] = ()
) -> Update:
    session = snapshot.session
    if not snapshot.saved:
        return Update(lobby_note(snapshot, entries), edit=last.message is not None, first=1)

    told = snapshot.story((e for e in entries if e.revision <= last.revision), None, brief=True)
    fresh = [entry for entry in entries if entry.revision > last.revision]
    news = snapshot.story(fresh, None, brief=True)
    note = await table_note(snapshot)
    note.pings = pings
    # Of a long story, the old table message holds only the last page. The others have messages of their own.
    *apart, shown = markup.pages(told, session.names, PAGE) or [""]
    whole = markup.pages(told + news, session.names, PAGE)[len(apart) :]
    if last.uncertain:
        # Whatever that attempt did, the same nonces overwrite it, and the old message goes.
        *preface, final = _latest(whole) or [""]
        note.content = _content(snapshot, [final], fresh, pings)
        return Update(note, False, last.first, [*map(Note, preface)])
    edit = not (
        last.message is None
        or buried
        or note.pings
        or set(session.awaited_seats) - set(last.awaited)
        or any(isinstance(notice, Started) for entry in fresh for notice in entry.notices)
        or len(whole) > 1
        or (news and session.awaited and len(told) + len(news) > EDITABLE_LINES)
    )
    if edit or not news:
        # With nothing new to tell, a new table message takes the old one's story with it.
        note.content = _content(snapshot, whole[-1:], fresh, pings)
        return Update(note, edit, last.first)

    pages = _latest(markup.pages(news, session.names, PAGE))
    note.content = _content(snapshot, pages[-1:], fresh, pings)
    return Update(note, False, last.revision + 1, [Note(page) for page in pages[:-1]], shown)


def _latest(pages: list[str]) -> list[str]:
    if len(pages) <= MOST_PAGES:
        return pages
    return [f"… (the rest is in /game log)\n{pages[-MOST_PAGES]}", *pages[1 - MOST_PAGES :]]


def _content(snapshot: Snapshot, story: list[str], fresh: Sequence[Entry], pings: tuple[int, ...]) -> str:
    return "\n\n".join(filter(None, [*story, calls.call_line(snapshot.session, fresh, pings)]))
