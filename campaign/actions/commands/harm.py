"""Orders for damage, healing and conditions that are given by hand."""

import re
from collections.abc import Iterable

from campaign.actions.conditions import Afflict
from campaign.actions.harm import Inflict
from campaign.commands import naming, stored_sheets
from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.values import Name
from campaign.creatures.creature import Creature
from campaign.creatures.labels import label_of
from campaign.fights.commands.targets import creatures_named, fighter_names
from campaign.fights.commands.turns import score_of
from decks.content import key_of
from decks.names import near
from engine.errors import Refusal
from engine.prose import one_line, strong


def _effects(table: TableReader) -> list[Name]:
    creatures = (*table.fighters, *(Creature.of(0, each) for each in table.view.characters.values()))
    names = [effect.name for each in creatures for effect in each.effects()]
    return [*names, *(each.concentration for each in creatures if each.character and each.concentration)]


def effect_names(table: TableReader) -> Iterable[str]:
    return (table.text(label_of(name)) for name in _effects(table))


def with_type(table: OrderBuilder, typed: str) -> tuple[str, str]:
    """'2d6 fire damage' as its dice and its type. A type is one that the game or somebody's sheet names."""
    parts = re.fullmatch(
        r"(.*[0-9)!]) *\[?(?<![0-9])([a-z]{3,})\]?(?: damage)?\.?", typed.strip(), re.IGNORECASE
    )
    if parts and stored_sheets.is_term(parts[2].lower()) and parts[2].lower() not in table.macros({}):
        return parts[1], parts[2].lower()
    sheets = [each.sheet for each in table.fighters]
    known = (kind for each in sheets for kind in (*each.resistances, *each.immunities, *each.vulnerabilities))
    if parts and (kind := naming.same(parts[2], table.labelled(known))):
        return parts[1], kind
    if parts and (guesses := near(parts[2], table.game.damage_types)):
        raise Refusal(f"I know no {strong(parts[2])} damage. Did you mean {strong(guesses[0])}?")
    return typed, ""


def damage(table: OrderBuilder, targets: str, amount: str, *, heal: bool = False) -> TableOrder:
    return inflict(table, creatures_named(table, targets), amount, heal=heal)


def inflict(table: OrderBuilder, ids: tuple[int, ...], amount: str, *, heal: bool = False) -> TableOrder:
    temporary = (
        re.fullmatch(r"(.+?) *(temp|temporary|thp)( hp)?", amount.strip(), re.IGNORECASE) if heal else None
    )
    amount, kind = (temporary[1], "") if temporary else with_type(table, amount)
    score = score_of(table, amount)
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
    bodies = creatures_named(table, targets)
    meant = _condition_meant(table, name)
    return Afflict(table.here, bodies, effect_name(table, meant), rounds, at_start, clock)


def _condition_meant(table: TableReader, typed: str) -> str:
    """One that is nearly the game's own is taken for a slip, unless it is in quotes."""
    known = [*effect_names(table), *table.game.conditions]
    word, conditions = typed.rstrip("0123456789 "), table.game.conditions
    guess = near(word, conditions, slips_only=True) or near(f"{word}ed", conditions, slips_only=True)
    if guess and typed[0] not in '"“' and key_of(typed) not in map(key_of, known):
        raise Refusal(f"Did you mean {strong(guess[0])}? To insist on your own word, put it in quotes.")
    return typed.strip('"“”')


def effect_name(table: OrderBuilder, typed: str) -> Name:
    return naming.same(typed, table.labelled(_effects(table))) or stored_sheets.condition(
        table, one_line(typed) or typed
    )
