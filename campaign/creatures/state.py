"""What is stored of a character, and of anybody's place in a fight."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from campaign.core.values import Amount, Count, Counter, Name, Number, RollSpec
from campaign.creatures.labels import HP, id_of
from decks.game_systems import GameSystem
from decks.sheets import CharacterSheet, Rest
from engine.errors import Stale

MOST_EACH = 25
"""Characters for a player, and counters or macros for a character."""
MOST_CONDITIONS = 10

DeathSaves = Annotated[int, Meta(ge=0, le=3)]


class Effect(Struct, omit_defaults=True):
    name: Name
    """A condition, or the action that is being concentrated on or must recharge."""
    kind: Literal["condition", "concentration", "recharge"] = "condition"
    fighter: int | None = None
    """The place in a fight with which it ends. None if it outlasts fights."""
    turns: Count | None = None
    """How many more turns must end. None if it lasts until it is lifted."""
    fresh: bool = False
    """Gained during the turn that it counts, which then does not."""
    at_start: bool = False
    """Whether it counts the starts of turns, and not their ends."""
    clock: int | None = None
    """The fighter whose turns it counts, if not its bearer."""
    upheld_by: int | None = None
    """The creature with whose concentration it ends."""
    least: Count = 0
    """The roll of a d6 that recharges it."""


class CreatureState(Struct, kw_only=True, omit_defaults=True):
    """What play leaves on a character or a monster."""

    counters: dict[Name, Counter] = {}
    effects: list[Effect] = []
    temporary: Count = 0
    """HP that is lost first."""
    death_saves: tuple[DeathSaves, DeathSaves] = (0, 0)
    """Successes and failures."""
    acts: Count = 0
    """How often it has acted. A button carries this, so that a double click counts once."""

    @property
    def down(self) -> bool:
        return HP in self.counters and self.counters[HP].value <= 0

    def act(self, after: int | None) -> None:
        if after not in (None, self.acts):
            raise Stale(
                "That has been done already. To do it again, start from /hand or the fight's buttons."
            )
        self.acts += 1


class Fighter(CreatureState, Struct, omit_defaults=True):
    """A place in a fight. A monster or a pet has its state here, and a character has its own."""

    id: int
    kind: Name
    """Its name, without its `label`."""
    score: Number = 0
    dice: RollSpec | None = None
    """None for a fixed score, which a reroll keeps."""
    seat: int | None = None
    """None for a monster."""
    character: int | None = None
    label: Annotated[str, Meta(pattern="^([0-9]{1,9}|[A-Z]{0,2})$")] = ""
    """What tells it from the others of its kind: a number, or a letter until it has been seen."""
    hidden: bool = False
    sheet: Count | None = None
    """Which of the fight's sheets a monster or a pet has."""
    pet: bool = False
    tie: int = 0
    """Of two with one score, the lower goes first."""
    card: Annotated[int, Meta(ge=0, le=54)] = 0
    """What it was dealt, if the order is made so."""
    delayed: bool = False
    """True if its turn began once already in this round."""

    @property
    def name(self) -> Name:
        return f"{self.kind} {self.label}" if self.label else self.kind


class Loadout(Struct, omit_defaults=True):
    """The magic items that a character plays with, from `/loot equip` until the game ends."""

    brought: list[str] = []
    base: str = ""
    """The key of the deck that the Equipment Pack started from, if any."""


class Character(CreatureState, Struct, omit_defaults=True):
    name: Name
    seat: int
    purse: Amount = 0
    items: dict[Name, Count] = {}
    macros: dict[Name, Name] = {}
    deals: int = 0
    """Purchases and sales so far. A shop's buttons carry it, so that a double click counts once."""
    race: str = ""
    calling: str = ""
    """Its class. This and its race are names, or empty."""
    xp: Count = 0
    kept: list[str] = []
    """Magic items that are attuned, or need not be."""
    spare: list[str] = []
    """Magic items with no slot: waiting to be swapped or returned, or carried where that is allowed."""
    depleted: list[str] = []
    paid: dict[Name, list[int]] = {}
    """The adventures that have paid it items: at which levels, or 0 for one that pays only once."""
    game: Loadout | None = None
    sheet: CharacterSheet | None = None
    """As last imported. Its words are quotes, but for those that a game system names. It has no `secret`."""
    rests: dict[Name, Rest] = {}
    """For each counter that a rest refills, the shortest that does."""
    offered: bool = False
    """True while it waits for a player to take it."""
    secrets: dict[int, str] = {}
    """By seat, the secret text that it last imported as a player. That is for that seat and the GMs."""
    gm_notes: dict[int, str] = {}
    """As `secrets`, for what a seat imported or wrote as a GM. It is the table's, and outlasts its writer."""

    @property
    def all_secrets(self) -> list[tuple[int, str]]:
        return [*self.gm_notes.items(), *self.secrets.items()]

    @property
    def owned(self) -> list[str]:
        return [*self.kept, *self.spare]


def start_counters(character: Character, game: GameSystem, *, remove: bool = False) -> None:
    """Give it the counters that everybody has in that game, or take away those that were never touched."""
    for title, track in game.counters.items():
        name, fresh = id_of(title), Counter(track.value, track.most)
        if remove and character.counters.get(name) == fresh:
            del character.counters[name]
        elif not remove and len(character.counters) < MOST_EACH:
            character.counters.setdefault(name, fresh)


def take_up(character: Character, game: GameSystem) -> None:
    """What a game makes of a sheet, whichever of the two came to the table first."""
    stats = character.sheet.stats if character.sheet else {}
    for stat in game.scales:
        if stat in stats and len(character.counters) < MOST_EACH:
            character.counters.setdefault(stat, Counter(stats[stat]).plus(0))
    character.xp = max([character.xp, *game.xp[: max(0, stats.get("level", 0))]])
