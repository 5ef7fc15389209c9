"""What a library knows of each entry without loading it, who has a right to it, and where it is kept."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from decks import built_in
from decks.content import LONGEST_NAME, Content, Deck, RollTable, Shop, key_of
from decks.loot import ItemSet, LevelTable
from decks.sheets import Encounter, Monster
from engine.hosting.session import Person
from engine.prose import one_line
from formats.files.part import fit_for_a_name

SECRET = "(secret)"
"""A table with this in its name is for its importer and the moderators alone."""

GUARDED: dict[str, type[Content]] = {
    kind.kind: kind for kind in (Deck, Shop, ItemSet, LevelTable, Monster, Encounter)
}
"""The kinds of which a GM sees everything by playing with them, so that to use one is to export it."""

STRANGER = Person(0, "")
"""Has imported nothing, and moderates nothing."""
OPERATOR = Person(0, "", moderator=True)
"""Whoever runs the program, at the command line or in the demo."""


class LibraryEntry(NamedTuple):
    kind: str
    name: str
    summary: str
    size: int = 0
    """The bytes that it takes from the server's quota."""
    built_in: bool = False
    importer: int | None = None
    key: str = ""
    """What it is stored under. It is `key_of` its name, unless somebody else's secret table had that."""
    shared: bool = False
    batch: int | None = None
    """The import that saved it."""

    def belongs_to(self, person: Person) -> bool:
        """Anybody can become a GM, so being one gives no right over what others imported."""
        return person.moderator or self.importer == person.id

    @property
    def needs_sharing(self) -> bool:
        """False if it is everybody's anyway, as it stands in for a built-in entry."""
        if self.kind not in GUARDED or self.built_in:
            return False
        return all(key_of(each.name) != self.key for each in built_in.of_kind(GUARDED[self.kind]))

    def usable_by(self, person: Person) -> bool:
        return self.shared or self.belongs_to(person) or not self.needs_sharing

    def exportable_by(self, person: Person) -> bool:
        if self.kind in GUARDED:
            return self.usable_by(person)
        return self.built_in or self.belongs_to(person)


def is_secret(kind: str, name: str) -> bool:
    return kind == RollTable.kind and SECRET in key_of(one_line(name))


def with_mark(name: str) -> str:
    """The name, made a secret table's."""
    if is_secret(RollTable.kind, name):
        return name
    return f"{fit_for_a_name(name, LONGEST_NAME - len(SECRET) - 1)} {SECRET}"


class LibraryStore(Protocol):
    """A name is looked up by `key_of` it, so an entry's key will do for one."""

    async def entries(self, guild: int) -> list[LibraryEntry]: ...

    async def load(self, guild: int, kind: str, name: str) -> bytes | None: ...

    async def save(self, guild: int, rows: Sequence[tuple[LibraryEntry, bytes]]) -> None:
        """All of them, or none. An entry that is replaced stays as shared as it was."""

    async def share(self, guild: int, entries: Sequence[LibraryEntry], shared: bool) -> None:
        """Leaves alone any that has since got another importer."""

    async def delete(self, guild: int, kind: str, name: str) -> None: ...
