"""A character's sheet."""

from msgspec import Struct

from campaign.core.values import Amount, Bearer, Count, Counter, Name
from campaign.loot.state import Game
from decks.game_systems import GameSystem
from decks.sheets import CharacterSheet, Rest
from engine.prose import strong


class Character(Bearer, Struct, omit_defaults=True):
    name: Name
    seat: int
    purse: Amount = 0
    items: dict[Name, Count] = {}
    counters: dict[Name, Counter] = {}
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
    game: Game | None = None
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


MOST_EACH = 25
"""Characters for a player, and counters or macros for a character."""


def start_counters(character: Character, game: GameSystem, *, remove: bool = False) -> None:
    """Give it the counters that everybody has in that game, or take away those that were never touched."""
    for title, track in game.counters.items():
        name, fresh = strong(title), Counter(track.value, track.most)
        if remove and character.counters.get(name) == fresh:
            del character.counters[name]
        elif not remove and len(character.counters) < MOST_EACH:
            character.counters.setdefault(name, fresh)


def scale_name(stat: str) -> Name:
    return strong(stat.upper() if len(stat) <= 3 else stat.capitalize())


def take_up(character: Character, game: GameSystem) -> None:
    """What a game makes of a sheet, whichever of the two came to the table first."""
    stats = character.sheet.stats if character.sheet else {}
    for stat in game.scales:
        if stat in stats and len(character.counters) < MOST_EACH:
            character.counters.setdefault(scale_name(stat), Counter(stats[stat]).plus(0))
    character.xp = max([character.xp, *game.xp[: max(0, stats.get("level", 0))]])
