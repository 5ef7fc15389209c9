"""A list of things to choose from, as buttons while it is short and as menus once it is long."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import discord

from campaign.commands.reader import TableReader
from cogs.messages import markup
from cogs.messages.buttons import button, select
from cogs.messages.controls import in_rows
from cogs.messages.outgoing import Widget
from cogs.platform.reply import Reply
from engine.errors import Refusal

MOST_BUTTONS = 10


class Option(NamedTuple):
    label: str
    """Prose."""
    value: int | str
    about: str = ""
    emoji: str | None = None


def labelled(table: TableReader, prose: str, limit: int = markup.BUTTON_LABEL) -> str:
    return markup.label(prose, table.session.names, limit)


def menus(
    table: TableReader, title: str, options: Sequence[Option], *id_parts: Any, most: int = 1, rows: int = 2
) -> list[list[Widget]]:
    """`id_parts` are the action and its arguments, to which a choice adds its value. `most` can be chosen."""
    found: list[list[Widget]] = []
    for start in range(0, len(options), markup.OPTIONS)[:rows]:
        part = [
            discord.SelectOption(
                label=labelled(table, each.label, markup.OPTION_TEXT),
                value=str(each.value),
                description=labelled(table, each.about, markup.OPTION_TEXT) or None,
                emoji=each.emoji,
            )
            for each in options[start : start + markup.OPTIONS]
        ]
        found.append(select(f"{title} (more)" if start else title, part, *id_parts, number=start, most=most))
    return found


def choices(
    table: TableReader, title: str, options: Sequence[Option], *id_parts: Any, rows: int = 2
) -> list[list[Widget]]:
    if len(options) > MOST_BUTTONS:
        return menus(table, title, options, *id_parts, rows=rows)
    main = discord.ButtonStyle.primary
    return in_rows(
        [button(labelled(table, each.label, 38), *id_parts, each.value, style=main) for each in options]
    )


def chosen(reply: Reply, first: int) -> list[int]:
    """All that were picked from a menu. The router hands over only the `first`."""
    data: dict[str, Any] = dict(reply.interaction.data or {})
    values: Iterable[object] = data.get("values") or [first]
    if not all(str(value).isdecimal() and len(str(value)) < 19 for value in values):
        raise Refusal("I do not know that choice, so nothing was changed.")
    return [int(str(value)) for value in values]
