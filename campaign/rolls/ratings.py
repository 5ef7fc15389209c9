"""How good a sheet is at something, as its game counts that."""

import re
from typing import NamedTuple

from decks.game_systems import Checks, GameSystem
from decks.sheets import CharacterSheet

_DIE = re.compile(r"1?d([0-9]{1,3})([+-][0-9]{1,3})?")


class Rating(NamedTuple):
    rating: int = 0
    """For the dice system's own argument, such as a percentage or a number of dice."""
    bonus: int = 0


def rated(checks: Checks, number: int) -> Rating:
    return Rating(rating=number) if checks.rating else Rating(bonus=number)


def rating_of(checks: Checks, sheet: CharacterSheet, key: str) -> Rating | None:
    """None if the sheet cannot roll it."""
    if key in sheet.skills:
        return rated(checks, sheet.skills[key])
    if key in sheet.stats:
        score = sheet.stats[key]
        return rated(checks, (score - 10) // 2 if key in checks.scores else score)
    if checks.rating and (die := _DIE.fullmatch(sheet.rolls.get(key, ""))):
        return Rating(int(die[1]), int(die[2] or 0))
    if (stat := checks.skills.get(key)) and stat not in checks.skills:
        return rating_of(checks, sheet, stat)
    return Rating(*checks.untrained) if checks.untrained and key in checks.skills else None


def save_of(checks: Checks, sheet: CharacterSheet, key: str) -> Rating | None:
    return rated(checks, sheet.saves[key]) if key in sheet.saves else rating_of(checks, sheet, key)


def initiative_of(game: GameSystem, sheet: CharacterSheet) -> Rating | None:
    stated = None if sheet.initiative is None else Rating(bonus=sheet.initiative)
    return stated or rating_of(game.checks, sheet, game.turns.stat)
