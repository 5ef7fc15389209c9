"""The ids of the counters and conditions that games name, and how they are shown."""

from decks.content import key_of
from engine.prose import plain, strong

HP, HIT_DICE, WOUNDS, XP = "hp", "hit dice", "wounds", "xp"


def id_of(title: str) -> str:
    return key_of(title)


def label_of(name: str) -> str:
    """An id as prose. What somebody typed is prose already."""
    if plain(name) != name:
        return name
    return strong(name.upper() if len(name) <= 3 else name.capitalize())


def death_words(successes: int, failures: int) -> str:
    if failures >= 3 or successes >= 3:
        return strong("dead" if failures >= 3 else "stable")
    return f"dying ({successes} saved, {failures} failed)"
