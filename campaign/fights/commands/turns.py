"""Orders for a fight: what a score or an amount of damage is."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from campaign.actions.conditions import Afflict
from campaign.actions.harm import Inflict
from campaign.commands import naming, stored_sheets
from campaign.commands.builder import OrderBuilder, checked_dice
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Dice, Name
from campaign.fights import hiding, initiative, ordering
from campaign.fights.commands.targets import bodies_of, fighter_names, fighters_of, targets_of
from campaign.fights.turns import Score
from campaign.rolls import sheet_rolls
from campaign.rolls.ratings import Rating, rating_of
from decks.content import key_of
from decks.names import near
from decks.sheets import CharacterSheet
from engine.errors import Refusal
from engine.hosting.wait_notices import PlanDropped
from engine.prose import one_line, strong

USUAL = "1d20"
_STAT_BLOCK = re.compile(r"\s*([0-9]{1,9})\s*\([0-9]*d[0-9][^()]*\)[\w\s.]*", re.IGNORECASE)
"""A book's '15 (2d8 + 6)', which as dice would be 15 rolls."""


def _effects(table: TableReader) -> list[Name]:
    lasting = (
        name for each in table.view.characters.values() for name in (*each.conditions, each.focus) if name
    )
    return [*(effect.name for fighter in fighters_of(table) for effect in fighter.effects), *lasting]


def effect_names(table: TableReader) -> Iterable[str]:
    return map(table.text, _effects(table))


def _score(table: OrderBuilder, typed: str) -> Score:
    average = _STAT_BLOCK.fullmatch(typed)
    number = naming.whole_number(average[1] if average else typed)
    return table.dice(typed) if number is None else number


def health(table: OrderBuilder, typed: str) -> Score:
    """As dice, '10/10' would be a division, and the monster would have 1 HP."""
    hp = 0 if re.fullmatch(r"[0-9\s]+/[0-9\s]+", typed) else _score(table, typed)
    if isinstance(hp, int) and hp < 1:
        raise Refusal("Give HP as one number of 1 or more, such as 15, or as dice, such as 2d8+6.")
    return hp


def initiative_roll(table: OrderBuilder, typed: str, character: int | None = None) -> Score:
    """A number with a sign is a bonus to the usual roll, and so is a macro or a figure that is one."""
    macros, text = table.macros(table.saved_macros, character), typed.strip()
    word = text.lower().removeprefix("@")
    if word in macros and macros[word].lstrip().startswith(("+", "-")):
        text = macros[word].strip()
    text = USUAL + text if text.startswith(("+", "-")) else sheet_rolls.read(table, text, macros)
    number = naming.whole_number(text)
    return checked_dice(text, macros) if number is None else number


def usual_initiative(table: OrderBuilder, sheet: CharacterSheet) -> Score:
    turns = table.game.turns
    if turns.fixed and turns.stat in sheet.stats:
        return sheet.stats[turns.stat]
    bonus = sheet.initiative
    if bonus is None:
        bonus = (rating_of(table.game.checks, sheet, turns.stat) or Rating()).bonus
    return Dice(f"{USUAL}{bonus:+}" if bonus else USUAL)


def own_initiative(table: OrderBuilder, character: int | None) -> Score:
    """A character's own macro comes before its sheet, and that before a saved macro."""
    own = None if character is None else table.sheet_of(character)
    if own and own.sheet and "init" not in map(table.text, own.macros):
        return usual_initiative(table, own.sheet)
    usual = "init" if "init" in table.macros(table.saved_macros, character) else USUAL
    return initiative_roll(table, usual, character)


def end(table: OrderBuilder) -> TableOrder:
    for number, seat in enumerate(table.session.seats):
        if (kept := tuple(plan for plan in seat.plans if plan.channel != table.channel)) != seat.plans:
            table.draft.seat(number, replace(seat, plans=kept))
            table.draft.add_notice(PlanDropped(number, "The fight is over."))
    return initiative.EndFight(table.here)


def reroll(table: OrderBuilder) -> TableOrder:
    return initiative.Reroll(table.here)


