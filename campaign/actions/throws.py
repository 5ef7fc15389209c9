"""Saves and damage, rolled as the table's game says."""

import re

from campaign.actions.events import DamagePart, DamageRolled
from campaign.core.orders import OrderContext
from campaign.core.values import LARGEST
from campaign.creatures.creature import Creature
from campaign.rolls.building import BuiltCheck, build_check
from campaign.rolls.ratings import Rating, save_of
from campaign.rolls.state import TableSystem
from decks.game_systems import Attacks
from decks.sheets import Damage
from engine import dice
from engine.dice import System, Verdict
from engine.dice.facts import RollResult, recorded
from engine.dice.spans import command_span
from engine.dice.unlabelled import unlabelled
from engine.errors import Refusal

NO_SYSTEM = "That needs to know which game is played here. The GM chooses it under /hand, with Game system."


def system_of(at: OrderContext) -> TableSystem:
    if at.campaign.system is None:
        raise Refusal(NO_SYSTEM)
    return at.campaign.system


def throw(
    at: OrderContext, system: System, check: BuiltCheck, target: int | None, extra: str = ""
) -> tuple[Verdict, RollResult]:
    """The result keeps the target secret. A rating that is itself the target leaves no room for another."""
    rolled, verdict = at.judge(
        check.for_system(system, extra), None if system.target == check.game.checks.rating else target
    )
    assert verdict
    return verdict, rolled


def save(at: OrderContext, body: Creature, stat: str, against: int | None) -> tuple[bool, RollResult]:
    """Whether it succeeds, and the dice. A sheet that lacks the stat rolls with no bonus."""
    system = system_of(at)
    checks = system.game.checks
    rating = save_of(checks, body.sheet, stat) or Rating(*(checks.untrained or ()))
    verdict, rolled = throw(at, system.check, build_check(system.game, body, rating), against)
    return bool(verdict.success), rolled


def damage(
    at: OrderContext, room: int, parts: tuple[Damage, ...], only: tuple[int, ...] | None, *, critical: bool
) -> tuple[tuple[str, int], ...]:
    """Roll it and tell of it. Returns each type's amount."""
    rules = system_of(at).game.attacks
    if critical and rules.critical_dice and parts:
        parts = (Damage(f"{parts[0].dice}+{rules.critical_dice}", parts[0].type), *parts[1:])
    if rolled := tuple(_part(at, part, rules, critical) for part in parts):
        at.tell(DamageRolled(room, rolled, only=only))
    return tuple((part.type, max(0, min(part.roll.total, LARGEST))) for part in rolled)


def _part(at: OrderContext, part: Damage, rules: Attacks, critical: bool) -> DamagePart:
    text = part.dice
    command = dice.stored(re.sub(r"(d(?!1\b)[0-9]+)(?![0-9a-z!])", r"\1!", text) if rules.exploding else text)
    if critical and rules.critical == "maximum" and isinstance(most := command_span(command)[1], int):
        return DamagePart(RollResult(text, totals=(most,)), part.type, at_most=True)
    if critical and rules.critical == "double":
        command = dice.stored(unlabelled(dice.critical(command)))
    return DamagePart(recorded(command, at.chance)[0], part.type)
