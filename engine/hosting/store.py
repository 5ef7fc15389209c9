"""What the host and the announcer need from a database. Any method may raise `StoreError`."""

from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from engine.hosting.journal import JournalChanges, JournalStore
from engine.hosting.session import LogEntry, PostCursor, Session

LEASE = 10.0
"""Seconds for which the process that saved or claimed a revision has the posting of it to itself."""


class Write(Struct, frozen=True):
    """One revision, saved whole or not at all."""

    session: Session
    before: Session
    entry: LogEntry
    state: bytes | None
    """None if the state has not changed."""
    interaction: int | None
    previous: bytes = b""
    """The state that `state` follows."""
    barrier: bool = False
    """True if no undo may go back past it, so that earlier states need not be kept."""
    journal: JournalChanges | None = None


class SessionStore(Protocol):
    @property
    def journal(self) -> JournalStore: ...

    async def save(self, write: Write) -> None:
        """Return once `write` is on disk, or raise `Conflict`, `Repeated` or `ChannelTaken`."""

    async def load(self, session: int) -> tuple[Session, bytes] | None:
        """A session and its present state, which is empty in the lobby. Raises `Damaged`."""

    async def record(self, session: int) -> Session | None:
        """A session without its state. Raises `Damaged`."""

    async def is_open(self, session: int) -> bool: ...

    async def abandon(self, session: int, now: float) -> None:
        """Free the channels of a session whose record cannot be read. The record is left as it is."""

    async def main_session(self, channel: int) -> int | None:
        """The channel's open main session, or else the one that ended last."""

    async def last_finished(self, channel: int, game: str | None = None) -> int | None:
        """The channel's latest main session, of any game or of one, that began and has ended."""

    async def finished_by(self, user: int, guild: int | None, game: str) -> list[int]:
        """A server's ended sessions of `game` that hold anything of the user, the last to end first."""

    async def linked_session(self, channel: int) -> int | None:
        """The open table that has linked the channel."""

    async def terminal_session(self, game: str) -> int | None:
        """The latest unfinished session of `game` that has no channel."""

    async def entries(self, session: int, first: int, last: int) -> list[LogEntry]:
        """The log from revision `first` to `last`, both included. A damaged entry is left out."""

    async def latest_moves(self, session: int, limit: int) -> list[LogEntry]:
        """The last entries that changed the state, oldest first, of those whose states are kept."""

    async def interaction_of(self, session: int, revision: int) -> int | None:
        """The command or click that made a revision."""

    async def state_before(self, session: int, revision: int) -> tuple[bytes, int] | None:
        """The state as it stood before `revision`, with its rules version, if it is still kept."""

    async def sessions_of(self, user: int, *, finished: bool = False) -> list[int]:
        """The open sessions that hold anything of the user, and on request the finished ones too."""

    async def save_content(self, digest: str, content: bytes, brought: float | None) -> None:
        """`brought` is when a user brought it in, or None if it ships with the bot."""

    async def load_contents(self, digests: Sequence[str]) -> dict[str, bytes]:
        """In the order given. Raises `MissingContent`."""

    async def content_bytes(self, session: int) -> int:
        """The size of all the content that a session has been given."""

    async def load_post(self, session: int) -> PostCursor: ...

    async def save_post(self, session: int, post: PostCursor, retry_at: float = 0) -> None:
        """Record the announcer's progress and end its lease. What is still owed waits for `retry_at`."""

    async def lease_post(self, session: int, now: float) -> PostCursor | None:
        """The announcer's progress, if something is owed and this process has or can take the lease."""

    async def revision(self, session: int) -> int | None: ...

    async def count_open(self, guild: int) -> int: ...

    async def open_in(self, guild: int, opener: int | None = None) -> list[Session]:
        """The records of a server's open sessions, or of those that one user opened, without their quotes."""

    async def all_sessions(self, *, finished: bool) -> list[int]: ...

    async def due(self, now: float, limit: int) -> list[int]:
        """This process's sessions that have work due, or something still to announce."""

    async def open_here(self) -> list[int]:
        """This process's open sessions."""

    async def end_leases(self, after: float, before: float) -> None:
        """Let this process post at once whatever was put off until a time between these."""
