"""What goes under the story in a public message. Each feature registers its own panels and buttons here."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import singledispatch
from typing import Any, Literal, NamedTuple

import discord

from campaign.cards import events as card_events
from campaign.commands.reader import TableReader
from campaign.core.content import TableContent
from campaign.core.hooks import Hook
from campaign.core.waits import TableWait
from cogs.messages import markup
from cogs.messages.buttons import button
from cogs.messages.outgoing import COLOUR, OutgoingMessage, Widget, card
from engine.contract import Event

GO, MAIN = discord.ButtonStyle.success, discord.ButtonStyle.primary
MOST_PICTURES = 5


@dataclass
class PicturedMessage(OutgoingMessage):
    """A message with the pictures of several cards."""

    pictures: list[discord.Embed] = field(default_factory=list)

    def editing(self) -> dict[str, Any]:
        parts = super().editing()
        parts["embeds"] = [*filter(None, [parts.pop("embed")]), *self.pictures]
        return parts


def pictured(text: str, content: TableContent, events: Iterable[Event]) -> PicturedMessage:
    shown = (card for event in events if isinstance(event, card_events.Showing) for card in event.cards)
    faces = [face for face in map(content.card, shown) if face.picture][:MOST_PICTURES]
    titled = ((discord.Embed(colour=COLOUR).set_footer(text=face.name), face.picture) for face in faces)
    return PicturedMessage(text, pictures=[embed.set_image(url=link) for embed, link in titled])


class Panel(NamedTuple):
    """Something with live buttons, which only its newest message keeps."""

    embed: discord.Embed | None
    row: list[Widget]


class PanelKey(NamedTuple):
    kind: Literal["fight", "ticket"]
    number: int
    """A fight's channel, or the ticket of a duel, a call or a scene."""


QUICK = PanelKey("ticket", 0)
"""The quick deck's panel. No revision is numbered 0, so no duel or call has this ticket."""


class LivePanel(NamedTuple):
    key: PanelKey
    room: int
    draw: Callable[[TableReader], Panel | None]
    """It is given a reader in that room."""


live: Hook[[TableReader], Iterable[LivePanel]] = Hook()
"""Yields the feature's panels that are live, in any channel."""
answers: dict[str, Callable[[TableReader, TableWait], Iterable[Widget]]] = {}
"""By the kind of a wait, the buttons of a reminder. By default they are those of its ticket's panel."""


@singledispatch
def changes(event: Event, table: TableReader) -> PanelKey | None:
    """The live panel that an event changes."""
    return None


@singledispatch
def lasting(event: Event, table: TableReader, events: Sequence[Event]) -> Panel | None:
    """Buttons for one of a move's `events` that are good for ever, and so stay on their message."""
    return None


@singledispatch
def addressed(event: Event) -> Iterable[int]:
    """The seats that an event speaks to, whether or not the table waits for them."""
    return ()


def live_panels(table: TableReader) -> dict[PanelKey, LivePanel]:
    return {each.key: each for some in live.run(table) for each in some}


def panel(table: TableReader, key: PanelKey) -> Panel | None:
    """None once the thing is over."""
    found = live_panels(table).get(key)
    return found.draw(table) if found else None


def hand_button(table: TableReader) -> Widget:
    return button("My hand", "open_hand", table.session.id, 0, style=MAIN)


def boxed(
    table: TableReader, title: str | None, lines: Iterable[str], footer: str | None = None
) -> discord.Embed:
    first, *more = markup.pages(lines, table.session.names, markup.DESCRIPTION - 10) or ["Nothing."]
    return card(title, first + ("\n…" if more and not first.endswith("…") else ""), footer)


def overflow(table: TableReader, lines: Iterable[str]) -> list[OutgoingMessage]:
    """What `boxed` has no room for, to be sent after it."""
    rest = markup.pages(lines, table.session.names, markup.DESCRIPTION - 10)[1:]
    return [
        OutgoingMessage(embed=card(None, page, f"Page {n} of {len(rest) + 1}"))
        for n, page in enumerate(rest, 2)
    ]
