"""Autocomplete for an open table's commands, made from a function that lists what a person can see there."""

from collections.abc import Callable, Coroutine, Iterable
from operator import itemgetter
from typing import Any

import discord
from discord import app_commands

from campaign.commands.reader import TableReader
from cogs.campaign.base import find_table
from cogs.messages import markup
from cogs.platform.cog import Choices, app_of, suggestions
from cogs.platform.reply import Reply
from decks.content import Content, key_of
from services.matching import matching

Autocomplete = Callable[[discord.Interaction, str], Coroutine[Any, Any, Choices]]
Names = Callable[[TableReader], Iterable[str]]

Typed = app_commands.Range[str, 1, 100]
Short = app_commands.Range[str, 1, 32]
Many = app_commands.Range[int, 1, 1_000_000]
WHOSE = "Which character, if not the one that you are playing"


def offer(names: Iterable[str], typed: str) -> Choices:
    labels = (markup.label(name, (), markup.OPTION_TEXT) for name in matching(dict.fromkeys(names), typed))
    return [app_commands.Choice(name=label, value=label.removesuffix("…")) for label in labels]


def one_of(names: Names, *, quick: bool = False) -> Autocomplete:
    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        table = await find_table(interaction, quick=quick)
        return offer(names(table), typed) if table else []

    return complete


def several_of(names: Names, *, quick: bool = False) -> Autocomplete:
    """Completes the last of a list of names."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        table = await find_table(interaction, quick=quick)
        *done, last = (part.strip() for part in typed.split(","))
        chosen = {key_of(part) for part in done}
        left = (name for name in (names(table) if table else ()) if key_of(name) not in chosen)
        wholes = (", ".join([*done, name]) for name in matching(left, last))
        return offer((whole for whole in wholes if markup.length(whole) <= markup.OPTION_TEXT), "")

    return complete


def in_library(kind: type[Content], first: Names | None = None, last: Iterable[str] = ()) -> Autocomplete:
    """If some come `first` from the table, the library's follow them only for a GM."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        table = await find_table(interaction, quick=True) if first else None
        names = [*first(table)] if first and table else []
        if first is None or (table and table.view.me.gm):
            library = app_of(interaction).library.as_seen_by(Reply(interaction).person)
            names += await library.names(interaction.guild_id, kind, typed)
        return offer([*names, *last], typed)

    return complete


def card_of(cards: Callable[[TableReader], Iterable[str]], first: Names = lambda table: ()) -> Autocomplete:
    """Each is shown with its text, and has its id for a value, since two cards can share a name."""

    async def complete(interaction: discord.Interaction, typed: str) -> Choices:
        if (table := await find_table(interaction, quick=True)) is None:
            return []
        labels = {name: name for name in matching(first(table), typed)}
        faces: dict[tuple[str, str], str] = {}
        for card in cards(table):
            face = table.content.card(card)
            faces.setdefault((face.name, " ".join(face.text.split())), card)
        labels |= {
            " · ".join(filter(None, face)): faces[face] for face in matching(faces, typed, itemgetter(0))
        }
        return suggestions("", labels.items())

    return complete
