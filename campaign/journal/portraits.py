"""Whose each portrait is. It goes with its character, or is the GMs', and never with a name alone."""

import re
from typing import NamedTuple

from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.creatures.creature import Creature
from campaign.journal.speech import bodiless, cast
from decks.content import key_of
from engine.errors import Refusal
from engine.hosting.door import NotAdmitted
from engine.hosting.journal import JournalStore, Passage, Reader
from engine.prose import sole_quote, strong

MOST_PORTRAITS = 300
_LINK = re.compile(r"https?://[^\s()/]+\.[^\s]+")


class Subject(NamedTuple):
    """With neither a character nor a seat, it is an NPC or a monster."""

    name: str
    """As it is compared."""
    character: int | None = None
    pet_of: int | None = None


Portraits = dict[Subject, list[Passage]]
"""Each subject's, the latest last. A file can bring an earlier one."""


def _subject(table: TableReader, speaker: Creature) -> Subject:
    name = key_of(table.text(speaker.name))
    return Subject(name, speaker.id) if speaker.character else Subject(name, pet_of=speaker.seat)


async def portraits(journal: JournalStore, table: TableReader) -> Portraits:
    found: Portraits = {}
    for portrait in await journal.labelled(table.session.id, ["portrait"]):
        found.setdefault(await _subject_of(journal, table, portrait), []).append(portrait)
    return found


async def _subject_of(journal: JournalStore, table: TableReader, portrait: Passage) -> Subject:
    name = key_of(table.text(portrait.title))
    if portrait.character or sole_quote(portrait.title) is None:
        return Subject(name, portrait.character or None)
    # A pet's, or one that was stored before portraits named their characters.
    by_gm = _is_gm(table, portrait.author)
    for number, character in table.view.characters.items():
        if character.name == portrait.title and (
            character.seat == portrait.author or (by_gm and await _came_before(journal, table, portrait))
        ):
            return Subject(name, number)
    return Subject(name, pet_of=None if by_gm else portrait.author)


async def _came_before(journal: JournalStore, table: TableReader, portrait: Passage) -> bool:
    """Whether a character of its name was at the table when it was set."""
    arrivals = await journal.labelled(table.session.id, ["event:entered", "event:imported"])
    return any(portrait.title in each.text and each.place < portrait.place for each in arrivals)


def _is_gm(table: TableReader, seat: int | None) -> bool:
    return seat is not None and seat in table.view.players and table.view.players[seat].gm


def npc_names(table: TableReader, known: Portraits, reader: Reader) -> list[str]:
    latest = (each[-1] for whose, each in known.items() if whose == Subject(whose.name))
    return [table.text(each.title) for each in latest if reader.may_read(each)]


def speaker_of(table: TableReader, post: Passage) -> Creature | None:
    """Whom its author spoke as, if that is still theirs to speak for."""
    if not _is_gm(table, post.author):
        return next(
            (each for each in cast(table) if (each.name, each.seat) == (post.title, post.author)), None
        )
    # A monster's sheet is in a GM's view alone.
    as_gm = TableReader(table.snapshot, table.session.seats[post.author or 0].user, post.channel)
    return next((each for each in cast(as_gm) if each.name == post.title), bodiless(post.title))


async def portrait_of(journal: JournalStore, table: TableReader, speaker: Creature) -> bytes | str:
    """An uploaded picture, or else the link on the speaker's sheet, which may be empty."""
    if listed := (await portraits(journal, table)).get(_subject(table, speaker)):
        stored = await journal.get(table.session.id, listed[-1].key, picture=True)
        return stored.picture if stored else ""
    link = table.text(speaker.sheet.portrait)
    return link if _LINK.fullmatch(link) else ""


def set_portrait(table: OrderBuilder, speaker: Creature, picture: bytes, known: Portraits) -> None:
    """With no picture, the portrait is removed."""
    if not speaker.name:
        raise Refusal("A portrait is a character's. Make one with /character new.")
    if table.session.is_newcomer(table.seat) and table.session.seats[table.seat].claimed:
        raise NotAdmitted(table.session.id)
    if old := known.get(_subject(table, speaker)):
        table.draft.journal.changed += (each.gone() for each in old)
    elif not picture:
        raise Refusal(f"{speaker.name} has no portrait to remove. To set one, attach a picture.")
    elif len(known) >= MOST_PORTRAITS:
        raise Refusal(f"A table can have {MOST_PORTRAITS} portraits. Remove one first.")
    if picture:
        portrait = Passage(
            kind="portrait",
            channel=table.channel if speaker.seat is None else 0,
            author=table.seat if speaker.character or speaker.seat is None else speaker.seat,
            title=strong(table.text(speaker.name)) if speaker.seat is None else speaker.name,
            character=speaker.id if speaker.character else 0,
            gms=bool(speaker.character) and speaker.seat != table.seat,
            pictured=True,
            picture=picture,
        )
        table.draft.write(portrait, told=False)