def join(table: OrderBuilder, roll: str | None) -> TableOrder:
    score = initiative_roll(table, roll) if roll else own_initiative(table, table.view.me.character)
    return initiative.JoinFight(table.here, score, keep_turns=True)


def end_turn(table: OrderBuilder, turn: int) -> TableOrder:
    """`turn` is the one that the player saw, so that two who end it together do not end two."""
    return initiative.EndTurn(table.here, turn)


def delay(table: OrderBuilder, turn: int) -> TableOrder:
    return ordering.Delay(table.here, turn)


def remove(table: OrderBuilder, targets: str) -> TableOrder:
    return initiative.RemoveFighters(table.here, targets_of(table, targets))


def with_type(table: OrderBuilder, typed: str) -> tuple[str, str]:
    """'2d6 fire damage' as its dice and its type. A type is one that the game or somebody's sheet names."""
    parts = re.fullmatch(
        r"(.*[0-9)!]) *\[?(?<![0-9])([a-z]{3,})\]?(?: damage)?\.?", typed.strip(), re.IGNORECASE
    )
    if parts and stored_sheets.is_term(parts[2].lower()) and parts[2].lower() not in table.macros({}):
        return parts[1], parts[2].lower()
    sheets = [each.sheet for each in fighters_of(table) if each.sheet]
    known = (kind for each in sheets for kind in (*each.resistances, *each.immunities, *each.vulnerabilities))
    if parts and (kind := naming.same(parts[2], table.labelled(known))):
        return parts[1], kind
    if parts and (guesses := near(parts[2], table.game.damage_types)):
        raise Refusal(f"I know no {strong(parts[2])} damage. Did you mean {strong(guesses[0])}?")
    return typed, ""


def damage(table: OrderBuilder, targets: str, amount: str, *, heal: bool = False) -> TableOrder:
    return inflict(table, bodies_of(table, targets), amount, heal=heal)


def inflict(table: OrderBuilder, ids: tuple[int, ...], amount: str, *, heal: bool = False) -> TableOrder:
    temporary = (
        re.fullmatch(r"(.+?) *(temp|temporary|thp)( hp)?", amount.strip(), re.IGNORECASE) if heal else None
    )
    amount, kind = (temporary[1], "") if temporary else with_type(table, amount)
    score = _score(table, amount)
    return Inflict(table.here, ids, score, heal, kind, bool(temporary))


def affect(
    table: OrderBuilder,
    targets: str,
    name: str,
    rounds: int | None,
    at_start: bool = False,
    turn_of: str | None = None,
) -> TableOrder:
    if rounds is None and turn_of:
        rounds = 1
    clock = naming.pick(turn_of, fighter_names(table), "This fight has nobody") if turn_of else None
    bodies = bodies_of(table, targets)
    meant = _condition_meant(table, name)
    return Afflict(table.here, bodies, effect_name(table, meant), rounds, at_start, clock)


def _condition_meant(table: TableReader, typed: str) -> str:
    """One that is nearly the game's own is taken for a slip, unless it is in quotes."""
    known = [*effect_names(table), *table.game.conditions]
    guess = near(typed, table.game.conditions, slips_only=True) or near(
        f"{typed}ed", table.game.conditions, slips_only=True
    )
    if guess and typed[0] not in '"“' and key_of(typed) not in map(key_of, known):
        raise Refusal(f"Did you mean {strong(guess[0])}? To insist on your own word, put it in quotes.")
    return typed.strip('"“”')


def effect_name(table: OrderBuilder, typed: str) -> Name:
    return naming.same(typed, table.labelled(_effects(table))) or stored_sheets.condition(
        table, one_line(typed) or typed
    )


def veil(table: OrderBuilder, targets: str, hidden: bool) -> TableOrder:
    table.require_gm()
    return hiding.Veil(table.here, targets_of(table, targets), hidden, renumber=True)


def veil_one(table: OrderBuilder, fighter: int, hidden: bool) -> TableOrder:
    return hiding.Veil(table.here, (fighter,), hidden, renumber=True)


def remove_one(table: OrderBuilder, fighter: int) -> TableOrder:
    return initiative.RemoveFighters(table.here, (fighter,))
