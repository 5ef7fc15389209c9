"""Which commands may be answered in public.

Discord shows a command's options to whoever sees its answer. So an option counts as a secret unless its
command says otherwise, and a command that was given one is answered in private. What it has to tell the
channel then goes in a plain message.
"""

from collections.abc import Callable
from typing import TypeVar

import discord
from discord import app_commands

Handler = TypeVar("Handler", bound=Callable[..., object])

_HARMLESS: dict[object, tuple[frozenset[str], frozenset[str]]] = {}
"""By a command's handler, the options that anybody may be seen to give, and those that a player may."""


def harmless(options: str = "", *, from_players: str = "") -> Callable[[Handler], Handler]:
    """Names the options, with spaces between, that say no more than the command's public answer does.

    Those `from_players` can name a hidden monster, which only a GM knows of.
    """

    def declare(handler: Handler) -> Handler:
        _HARMLESS[handler] = frozenset(options.split()), frozenset(from_players.split())
        return handler

    return declare


def are_harmless(interaction: discord.Interaction, *, from_player: bool = False) -> bool:
    """Whether the channel may see all that was typed. A button has no options, and a form may hold any."""
    if interaction.type is discord.InteractionType.component:
        return True
    if not isinstance(command := interaction.command, app_commands.Command):
        return False
    always, players = _HARMLESS.get(command.callback, (frozenset(), frozenset()))
    defaults = {option.display_name: option.default for option in command.parameters}
    given = {name for name, value in interaction.namespace if value != defaults.get(name)}
    return given <= (always | players if from_player else always)
