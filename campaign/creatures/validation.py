"""What is wrong with the game system and the sheets in a campaign's file."""

import re
from collections.abc import Iterator

from campaign.core.state import Campaign
from campaign.core.values import Bearer
from campaign.creatures.state import MOST_EACH
from campaign.fights.hiding import MOST_EFFECTS
from campaign.fights.turns import MOST_FIGHTERS
from decks.sheets import CharacterSheet
from engine import codec, dice
from engine.dice.systems.spelling import spelled
from engine.errors import Refusal

LARGEST_SHEET = 40_000
"""Bytes, with its words as quotes."""
LARGEST_FIGURE = 1_000_000
_PLAIN_DICE = re.compile(r"[0-9dkhlrominax!<>=*/()+ -]{1,100}")


def sheet_problem(sheet: CharacterSheet) -> str:
    """Empty if it can be played."""
    figures = [sheet.ac, sheet.hp, sheet.initiative, *sheet.saves.values(), *sheet.skills.values()]
    rolls = [*sheet.rolls.values(), sheet.hit_dice]
    for action in sheet.actions:
        figures += action.bonus, action.level, action.recharge, action.save.dc if action.save else 0
        rolls += action.healing, action.upcast, *(part.dice or "?" for part in action.damage)
    if len(codec.encode(sheet)) > LARGEST_SHEET:
        return "a sheet is too large"
    if any(
        abs(each or 0) > LARGEST_FIGURE for each in (*figures, *(n // 1000 for n in sheet.stats.values()))
    ):
        return "a sheet has a number that is out of range"
    return "" if all(map(_rollable, filter(None, rolls))) else "a sheet has dice that cannot be rolled"


def _rollable(text: str) -> bool:
    try:
        return bool(_PLAIN_DICE.fullmatch(text) and dice.stored(text))
    except Refusal:
        return False


def problems(campaign: Campaign) -> Iterator[str]:
    sheets = [each.sheet for each in campaign.characters.values() if each.sheet]
    bearers: list[Bearer] = [*campaign.characters.values()]
    for fight in campaign.fights.values():
        sheets += fight.sheets
        bearers += fight.fighters
        if len(fight.sheets) > MOST_FIGHTERS + 1 or any(
            len(f.counters) > MOST_EACH + 1 for f in fight.fighters
        ):
            yield "it is larger than a table can be"
        if any(each.sheet is not None and each.sheet >= len(fight.sheets) for each in fight.fighters):
            yield "a monster's sheet is missing"
    if any(len(each.conditions) > MOST_EFFECTS for each in bearers):
        yield "somebody has too many conditions"
    yield from filter(None, map(sheet_problem, sheets))
    if any(sheet.secret for sheet in sheets):
        yield "a sheet's secret is where anybody could read it"
    secrets = (text for each in campaign.characters.values() for _, text in each.all_secrets)
    if any(len(text) > 2 * LARGEST_SHEET for text in secrets):
        yield "a sheet is too large"
    if system := campaign.system:
        try:
            spelled(system.check), spelled(system.attack)
        except Refusal:
            yield "its game's dice cannot be rolled"
        if not _rollable(system.game.attacks.critical_dice or "1"):
            yield "its game's dice cannot be rolled"
