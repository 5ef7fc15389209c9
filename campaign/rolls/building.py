"""The one place where a check is put together, be it an attack, a save, initiative or a typed `/roll`."""

from typing import NamedTuple

from campaign.core.values import RollSpec, SystemRoll
from campaign.creatures.creature import Creature
from campaign.creatures.labels import WOUNDS
from campaign.rolls.ratings import Rating, initiative_of
from decks.game_systems import WILD_CARD, GameSystem
from engine.dice import System
from engine.errors import Refusal

USUAL_DICE = "1d20"


class BuiltCheck(NamedTuple):
    game: GameSystem
    rating: int
    bonus: int
    flags: tuple[str, ...]
    """The dice system's arguments that are 1, such as advantage."""

    def for_system(self, system: System, extra: str = "") -> RollSpec:
        """`extra` is dice that are added."""
        arguments = dict.fromkeys(self.flags, 1)
        if self.game.checks.rating:
            arguments[self.game.checks.rating] = self.rating
        if not arguments.keys() <= system.arguments.keys():
            raise Refusal(f"A roll of {self.game.title} cannot be made like that.")
        modifier = "+".join(filter(None, (str(self.bonus or ""), extra))).replace("+-", "-")
        return RollSpec("", SystemRoll(system, arguments, modifier))

    def typed(self, template: str = USUAL_DICE + "{bonus}") -> str:
        """As `/roll` takes it."""
        bonus = f"{self.bonus:+}" if self.bonus else ""
        return template.replace("{rating}", str(self.rating)).replace("{bonus}", bonus)


def build_check(game: GameSystem, roller: Creature | None, rating: Rating, edge: int = 0) -> BuiltCheck:
    """`edge` is 1 for advantage, and -1 for disadvantage."""
    checks, (level, bonus), flags = game.checks, rating, []
    if checks.step and not checks.pool:
        bonus += edge * checks.step
    elif checks.step:
        level = max(0, level + edge * checks.step)
    elif edge:
        flags.append(checks.better if edge > 0 else checks.worse)
    if roller and checks.minion and not roller.character and WILD_CARD not in roller.sheet.stats:
        flags.append(checks.minion)
    if roller and game.harm.toughness and WOUNDS in roller.counters:
        bonus -= roller.counters[WOUNDS].value
    return BuiltCheck(game, level, bonus, tuple(flags))


def build_initiative(game: GameSystem, roller: Creature) -> RollSpec | int:
    sheet, turns = roller.sheet, game.turns
    if turns.fixed and turns.stat in sheet.stats:
        return sheet.stats[turns.stat]
    return RollSpec(build_check(game, roller, initiative_of(game, sheet) or Rating()).typed())
