"""What a server's own system would take from plain dice and from other systems."""

import re
from collections.abc import Iterator

from engine.dice.reading import suffixes
from engine.dice.reading.cursor import fold, quote
from engine.dice.reading.parser import FUNCTIONS
from engine.dice.systems.model import System
from engine.dice.systems.spelling import Found, Systems, spelled
from engine.errors import Refusal

_DIE = re.compile(r"x?d(?:d|f.*)?")
_BEFORE_DICE = ("x", "t", "tl", "adv", "dis", *FUNCTIONS)
_PLAIN = ("d20", "1d20", "2d6", "4df", *_BEFORE_DICE[3:])


def _written(spelling: str) -> str:
    """As a player might type it."""
    return re.sub(r"\{\w+\}", "6", re.sub(r"\{\w+=.*?\}", "", fold(spelling))).strip()


def _find(systems: Systems, text: str) -> Found | None:
    return systems.find(text, 0, lambda name: None)


def _has_own_word(text: str) -> bool:
    """True if it has a word that the notation has no use for in that place."""
    after_dice = False
    for word in re.findall(r"[^\W\d]+", text):
        if _DIE.fullmatch(word) and (word[:2] != "df" or word == "df" or text[0].isdecimal()):
            after_dice = True
        elif word not in _BEFORE_DICE and not (after_dice and suffixes.could_spell(word)):
            return True
    return False


def require_own_words(system: System) -> None:
    """A server's system must not change what plain dice mean there."""
    spelled(system)
    for spelling in system.spellings:
        if not _has_own_word(text := _written(spelling)):
            raise Refusal(
                f"The spelling {quote(spelling)} would take over {quote(text)}. Give it a word of its own."
            )
    for text in _PLAIN:
        if _find(Systems([system]), text):
            raise Refusal(f"One of its spellings would take over {quote(text)}. Give it a word of its own.")


def _samples(system: System) -> Iterator[str]:
    yield from map(fold, system.examples)
    yield from map(_written, system.spellings)


def hidden_by(system: System, others: Systems) -> list[str]:
    """The title of each of `others`, and the name of each preset, that `system` would answer in place of."""
    alone, hidden = Systems([system]), {each.title for each in others if each.name == system.name}
    for text in (*_samples(system), *others.presets, *(text for each in others for text in _samples(each))):
        if not (ours := _find(alone, text)):
            continue
        if (theirs := _find(others, text)) and theirs.end <= ours.end:
            hidden.add(theirs.system.rules.system.title)
        elif not theirs and text in others.presets:
            hidden.add(text)
    return sorted(hidden)
