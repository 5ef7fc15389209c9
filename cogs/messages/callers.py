"""The interactions in hand. A post can be made through one, and its user is told if the post fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from cogs.messages.outgoing import OutgoingMessage
from engine.hosting.host import Host


class Caller(Protocol):
    """An interaction, as the outlets see it."""

    id: int
    channel: int
    answers_with_post: bool
    """True while the post about its revision should be its answer."""
    is_harmless: bool
    """True if the channel may see what was typed, and so may be answered through it."""
    told_channel: bool
    """True once a plain message has told its channel what it did."""
    unposted: Exception | None
    """Why a post of the session that it changed has failed."""

    @property
    def pressed(self) -> int | None:
        """The message whose button it was, if it was one."""

    async def send(self, outgoing: OutgoingMessage, /, *, public: bool = False) -> int | None: ...

    async def edit_pressed(self, outgoing: OutgoingMessage | None, /, *, keep_text: bool = False) -> bool:
        """Change the pressed message, or with None delete it. False if this interaction cannot."""


class Callers:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._present: list[Caller] = []

    @contextmanager
    def attending(self, caller: Caller) -> Iterator[None]:
        self._present.append(caller)
        try:
            yield
        finally:
            self._present.remove(caller)

    def to_answer(self, session: int, revision: int) -> Caller | None:
        waiting = (caller for caller in self._present if caller.answers_with_post)
        return next((c for c in waiting if self._host.counted_as(c.id) == (session, revision)), None)

    def who_pressed(self, session: int, message: int) -> Caller | None:
        """The latest, whose answer is the likeliest to be still in time."""
        return next((c for c in reversed(self._who_changed(session)) if c.pressed == message), None)

    def failed(self, session: int, error: Exception) -> None:
        for caller in self._who_changed(session):
            caller.unposted = error

    def posted(self, session: int, channel: int) -> None:
        for caller in self._who_changed(session):
            if caller.channel == channel:
                caller.unposted = None

    def _who_changed(self, session: int) -> list[Caller]:
        return [c for c in self._present if (made := self._host.counted_as(c.id)) and made[0] == session]
