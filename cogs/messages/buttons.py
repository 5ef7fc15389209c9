"""Buttons, and the custom ids by which `cogs.platform.clicks` finds their handlers."""

from collections.abc import Sequence

import discord

from cogs.messages.outgoing import Widget

PREFIX = "tk"


def custom_id(action: str, *arguments: int | str) -> str:
    return ":".join((PREFIX, action, *map(str, arguments)))


def button(
    label: str,
    action: str,
    *arguments: int | str,
    style: discord.ButtonStyle = discord.ButtonStyle.secondary,
    emoji: str | None = None,
) -> Widget:
    return discord.ui.Button(label=label, custom_id=custom_id(action, *arguments), style=style, emoji=emoji)


def select(
    title: str,
    options: Sequence[discord.SelectOption],
    action: str,
    *arguments: int | str,
    number: int = 0,
    most: int = 1,
) -> list[Widget]:
    """A row with one menu, or an empty row. What is chosen becomes the id's last argument.

    `number` tells apart the menus of one message that have the same action. Up to `most` can be chosen.
    """
    if not options:
        return []
    menu_id, most = custom_id(action, *arguments, f"#{number}"), min(most, len(options))
    return [discord.ui.Select(custom_id=menu_id, placeholder=title, options=[*options], max_values=most)]
