"""The refereed games: the `RuleSet` classes in `games/*/rules.py`. Each also joins the shared test suite."""

import pkgutil
from collections.abc import Iterable
from importlib import import_module
from types import ModuleType

import games
from engine.contract import AnyRuleSet, RuleSet


def rule_sets_in(modules: Iterable[ModuleType]) -> dict[str, type[AnyRuleSet]]:
    classes = (each for module in modules for each in vars(module).values() if isinstance(each, type))
    found = (each for each in classes if issubclass(each, RuleSet) and "id" in vars(each))
    return {game.id: game for game in sorted(found, key=lambda game: game.title)}


BOARD_GAMES = rule_sets_in(
    import_module(f"games.{each.name}.rules") for each in pkgutil.iter_modules(games.__path__) if each.ispkg
)
