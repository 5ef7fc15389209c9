"""Finds what a game tells the shared suite about its cards and secrets."""

from importlib import import_module
from pathlib import Path


class NothingToHide:
    """For a game with no audit of its own. The suite then requires every seat to see the same."""

    cards = staticmethod(lambda state: [])
    hidden = staticmethod(lambda state, seat: set())
    disguise = staticmethod(lambda state, seat: None)


def audit(game):
    folder = "campaign" if game.id == "open" else f"games/{game.id}"
    own = Path(__file__).parents[1] / folder / "audit.py"
    found = import_module(f"tests.{folder.replace('/', '.')}.audit") if own.exists() else NothingToHide
    if hasattr(found, "designs") and not isinstance(game, type):
        found.designs["current"] = game.content
    return found
