"""Answering an interaction: in time, exactly once, and with an explanation if it failed."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any, Protocol, cast

import discord

from cogs.messages.buttons import button
from cogs.messages.markup import CONTENT, fitted
from cogs.messages.outgoing import SEND_FAILURES, OutgoingMessage, Widget
from cogs.messages.posting import SHUT_OUT, Posting
from cogs.platform.gate import Turn
from cogs.platform.options import are_harmless
from cogs.platform.permissions import why_unposted
from db.database import Database
from engine.errors import Refusal, StoreError, Uncertain
from engine.hosting.door import NotAdmitted, ShutOut
from engine.hosting.host import Host
from engine.hosting.session import Person, Place
from services.sessions.worker import SessionWorker

log = logging.getLogger(__name__)

PATIENCE = 1.5
"""Seconds after which work is deferred. Discord allows three, the network's share included."""
POST_PATIENCE = 10.0
"""Seconds for which an interaction waits to hear that its change has been posted."""


class _App(Protocol):
    database: Database
    host: Host
    posting: Posting
    worker: SessionWorker


def person_of(user: discord.User | discord.Member, permissions: discord.Permissions | None = None) -> Person:
    moderator = permissions is not None and (
        permissions.administrator or permissions.manage_guild or permissions.manage_messages
    )
    return Person(user.id, user.display_name, moderator)


def parent_of(interaction: discord.Interaction) -> int | None:
    """The channel above, if the interaction is in a thread."""
    return interaction.channel.parent_id if isinstance(interaction.channel, discord.Thread) else None


