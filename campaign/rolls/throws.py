"""Checks, saves and damage, rolled as the table's game says."""

import re

from campaign.core.orders import LONGEST_ROLL, OrderContext
from campaign.core.values import LARGEST, Dice, SystemRoll
from campaign.creatures.creature import WOUNDS, Body, system_of
from campaign.rolls.ratings import Rating, save_of
from decks.game_systems import WILD_CARD, Attacks
from decks.sheets import Damage
from engine import dice
from engine.dice import System, Verdict
from engine.dice.spans import command_span
from engine.errors import Refusal
from engine.prose import strong


def throw(
    at: OrderContext,
    body: Body,
    system: System,
    rating: Rating,
    target: int | None,
    edge: int = 0,
    extra: str = "",
) -> tuple[Verdict, str]:
    """`edge` is 1 for advantage, and -1 for disadvantage. The prose keeps the target secret."""
    game = system_of(at).game
    checks, (level, bonus), arguments = game.checks, rating, {}
    if checks.step and not checks.pool:
        bonus += edge * checks.step
    elif checks.step:
        level = max(0, level + edge * checks.step)
    elif edge:
        arguments[checks.better if edge > 0 else checks.worse] = 1
    if checks.rating:
        arguments[checks.rating] = level
    if checks.minion and not body.character and WILD_CARD not in body.sheet.stats:
        arguments[checks.minion] = 1
    if game.harm.toughness and WOUNDS in body.counters:
        bonus -= body.counters[WOUNDS].value
    if not arguments.keys() <= system.arguments.keys():
        raise Refusal(f"A roll of {game.title} cannot be made like that.")
    modifier = "+".join(filter(None, (str(bonus or ""), extra))).replace("+-", "-")
    aim = None if system.target in arguments else target
    rolled, text = at.judge(Dice("", SystemRoll(system, arguments, modifier)), aim)
    assert rolled.verdict
    return rolled.verdict, text


def save(at: OrderContext, body: Body, stat: str, against: int | None) -> tuple[bool, str]:
    """Whether it succeeds, and the dice. A sheet that lacks the stat rolls with no bonus."""
    system = system_of(at)
    checks = system.game.checks
    rating = save_of(checks, body.sheet, stat) or Rating(*(checks.untrained or ()))
    verdict, text = throw(at, body, system.check, rating, against)
    return bool(verdict.success), text


def damage(
    at: OrderContext, parts: tuple[Damage, ...], *, critical: bool
) -> tuple[tuple[tuple[str, int], ...], str]:
    """Each type's amount, and the dice."""
    rules = system_of(at).game.attacks
    if critical and rules.critical_dice and parts:
        parts = (Damage(f"{parts[0].dice}+{rules.critical_dice}", parts[0].type), *parts[1:])
    rolled = [(part.type, *_amount(at, part.dice, rules, critical)) for part in parts]
    text = " and ".join(f"{shown} {kind}".strip() for kind, _, shown in rolled)
    return tuple((kind, max(0, min(total, LARGEST))) for kind, total, _ in rolled), text


def _amount(at: OrderContext, text: str, rules: Attacks, critical: bool) -> tuple[int, str]:
    command = dice.stored(re.sub(r"(d(?!1\b)[0-9]+)(?![0-9a-z!])", r"\1!", text) if rules.exploding else text)
    if critical and rules.critical == "maximum" and isinstance(most := command_span(command)[1], int):
        return most, f"{text} at its most = {strong(most)}"
    if critical and rules.critical == "double":
        command = dice.critical(command)
    rolled = dice.roll_command(command, at.chance)
    if text.isdecimal():
        return rolled.total, strong(rolled.total)
    return rolled.total, rolled.fitted(lambda shown: len(shown) <= LONGEST_ROLL)
