"""An open table's story, which is kept beside its state so that its length never slows a move.

What people write is saved with the revision that wrote it. The passages that tell events only repeat the
log, and catch up with it before the journal is read.
"""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Literal, NamedTuple, Protocol

from msgspec import Meta, Struct

from engine.prose import plain, sole_quote

Kind = Literal["speech", "narration", "roll", "chapter", "note", "portrait", "event", "gone"]
Role = Literal["player", "gm", "only gm"]
Id = Annotated[int, Meta(ge=0, le=2**63 - 1)]

LARGEST_PICTURE = 300_000
LONGEST_WORD = 40
FIRST_PART = 10**7
"""Within a revision, events follow whatever was written."""

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
"""Thai, Japanese and Chinese put no space between words, so each character counts as one."""
_WORD = re.compile(f"[{_UNSPACED}]|[^\\W_{_UNSPACED}]+")


class Key(NamedTuple):
    """Names a passage within its session."""

    revision: int
    part: int = 0

    def __str__(self) -> str:
        return f"{self.revision}.{self.part}"


class InlineRoll(Struct, frozen=True, array_like=True):
    typed: str
    total: str
    """What stands in its place in the text."""
    told: str
    """The dice, as prose."""


class Passage(Struct, frozen=True, kw_only=True, omit_defaults=True):
    kind: Kind
    topic: Annotated[str, Meta(pattern="^[a-z0-9 -]{0,60}\\Z")] = ""
    """What a note is about, or an event's tag."""
    revision: int = 0
    part: int = 0
    at: Annotated[float, Meta(ge=0, le=1e11)] = 0
    channel: Id = 0
    """Only those who can see that channel may read it. 0 if it belongs to none."""
    author: int | None = None
    """The seat that wrote it, or whose move it tells."""
    by_gm: bool | None = None
    """Whether its author was a GM then. None where that was not recorded."""
    only: tuple[int, ...] | None = None
    """The seats that may read it, or None for everybody."""
    gms: bool = False
    """True if whoever is a GM may read it too, or if a GM gave this portrait to another's character."""
    title: str = ""
    """Prose: who speaks, or what a note or a chapter is called."""
    text: str = ""
    """Prose, with a line for each paragraph."""
    typed: str = ""
    """The text as its author typed it, where that differs."""
    rolls: tuple[InlineRoll, ...] = ()
    edited: bool = False
    removed: bool = False
    """Its words are gone, and its rolls stay."""
    undoable: bool = False
    """True if it goes when the move of its revision is undone."""
    origin: str = ""
    """If it came in a campaign's file, what it was known by there."""
    character: int = 0
    """For a character's portrait, its id."""
    pictured: bool = False
    picture: Annotated[bytes, Meta(max_length=LARGEST_PICTURE)] = b""
    """A WebP image. It is loaded only on request."""

    @property
    def key(self) -> Key:
        return Key(self.revision, self.part)

    @property
    def place(self) -> tuple[float, int, int]:
        """The story runs in this order."""
        return self.at, self.revision, self.part

    @property
    def label(self) -> str:
        return f"{self.kind}:{self.topic}" if self.topic else self.kind

    @property
    def is_shared(self) -> bool:
        """True if it is for somebody besides its author and the GMs."""
        return self.only is None or bool(set(self.only) - {self.author})

    def outlasts_author(self, role: Role) -> bool:
        """A handout is its readers', and what a GM has written or drawn for others is the table's."""
        role = "player" if self.by_gm is False else role
        if self.kind == "note":
            return (self.gms and role == "gm") or (
                self.is_shared and (role != "player" or self.topic == "handout")
            )
        if self.kind == "portrait":
            return self.gms or sole_quote(self.title) is None
        return self.kind in ("event", "chapter", "gone")

    def gone(self) -> "Passage":
        """What is left once it is removed for good, so that no older file brings it back."""
        return Passage(kind="gone", revision=self.revision, part=self.part, origin=self.origin, removed=True)

    def words(self, names: Sequence[str]) -> str:
        """What a search finds it by."""
        if self.kind == "portrait" or self.removed:
            return ""
        prose = " ".join((self.title, self.text, *(roll.told for roll in self.rolls)))
        return " ".join(dict.fromkeys(words_in(plain(prose, names))))


def words_in(text: str) -> list[str]:
    """Letters and digits alone, without case or accents, so that every database matches them alike."""
    if not text.isascii():
        apart = unicodedata.normalize("NFKD", text)
        text = unicodedata.normalize("NFC", "".join(c for c in apart if unicodedata.category(c)[0] != "M"))
    return [word[:LONGEST_WORD] for word in _WORD.findall(text.casefold())]


class Reader(Struct, frozen=True):
    seat: int | None
    gm: bool = False
    channels: frozenset[int] | None = None
    """The channels that they can see, or None if that is not in question."""

    def sees(self, channel: int | None) -> bool:
        """What belongs to no channel is seen from all of them."""
        return self.channels is None or not channel or channel in self.channels

    def may_read(self, passage: Passage) -> bool:
        named = passage.only is None or self.seat in passage.only or (self.gm and passage.gms)
        return named and self.sees(passage.channel)


@dataclass
class JournalChanges:
    """What one revision does to the journal."""

    added: list[Passage] = field(default_factory=list)
    changed: list[Passage] = field(default_factory=list)
    """One that is still `pictured` keeps its picture, unless it has a new one."""
    erased: dict[int, Role] | None = None
    """Set when a person is erased: their seats, with what they were in each."""


class Cursor(NamedTuple):
    """How far the journal has caught up with the log."""

    revision: int = 0
    stamp: int = 0
    """Rises with every write, so that words which have just been erased are not indexed again."""


class JournalStore(Protocol):
    """Any method may raise `StoreError`. A passage that is damaged is left out."""

    async def get(self, session: int, key: Key, *, picture: bool = False) -> Passage | None: ...

    async def several(self, session: int, keys: Collection[Key]) -> dict[Key, Passage]: ...

    async def latest(
        self,
        session: int,
        reader: Reader,
        labels: Collection[str],
        limit: int,
        *,
        since: tuple[float, int, int] = (0, 0, 0),
        before: Passage | None = None,
    ) -> list[Passage]:
        """The last passages with those labels from the place `since`, oldest first."""

    async def labelled(self, session: int, labels: Collection[str]) -> list[Passage]:
        """All of some rare kind, whoever may read them, oldest first."""

    async def search(
        self, session: int, reader: Reader, words: Sequence[str], limit: int, skip: int = 0
    ) -> list[Passage]:
        """Those that have all of `words`, from `words_in`. Notes come first, and then the newest."""

    async def whole(self, session: int) -> list[Passage]:
        """Everything, with its pictures, oldest first."""

    async def written_by(self, session: int, seat: int) -> list[Passage]: ...

    async def has_any(self, session: int) -> bool: ...

    async def channels(self, session: int) -> list[int]: ...

    async def took_part(self, session: int, channel: int) -> list[int]:
        """The seats that spoke or acted in a channel, or that restored its story from a file."""

    async def picture_bytes(self, session: int) -> int: ...

    async def cursor(self, session: int) -> Cursor: ...

    async def advance(
        self,
        session: int,
        cursor: Cursor,
        to: int,
        passages: Sequence[Passage],
        undone: Collection[int],
        names: Sequence[str],
    ) -> None:
        """Add what the log tells up to revision `to`, and drop what `undone` revisions' moves had added.

        Raises `Conflict` if the cursor has changed since it was read.
        """

    async def purge(self) -> None:
        """Make the full-text index let go of the words of passages that are gone."""
