"""Lets interactions in. It slows a user who floods, and turns everybody away during shutdown."""

import asyncio
import math
from contextlib import suppress
from dataclasses import dataclass, field

import discord
from cachetools import LRUCache

from engine.hosting.host import Clock
from engine.prose import count

BURST = 60.0
"""Commands that one user may send at once. They come back at one a second."""
MOVE_COST = 0.1
"""What a command costs if it changed a game, or only asked for suggestions."""
AT_ONCE = 2
"""One user's commands that may be worked on together, which leaves threads for everybody else."""
GRACE = 5.0
SUGGESTING = 2.5
"""Seconds after which an autocomplete is answered with nothing."""


@dataclass
class _Allowance:
    left: float
    at: float
    working: asyncio.Semaphore = field(default_factory=lambda: asyncio.Semaphore(AT_ONCE))


class Turn:
    """A user's claim on the bot's attention. `cogs.platform.reply.replying` does a handler's work in one."""

    def __init__(self, allowance: _Allowance) -> None:
        self._allowance = allowance
        self._held = False

    async def take(self) -> None:
        await self._allowance.working.acquire()
        self._held = True

    def release(self) -> None:
        """Called before any wait on Discord, so that a hung request holds up nothing else of the user's."""
        if self._held:
            self._held = False
            self._allowance.working.release()

    def was_a_move(self) -> None:
        self._allowance.left += 1 - MOVE_COST


class Gate:
    def __init__(self, clock: Clock) -> None:
        self.burst = BURST
        self._clock = clock
        self._users: LRUCache[int, _Allowance] = LRUCache(10_000)
        self._inside: set[asyncio.Task[object]] = set()
        self._closed = False

    async def admit(self, interaction: discord.Interaction) -> bool:
        """If not, the interaction has been answered."""
        suggesting = interaction.type is discord.InteractionType.autocomplete
        allowance, cost = self._allowance(interaction.user.id), MOVE_COST if suggesting else 1
        if self._closed or allowance.left < cost:
            with suppress(discord.HTTPException):
                if suggesting:
                    await interaction.response.autocomplete([])
                else:
                    await interaction.response.send_message(
                        self._excuse(allowance),
                        ephemeral=True,
                        allowed_mentions=discord.AllowedMentions.none(),
                    )
            return False
        allowance.left -= cost
        interaction.extras["turn"] = Turn(allowance)
        if task := asyncio.current_task():
            self._inside.add(task)
            task.add_done_callback(self._inside.discard)
            if suggesting:
                interaction.extras["guard"] = asyncio.create_task(_see_answered(interaction, task))
        return True

    async def close(self) -> None:
        """Let those who are inside finish."""
        self._closed = True
        if others := self._inside - {asyncio.current_task()}:
            await asyncio.wait(others, timeout=GRACE)

    def _allowance(self, user: int) -> _Allowance:
        now = self._clock()
        allowance = self._users.get(user) or _Allowance(self.burst, now)
        allowance.left, allowance.at = min(self.burst, allowance.left + max(0, now - allowance.at)), now
        self._users[user] = allowance
        return allowance

    def _excuse(self, allowance: _Allowance) -> str:
        if self._closed:
            return "I am restarting, so that did not count. Your games are safe: try again in a minute."
        wait = count(math.ceil(1 - allowance.left), "second")
        return f"You are sending commands too quickly, so that one did not count. Wait {wait}."


async def _see_answered(interaction: discord.Interaction, handler: asyncio.Task[object]) -> None:
    """discord.py only logs an autocomplete that fails, which leaves its user watching a spinner."""
    await asyncio.wait([handler], timeout=SUGGESTING)
    if not interaction.response.is_done():
        with suppress(discord.HTTPException, discord.InteractionResponded):
            await interaction.response.autocomplete([])
