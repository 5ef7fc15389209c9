"""Custom ids, and the router that takes a button, menu or form to its handler.

An id is `tk:<action>:<argument>...`, with a menu's value as one more argument. Nothing about a
button is kept in memory, and its arguments are trusted no more than typed text.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import discord

from campaign.commands.reader import TableReader
from cogs.messages.buttons import PREFIX
from cogs.platform.reply import Reply, replying
from engine.errors import Refusal
from engine.hosting.snapshot import Snapshot

Handler = Callable[..., Awaitable[None]]
GmTable = Annotated[TableReader, "gm"]
"""For the handler of a button that only a GM may press."""


class Router:
    def __init__(self) -> None:
        self._handlers: dict[str, tuple[Handler, list[Any]]] = {}

    def add(self, *owners: object) -> None:
        """Each method `click_ACTION` handles that action. It takes a `Reply`, then the id's arguments.

        Each is an `int` or a `str`, or a `Snapshot`, `TableReader` or `GmTable` found from a session's id.
        """
        for owner in owners:
            for name in (each for each in dir(owner) if each.startswith("click_")):
                action, handler = name.removeprefix("click_"), getattr(owner, name)
                if action in self._handlers:
                    raise ValueError(f"two handlers for {action}")
                kinds = [each.annotation for each in inspect.signature(handler).parameters.values()]
                self._handlers[action] = handler, kinds[1:]

    async def route(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await self._dispatch(reply, dict(interaction.data or {}))

    async def _dispatch(self, reply: Reply, data: dict[str, Any]) -> None:
        unknown = Refusal(
            "I do not know that button, so nothing was changed. /game status shows where things stand."
        )
        prefix, _, rest = str(data.get("custom_id", "")).partition(":")
        action, _, rest = rest.partition(":")
        if prefix != PREFIX or action not in self._handlers:
            raise unknown
        handler, kinds = self._handlers[action]
        if values := data.get("values"):
            # A menu's own id ends in a number that tells it from its neighbours. The value takes its place.
            rest = ":".join((*rest.split(":")[:-1], str(values[0])))
        texts = rest.split(":", len(kinds) - 1) if kinds else []
        if len(texts) != len(kinds):
            raise unknown
        if any(kind is not str and not _is_id(text) for kind, text in zip(kinds, texts, strict=True)):
            raise unknown
        arguments = [await _read(handler, reply, *each) for each in zip(kinds, texts, strict=True)]
        await handler(reply, *arguments)


async def _read(handler: Any, reply: Reply, kind: Any, text: str) -> Any:
    if kind in (int, str):
        return kind(text)
    if kind is Snapshot:
        return await handler.__self__.named(reply, int(text))
    table: TableReader = await handler.__self__.clicked(reply, int(text))
    if kind is GmTable:
        if not table.session.main:
            raise Refusal("That button does not belong to this game.")
        table.require_gm()
    return table


def _is_id(text: str) -> bool:
    return re.fullmatch("[0-9]{1,19}", text) is not None and int(text) < 2**63