class Reply:
    """Implements `cogs.messages.callers.Caller`."""

    def __init__(self, interaction: discord.Interaction, *, public: bool = False) -> None:
        self.interaction = interaction
        self.id = interaction.id
        self.person = person_of(interaction.user, interaction.permissions if interaction.guild_id else None)
        self.channel = interaction.channel_id or 0
        self.parent = parent_of(interaction)
        self.place = Place(interaction.guild_id, self.channel)
        self.answered = False
        self.is_harmless = are_harmless(interaction)
        self.told_channel = False
        self._public = public and self.is_harmless
        self._thinking = False
        self._holds_pressed = False
        self._lock = asyncio.Lock()
        self.app: _App = cast(Any, interaction.client).app
        self.turn: Turn | None = interaction.extras.pop("turn", None)
        self.answers_with_post = False
        self.unposted: Exception | None = None
        self._waited = self._warned = False

    @property
    def clicked(self) -> bool:
        return self.interaction.message is not None

    @property
    def pressed(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def clicked_in_private(self) -> bool:
        return self.interaction.message is not None and self.interaction.message.flags.ephemeral

    async def say(self, prose: str) -> None:
        """Tell the caller alone."""
        await self.send(OutgoingMessage(fitted(prose, (), CONTENT)))

    async def send(self, outgoing: OutgoingMessage, *, public: bool = False) -> int | None:
        """Answer with a new message, and return its id.

        If what was typed may hold a secret, a `public` message is a plain one, and answers nothing.
        """
        self.step_aside()
        if public:
            outgoing = await self.app.posting.sparing(self.place, outgoing)
        if public and not self.is_harmless:
            try:
                return await self.app.posting.tell(self.place, outgoing)
            except SEND_FAILURES as error:
                raise Refusal(
                    f"I could not tell the channel. {why_unposted(self.interaction, error)}"
                ) from error
        async with self._lock:
            if outgoing.uploads and not self.interaction.response.is_done():
                # An upload can take longer than Discord waits for a first response.
                await self.interaction.response.defer(ephemeral=not public, thinking=True)
                self._public, self._thinking = public, True
            sent = await self.app.posting.uploads.send(
                self.place.guild, outgoing, lambda ready: self._send(ready, public)
            )
            self.answered, self._thinking = True, False
            return sent

    async def _send(self, outgoing: OutgoingMessage, public: bool) -> int | None:
        interaction = self.interaction
        if not interaction.response.is_done():
            response = await interaction.response.send_message(**outgoing.sending(), ephemeral=not public)
            return response.message_id
        if self._thinking and public == self._public and not outgoing.pings:
            return (await interaction.edit_original_response(**outgoing.editing())).id
        if self._thinking:
            # Who sees a deferred answer is fixed, and filling it pings nobody. Unfilled, it would take the
            # follow-up.
            await interaction.edit_original_response(content="…")
            await interaction.delete_original_response()
            self._thinking = False
        return (await interaction.followup.send(**outgoing.sending(), ephemeral=not public, wait=True)).id

    async def show(self, outgoing: OutgoingMessage) -> None:
        """Answer in private, in place of the private message that was clicked if there is one."""
        self.step_aside()
        if self.clicked_in_private and await self.edit_pressed(outgoing):
            self.answered = True
        else:
            await self.send(outgoing)

    async def edit_pressed(self, outgoing: OutgoingMessage | None, *, keep_text: bool = False) -> bool:
        """Change the clicked message, or with None delete it. False if another message was the response."""
        interaction = self.interaction

        async def edit(ready: OutgoingMessage) -> None:
            await interaction.edit_original_response(**(ready.dressing() if keep_text else ready.editing()))

        async with self._lock:
            if not interaction.response.is_done():
                if outgoing and self.clicked_in_private and not outgoing.uploads:
                    await interaction.response.edit_message(**outgoing.editing())
                    self._holds_pressed = True
                    return True
                await interaction.response.defer()
                self._holds_pressed = True
            if not self._holds_pressed:
                return False
            if outgoing is None:
                await interaction.delete_original_response()
            else:
                await self.app.posting.uploads.send(self.place.guild, outgoing, edit)
            return True

    async def ask(self, form: discord.ui.Modal) -> None:
        """Open a form. Its answer is routed by custom id, like a click."""
        self.step_aside()
        async with self._lock:
            if self.interaction.response.is_done():
                raise Refusal("I was too slow to open the form. Please try again.")
            form.stop()
            await self.interaction.response.send_modal(form)
            self.answered = True

    def typed(self, number: int = 1) -> list[str]:
        """What was typed into each of the first `number` boxes of a submitted form."""
        data: dict[str, Any] = dict(self.interaction.data or {})
        boxes = (
            box
            for row in data.get("components", [])
            for box in row.get("components") or [row.get("component")]
        )
        values = [str(box["value"] or "") for box in boxes if box and "value" in box]
        return [*values, *[""] * number][:number]

    async def defer(self) -> None:
        """Silent after a click. After a command, Discord shows that the bot is thinking."""
        async with self._lock:
            if not self.interaction.response.is_done():
                await self.interaction.response.defer(ephemeral=not self._public, thinking=not self.clicked)
                self._thinking, self._holds_pressed = not self.clicked, self.clicked

    def step_aside(self) -> None:
        """Let the caller's other commands go ahead, as this one now only waits on Discord."""
        if self.turn:
            self.turn.release()

    async def posted(self) -> None:
        """Wait, though not for ever, until the change that this interaction made has been posted."""
        self.step_aside()
        if (made := self.app.host.counted_as(self.id)) and not self._waited:
            self._waited = True
            if not await self.app.worker.caught_up(made[0], POST_PATIENCE):
                log.info("Session %x is slow to post", made[0])

    async def trouble(self) -> str:
        """Once only: why the change has not been posted, and how to mend that. Empty if all is well."""
        await self.posted()
        if self._warned or not (made := self.app.host.counted_as(self.id)):
            return ""
        self._warned, pause = True, None
        with suppress(Refusal, StoreError):
            pause = (await self.app.host.get(made[0])).session.pause
        if pause and pause.why == "unreachable":
            why = why_unposted(self.interaction, self.unposted)
            return f"I cannot post here, so the game is paused. {why}\nThen use /game resume."
        if getattr(self.unposted, "code", None) in SHUT_OUT:
            return f"That counted, but I cannot post it. {why_unposted(self.interaction, self.unposted)}"
        if self.unposted:
            return "That counted, but Discord would not take my post. /game status shows where things stand."
        return ""


def explain(error: BaseException, *, counted: bool = False) -> str:
    """What to tell the caller, whose change may have `counted` first. All but a refusal is logged too."""
    if isinstance(error, Refusal):
        return str(error)
    if isinstance(error, StoreError):
        log.error("The database failed: %s", error)
        if counted:
            return f"That counted, but then I could not use my database ({error}). /game log shows it."
        if isinstance(error, Uncertain):
            return (
                "I lost touch with my database while saving, so I cannot tell whether that counted."
                " Look in /game log before you try it again."
            )
        return f"I could not use my database ({error}), so that did not count. Please try again."
    log.error("An interaction failed", exc_info=error)
    return "Something went wrong on my side. The game is safe, and /game status shows where it stands."


@asynccontextmanager
async def replying(interaction: discord.Interaction, *, public: bool = False) -> AsyncIterator[Reply]:
    """Wraps every handler. `public` says whom a deferred answer will be for."""
    reply = Reply(interaction, public=public)
    watchdog = asyncio.create_task(_defer_if_slow(reply))
    try:
        with reply.app.posting.callers.attending(reply):
            try:
                if reply.turn:
                    await reply.turn.take()
                yield reply
            except Exception as error:
                if _too_late(error):
                    raise
                why = explain(error, counted=reply.app.host.has_counted(reply.id))
                await reply.send(OutgoingMessage(fitted(why, (), CONTENT), rows=ways_on(error)))
            await _conclude(reply)
    except discord.HTTPException as error:
        log.warning("Could not answer an interaction: %s", error)
    finally:
        reply.step_aside()
        watchdog.cancel()


def ways_on(error: Exception) -> list[list[Widget]]:
    if isinstance(error, ShutOut) and error.offer:
        return [[button(error.offer, "door_join", error.session, style=discord.ButtonStyle.success)]]
    if isinstance(error, NotAdmitted):
        return [[button("Ask to be admitted", "door_ask", error.session, style=discord.ButtonStyle.success)]]
    return []


async def _conclude(reply: Reply) -> None:
    reply.step_aside()
    if reply.turn and reply.app.host.has_counted(reply.id):
        reply.turn.was_a_move()
    if reply.clicked:
        await reply.defer()
    if trouble := await reply.trouble():
        await reply.say(trouble)
    elif not (reply.answered or reply.clicked):
        await reply.say("Done.")


def _too_late(error: Exception) -> bool:
    """Discord has forgotten the interaction, or is failing itself."""
    return isinstance(error, discord.HTTPException) and (
        error.code in (10062, 10015, 50027) or error.status >= 500
    )


async def _defer_if_slow(reply: Reply) -> None:
    await asyncio.sleep(PATIENCE)
    with suppress(discord.HTTPException):
        await reply.defer()
