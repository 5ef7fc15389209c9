"""Which commands may be answered in public.

Discord shows a command's options to whoever sees its answer. So an option counts as a secret unless its
command says otherwise, and a command that was given one is answered in private. What it has to tell the
channel then goes in a plain message.
"""

import discord
from discord import app_commands


def are_harmless(interaction: discord.Interaction, *, from_player: bool = False) -> bool:
    """Whether the channel may see all that was typed. A button has no options, and a form may hold any."""
    if interaction.type is discord.InteractionType.component:
        return True
    if not isinstance(command := interaction.command, app_commands.Command):
        return False
    harmless = (
        command.extras["harmless"].split() + command.extras["harmless_from_players"].split() * from_player
    )
    defaults = {option.display_name: option.default for option in command.parameters}
    given = {name for name, value in interaction.namespace if value != defaults.get(name)}
    return given <= set(harmless)
