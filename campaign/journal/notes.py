"""Notes on people, places and quests, handouts, and the chapters into which the story falls."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from msgspec.structs import replace

from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.journal import speech
from decks.content import key_of
from engine.errors import Refusal
from engine.hosting.journal import JournalStore, Passage, Reader
from engine.hosting.notices import Wrote
from engine.prose import one_line, plain, strong
from services.sessions.journal_log import TOPICS, audience_of

LONGEST_TITLE = 80
MOST_NOTES = MOST_CHAPTERS = 1000
SHARE = 100
"""How many notes one player can have. A GM is not held to it."""
MOST_READERS = 12
"""Named for one note. A form carries their seats in its id."""


class Readers(NamedTuple):
    """Whom a note is for, besides its author."""

    seats: tuple[int, ...] | None = None
    """None is everybody."""
    gms: bool = True

    @classmethod
    def of(cls, note: Passage) -> Self:
        if note.only is None:
            return cls()
        return cls(tuple(sorted(set(note.only) - {note.author})), note.gms)

    @property
    def token(self) -> str:
        """For a custom id."""
        return "all" if self.seats is None else ".".join(map(str, self.seats)) if self.gms else "me"

    @classmethod
    def read(cls, token: str) -> Self:
        if token in ("all", "me"):
            return cls() if token == "all" else cls((), gms=False)
        if not re.fullmatch(r"([0-9]{1,3}(\.[0-9]{1,3})*)?", token):
            raise Refusal("I do not know that button, so nothing was changed.")
        return cls(tuple(map(int, filter(None, token.split(".")))))


EVERYBODY, GMS, ONLY_ME = Readers(), Readers(()), Readers((), gms=False)
_EVERYBODY = {"everybody", "everyone", "all"}
_GMS = {"gm", "gms", "the gm", "the gms"}
_ME = {"me", "only me", "myself"}


def audiences(table: TableReader) -> list[str]:
    return ["everybody", "GMs", "me", *table.players().values(), *table.characters().values()]


def readers(table: TableReader, typed: str) -> Readers:
    parts = {key_of(one_line(part)): part for part in typed.split(",") if part.strip()}
    if parts and parts.keys() <= _EVERYBODY:
        return EVERYBODY
    if parts and parts.keys() <= _ME:
        return ONLY_ME
    rest = ",".join(part for word, part in parts.items() if word not in _GMS | _ME)
    return GMS if parts and not rest else for_seats(table, table.seats(rest))


def for_seats(table: TableReader, seats: Iterable[int]) -> Readers:
    others = sorted(seat for seat in set(seats) if seat != table.view.seat)
    if len(others) > MOST_READERS:
        raise Refusal(f"A note can name {MOST_READERS} players. For more, give it to everybody.")
    return Readers(tuple(others))


def title(typed: str) -> str:
    if not 0 < len(words := one_line(typed)) <= LONGEST_TITLE:
        raise Refusal(f"A title needs from 1 to {LONGEST_TITLE} characters.")
    return strong(words)


async def all_notes(journal: JournalStore, session: int) -> list[Passage]:
    return await journal.labelled(session, ["note", *(f"note:{topic}" for topic in TOPICS)])


def readable(notes: list[Passage], reader: Reader) -> list[Passage]:
    """By topic, and then by title."""
    order = {topic: number for number, topic in enumerate(TOPICS)}
    seen = filter(reader.may_read, notes)
    return sorted(seen, key=lambda note: (order.get(note.topic, len(order)), key_of(plain(note.title))))


def called(notes: list[Passage], typed: str) -> list[Passage]:
    return [note for note in notes if key_of(plain(note.title)) == key_of(one_line(typed))]


def continued(own: Sequence[Passage], topic: str | None, to: Readers | None) -> Passage | None:
    """Of the author's notes with one title, the one that more text is for. None if the text is a new note.

    Other readers or another topic make a new one, and so does each handing out.
    """
    same = [note for note in own if topic in (None, note.topic) and to in (None, Readers.of(note))]
    if len(same) > 1 and topic != "handout":
        raise Refusal(
            f"You have {len(same)} notes called {same[0].title}. Open the one that you mean, and press Edit."
        )
    return same[0] if same and topic != "handout" else None


def unless_named(table: TableReader, namesakes: Sequence[Passage]) -> Readers:
    """The readers of a new note that names none. Its writer may be thinking of a secret one of that title."""
    if secret := next((note for note in namesakes if note.only is not None), None):
        raise Refusal(
            f"There is a note called {secret.title} for {table.spelt_out(audience_of(secret))},"
            " and this would be a new one. Say who it is for, with the option to."
        )
    return EVERYBODY


def addressed(note: Passage, to: Readers) -> Passage:
    if to.seats is None:
        return replace(note, only=None, gms=False)
    author = () if note.author is None else (note.author,)
    return replace(note, only=tuple(dict.fromkeys((*author, *to.seats))), gms=to.gms)


def require_right_to_address(table: TableReader, note: Passage) -> None:
    """A player's note is theirs alone to show. The GMs share those that are the table's."""
    author = None if note.author is None else table.session.seats[note.author]
    tables = not author or author.user in (None, *table.session.gms) or speech.is_a_former_gms(table, note)
    if not (speech.is_own(table, note) or (table.view.me.gm and tables)):
        whose = "a present GM" if speech.is_a_former_gms(table, note) else "its author"
        raise Refusal(f"Only {whose} can change who that note is for. A GM can remove it.")


def _is_handed_out(note: Passage) -> bool:
    return note.topic == "handout" and note.is_shared


def _require_seated(table: TableReader, to: Readers) -> None:
    if any(seat >= len(table.session.seats) for seat in to.seats or ()):
        raise Refusal("That note names somebody who is not at this table.")


def add(table: OrderBuilder, note: Passage, to: Readers, known: list[Passage]) -> None:
    """A handout is posted, unless it is for the GMs alone."""
    if len(known) >= MOST_NOTES:
        raise Refusal(f"A journal can hold {MOST_NOTES:,} notes. Remove one first.")
    if not table.view.me.gm and sum(each.author == table.seat for each in known) >= SHARE:
        raise Refusal(f"A player can have {SHARE} notes. Remove one of yours first.")
    _require_seated(table, to)
    note = addressed(replace(note, author=table.seat), to)
    table.draft.write(note, told=_is_handed_out(note))


def readdress(table: OrderBuilder, old: Passage, to: Readers, topic: str, shown: speech.Shown | None) -> None:
    """A handout is posted again for new readers, and taken down once it is no longer everybody's."""
    require_right_to_address(table, old)
    if to == ONLY_ME and old.author != table.seat:
        raise Refusal("That note is somebody else's. To hide it from the players, choose the GMs.")
    _require_seated(table, to)
    new = replace(addressed(old, to), topic=topic)
    speech.change(table, new, shown)
    opened = old.only is not None if new.only is None else not set(new.only) <= set(old.only or ())
    if _is_handed_out(new) and (opened or not _is_handed_out(old)):
        table.draft.add_notice(Wrote(*new.key))


async def chapters(journal: JournalStore, session: int) -> list[Passage]:
    return await journal.labelled(session, ["chapter"])


def begin_chapter(table: OrderBuilder, typed: str, so_far: int) -> None:
    table.require_gm()
    if so_far >= MOST_CHAPTERS:
        raise Refusal(f"A journal can hold {MOST_CHAPTERS:,} chapters.")
    table.draft.write(Passage(kind="chapter", author=table.seat, title=title(typed)))
