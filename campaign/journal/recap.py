"""The story so far, as one reader may know it. A fight takes a line or two."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, get_args

from msgspec.structs import replace

from campaign.fights.events import FightBegan, FightOver
from campaign.journal.indexing import DOWN, FIGHTER, tag_of
from engine.hosting.journal import JournalStore, Passage, Reader
from engine.hosting.snapshot import Snapshot
from engine.prose import listing

MOST_PASSAGES = 1500
"""In one recap. An earlier part is a recap of its own."""
MOST_NAMES = 12

_BEGAN, _OVER = tag_of(FightBegan), tag_of(FightOver)
_FIGHT = (_BEGAN, FIGHTER, DOWN, _OVER)
_WRITTEN = ("speech", "narration", "roll", "chapter", "note:handout")


@cache
def _labels(events: Any) -> tuple[str, ...]:
    """An event's class says `in_recap = True` to be told as it is. A property can say so for some of them."""
    told = (tag_of(event) for event in get_args(events) if getattr(event, "in_recap", False))
    # A grant was "bestowed" under rules version 1.
    return (*_WRITTEN, *(f"event:{tag}" for tag in (*told, *_FIGHT, "bestowed")))


class Recap(NamedTuple):
    passages: list[Passage]
    cut_at: Passage | None
    """Its first passage, if there is more before that."""


async def recap(
    journal: JournalStore,
    snapshot: Snapshot,
    reader: Reader,
    since: tuple[float, int, int],
    before: Passage | None = None,
) -> Recap:
    session, labels = snapshot.session.id, _labels(snapshot.rules.event_type)
    found = await journal.latest(session, reader, labels, MOST_PASSAGES + 1, since=since, before=before)
    cut = len(found) > MOST_PASSAGES
    told = [passage for passage in found[cut:] if passage.rolls or not passage.removed]
    return Recap(_with_fights_summed_up(told), found[1] if cut else None)


@dataclass
class _Fight:
    first: Passage
    place: int
    """Where its first line goes."""
    fighters: dict[str, None] = field(default_factory=dict)
    down: dict[str, None] = field(default_factory=dict)
    whole: bool = False
    """True if the recap holds its beginning."""

    def opening(self, *, over: bool) -> Iterator[str]:
        if self.whole:
            yield f"⚔️ A fight begins{': ' * bool(self.fighters)}{_some(self.fighters)}."
        elif self.fighters:
            yield f"⚔️ In the fight: {_some(self.fighters)}."
        if self.down and not over:
            yield f"💀 Down so far: {_some(self.down)}."


def _some(names: dict[str, None]) -> str:
    more = len(names) - MOST_NAMES
    return listing([*list(names)[:MOST_NAMES], f"{more} more"] if more > 1 else names)


def _with_fights_summed_up(passages: Sequence[Passage]) -> list[Passage]:
    told: list[Passage] = []
    fights: dict[int, _Fight] = {}

    def close(fight: _Fight, *, over: bool) -> None:
        told[fight.place] = replace(fight.first, text=" ".join(fight.opening(over=over)))

    for passage in passages:
        if passage.kind != "event" or passage.topic not in _FIGHT:
            told.append(passage)
            continue
        if passage.topic == _BEGAN and passage.channel in fights and not fights[passage.channel].whole:
            close(fights.pop(passage.channel), over=False)
        if (fight := fights.get(passage.channel)) is None:
            fight = fights[passage.channel] = _Fight(passage, len(told))
            told.append(passage)
        if passage.only is None:
            fight.first = replace(fight.first, only=None)
        fight.whole |= passage.topic == _BEGAN
        if passage.topic in (FIGHTER, DOWN):
            (fight.fighters if passage.topic == FIGHTER else fight.down)[passage.title] = None
        elif passage.topic == _OVER:
            close(fights.pop(passage.channel), over=True)
            down = f" Went down: {_some(fight.down)}." if fight.down else ""
            told.append(replace(passage, text=passage.text + down))
    for fight in fights.values():
        close(fight, over=False)
    return [passage for passage in told if passage.kind != "event" or passage.text]
