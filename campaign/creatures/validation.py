"""What is wrong with the creatures and the game system in a campaign's file."""

import re
from collections.abc import Iterator

from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.state import Campaign
from campaign.creatures.state import MOST_EACH
from decks.sheets import CharacterSheet
from engine import codec, dice
from engine.dice.systems.spelling import spelled
from engine.errors import Refusal

LARGEST_SHEET = 40_000
"""Bytes, with its words as quotes."""
LARGEST_FIGURE = 1_000_000
MOST_EFFECTS = 200
"""With actions that must recharge, and the conditions of several fights."""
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


@hooks.problems
def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    characters, fights = campaign.characters, campaign.fights.values()
    fighters = [fighter for fight in fights for fighter in fight.fighters]
    for each in (*characters.values(), *fighters):
        if len(each.counters) > MOST_EACH + 2 or len(each.effects) > MOST_EFFECTS:
            yield "it is larger than a table can be"
    ids = [*characters, *campaign.stalls, *(fighter.id for fighter in fighters)]
    if len(set(ids)) < len(ids) or not all(0 < number <= campaign.serial for number in ids):
        yield "its ids are mixed up"
    played = [player.character for player in campaign.players.values()] + [f.character for f in fighters]
    if not {*played} <= {None, *characters}:
        yield "a character is missing"
    sheets = [each.sheet for each in characters.values() if each.sheet]
    sheets += (sheet for fight in fights for sheet in fight.sheets)
    yield from filter(None, map(sheet_problem, sheets))
    if any(sheet.secret for sheet in sheets):
        yield "a sheet's secret is where anybody could read it"
    if any(len(text) > 2 * LARGEST_SHEET for each in characters.values() for _, text in each.all_secrets):
        yield "a sheet is too large"
    if system := campaign.system:
        try:
            spelled(system.check), spelled(system.attack)
        except Refusal:
            yield "its game's dice cannot be rolled"
        if not _rollable(system.game.attacks.critical_dice or "1"):
            yield "its game's dice cannot be rolled"
