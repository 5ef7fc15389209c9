"""Declares a slash command: its path, its options, and which of them the channel may see."""

from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Any

import discord
from discord import app_commands

from cogs.platform.reply import replying

Command = app_commands.Command[Any, ..., None]
Option = str | tuple[str, Callable[..., Any]]
"""Its description, and perhaps its autocomplete."""


def slash(
    path: str,
    description: str,
    /,
    *,
    harmless: str = "",
    harmless_from_players: str = "",
    public_with: str = "",
    **options: Option,
) -> Callable[[Callable[..., Awaitable[None]]], Command]:
    """The handler takes a `Reply` and then the options. `path` is as typed, such as "gm shop open".

    `harmless` names the options, with spaces between, that say no more than the command's public answer does.
    Those `harmless_from_players` can name a hidden monster, which only a GM knows of.
    If the option `public_with` is given, a slow answer is deferred in public.
    """

    def declare(handler: Callable[..., Awaitable[None]]) -> Command:
        @wraps(handler)
        async def answer(cog: Any, interaction: discord.Interaction, /, **given: Any) -> None:
            async with replying(interaction, public=given.get(public_with) is not None) as reply:
                await handler(cog, reply, **given)

        group, _, name = path.rpartition(" ")
        extras = {"group": group, "harmless": harmless, "harmless_from_players": harmless_from_players}
        command: Command = app_commands.command(name=name, description=description, extras=extras)(answer)
        texts = {name: each if isinstance(each, str) else each[0] for name, each in options.items()}
        completions = {name: each[1] for name, each in options.items() if not isinstance(each, str)}
        app_commands.autocomplete(**completions)(app_commands.describe(**texts)(command))
        return command

    return declare
