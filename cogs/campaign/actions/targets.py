"""Whom the buttons of an action offer."""

from campaign.actions.commands import attacks
from campaign.actions.commands.attacks import Edge
from campaign.commands.reader import TableReader
from campaign.creatures.creature import Creature
from cogs.campaign.menus import Option
from decks.sheets import Action

EDGES: tuple[Edge, ...] = (0, 1, -1)
"""By the number that a button carries."""


def target_options(table: TableReader, who: Creature, action: Action) -> list[Option]:
    """The likely ones first: foes for an attack, and friends for anything else."""
    hostile, fighters = attacks.aims_at_others(action), table.fighters
    if not fighters:
        return [
            Option(each.name, n) for n, each in table.view.characters.items() if not hostile or n != who.id
        ]
    able = [f for f in fighters if not (hostile and (who.id == f.id or (f.down and f.seat is None)))]
    able.sort(key=lambda each: ((each.seat is None) == (who.seat is None)) == hostile)
    return [Option(each.name, each.id) for each in able]
