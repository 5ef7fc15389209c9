"""A session's log as lines of prose."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engine.contract import Event
from engine.hosting.notices import AnyNotice, Followed, Replaced, StandingOrderChanged, Undone
from engine.hosting.session import Handover, LogEntry, Session
from engine.prose import listing, quoted, who

MOST_DEEDS = 8
"""In one sentence, which keeps it far shorter than a message."""


class Line(NamedTuple):
    text: str
    subject: str = ""
    """If given, `text` is a deed, which may share a sentence with its neighbours."""


def handovers_in(session: Session, entries: Iterable[LogEntry]) -> list[Handover]:
    """Oldest first. The earliest sessions have theirs in the log alone."""
    logged = (
        Handover(notice.seat, entry.revision, notice.formerly)
        for entry in entries
        for notice in entry.notices
        if isinstance(notice, Replaced) and notice.formerly is not None
    )
    return sorted({*session.handovers, *logged}, key=lambda handover: handover.revision)


def as_it_was(prose: str, revision: int, handovers: Sequence[Handover]) -> str:
    """`prose` with the name that each seat bore at `revision`."""
    for handover in handovers:
        if revision < handover.revision:
            prose = prose.replace(who(handover.seat), quoted(handover.formerly))
    return prose


def lines_of(
    entry: LogEntry,
    events: Iterable[Event],
    content: Any,
    seat: int | None,
    handovers: Sequence[Handover],
    *,
    brief: bool,
) -> Iterator[Line]:
    """One entry as `seat` saw it. A newcomer is not told of the last player's orders."""
    inherited = any(each.seat == seat and entry.revision < each.revision for each in handovers)
    notices = [
        notice
        for notice in entry.notices
        if not (brief and notice.minor)
        if not isinstance(notice, Followed) or (notice.seat == seat and not inherited)
        if not isinstance(notice, Undone) or notice.only is None or seat in notice.only
    ]

    def told(notice: AnyNotice) -> Iterator[Line]:
        # The orders that end as a seat passes on were the last player's.
        revision = entry.revision - (isinstance(notice, StandingOrderChanged))
        return (Line(as_it_was(text, revision, handovers)) for text in (notice.tell(), *notice.details()))

    yield from (line for notice in notices if notice.leads for line in told(notice))
    for event in events:
        clause = event.clause(content) if brief else None
        subject, text = clause or ("", event.tell_briefly(content) if brief else event.tell(content))
        yield Line(as_it_was(text, entry.revision, handovers), as_it_was(subject, entry.revision, handovers))
    yield from (line for notice in notices if not notice.leads for line in told(notice))


def sentences(lines: Iterable[Line]) -> Iterator[str]:
    for subject, run in groupby((line for line in lines if line.text), key=lambda line: line.subject):
        texts = [line.text for line in run]
        if not subject:
            yield from texts
            continue
        for start in range(0, len(texts), MOST_DEEDS):
            yield f"{subject} {listing(texts[start : start + MOST_DEEDS])}."
