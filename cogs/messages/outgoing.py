"""A message that has been composed but not sent."""

import re
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any

import aiohttp
import discord

SEND_FAILURES = (discord.HTTPException, aiohttp.ClientError, OSError)
"""What sending or editing a message raises when Discord refuses it or cannot be reached."""

_MENTION = re.compile(r"<@([0-9]{1,20})>")
"""Escaping leaves none of these in what a user typed."""

COLOUR = 0xE0A526

Widget = discord.ui.Item[discord.ui.View]


@dataclass(frozen=True)
class Picture:
    name: str
    data: bytes
    alt: str


@dataclass
class OutgoingMessage:
    """Its text is Markdown in which users' words are already escaped."""

    content: str = ""
    embed: discord.Embed | None = None
    rows: list[list[Widget]] = field(default_factory=list)
    picture: Picture | None = None
    pings: tuple[int, ...] = ()
    files: dict[str, bytes] = field(default_factory=dict)
    """Other attachments, by name."""

    @property
    def uploads(self) -> bool:
        return bool(self.picture or self.files)

    @property
    def mentioned(self) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(int, _MENTION.findall(self.content))))

    def sending(self) -> dict[str, Any]:
        """The arguments that send it. discord.py wants absent parts left out here."""
        parts = self.editing()
        parts["files"] = parts.pop("attachments")
        parts["allowed_mentions"] = _only(self.pings)
        return {name: part for name, part in parts.items() if part}

    def editing(self) -> dict[str, Any]:
        """The arguments that turn another message into it. An edit notifies nobody.

        Discord works out its mentions afresh, and would drop any that are not allowed again.
        """
        picture = self.picture
        files = (
            [discord.File(BytesIO(picture.data), picture.name, description=picture.alt)] if picture else []
        )
        files += (discord.File(BytesIO(data), name) for name, data in self.files.items())
        return {
            "content": self.content or None,
            "embed": self.embed,
            "view": self._view(),
            "attachments": files,
            "allowed_mentions": _only(self.mentioned[:100]),
        }

    def dressing(self) -> dict[str, Any]:
        """As `editing`, but the other message keeps its text unless this has some."""
        return {name: part for name, part in self.editing().items() if part or name != "content"}

    def _view(self) -> discord.ui.View | None:
        if not self.rows:
            return None
        view = discord.ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for widget in row:
                widget.row = number
                view.add_item(widget)
        # discord.py forgets a stopped view. Clicks are routed by custom id, and so outlive a restart.
        view.stop()
        return view


def card(title: str | None, text: str, footer: str | None = None) -> discord.Embed:
    return discord.Embed(title=title, description=text, colour=COLOUR).set_footer(text=footer)


def moment(time: float) -> str:
    """Markdown that each reader sees in their own time zone, with how far off it is."""
    return f"<t:{time:.0f}:f> (<t:{time:.0f}:R>)"


def _only(users: tuple[int, ...]) -> discord.AllowedMentions:
    allowed = discord.AllowedMentions.none()
    if users:
        allowed.users = [discord.Object(user) for user in users]
    return allowed
