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
    title: str, options: Sequence[discord.SelectOption], action: str, *arguments: int | str
) -> list[Widget]:
    """A row with one menu, or an empty row. What is chosen becomes the id's last argument."""
    menu_id = custom_id(action, *arguments, "#0")
    return [discord.ui.Select(custom_id=menu_id, placeholder=title, options=[*options])] if options else []
