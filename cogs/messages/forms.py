"""Forms, whose answers are routed by custom id like clicks."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

import discord

from cogs.messages import markup
from cogs.messages.buttons import custom_id

LONGEST_TITLE = 45


class Box(NamedTuple):
    id: str
    label: str
    longest: int = markup.OPTION_TEXT
    hint: str = ""
    required: bool = True
    example: str = ""
    """Shown in the box while it is empty."""


class Form(NamedTuple):
    title: str
    id: str
    boxes: Sequence[Box]

    @classmethod
    def of(cls, title: str, boxes: Sequence[Box], action: str, *arguments: int | str) -> "Form":
        return cls(markup.label(title, (), LONGEST_TITLE), custom_id(action, *arguments), boxes)

    def filled(self, *values: str) -> discord.ui.Modal:
        modal = discord.ui.Modal(title=self.title, custom_id=self.id)
        for box, value in zip_longest(self.boxes, values[: len(self.boxes)]):
            is_long = box.longest > markup.OPTION_TEXT
            field: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
                custom_id=box.id,
                default=value[: box.longest] if value else None,
                placeholder=box.example[: markup.OPTION_TEXT] or None,
                max_length=box.longest,
                required=box.required,
                style=discord.TextStyle.paragraph if is_long else discord.TextStyle.short,
            )
            hint = markup.label(box.hint, (), markup.OPTION_TEXT) or None
            modal.add_item(discord.ui.Label(text=box.label, description=hint, component=field))
        return modal


def form(
    title: str, label: str, example: str, action: str, *ids: int | str, longest: int = 100
) -> discord.ui.Modal:
    """With one box."""
    return Form.of(title, [Box("text", label, longest, example=example)], action, *ids).filled()
