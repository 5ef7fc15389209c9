"""Who can see a table's channels, as the services need it. `cogs.messages.visibility` asks Discord."""

from typing import Protocol

from engine.hosting.session import Readership, Session


class ChannelVisibility(Protocol):
    async def sees(self, session: Session, user: int, channel: int) -> bool:
        """Whether the person can open the channel now."""

    async def serves(self, session: Session, channel: int) -> bool:
        """Whether it is one of the session's own channels, or a thread of one."""

    async def readership(self, session: Session, channel: int, caller: int = 0) -> Readership:
        """Who, besides the user who is acting there, is to be remembered as able to see the channel."""
