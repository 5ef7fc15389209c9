"""The ways in which a request is turned down."""


class Refusal(Exception):
    """A request that changed nothing. Its message is prose for whoever asked."""


class Stale(Refusal):
    """The question that was answered has already closed."""


class Repeated(Refusal):
    """An interaction that has been counted once already."""

    def __init__(self) -> None:
        super().__init__("That has already been counted.")


class ChannelTaken(Refusal):
    """A second main session for one channel."""

    def __init__(self) -> None:
        super().__init__(
            "This channel already has a game. See it with /game status, or start yours in a thread."
        )


class StoreError(Exception):
    """The store could not be read or written. The message names the cause."""


class Conflict(StoreError):
    """Someone else wrote to the session since it was read."""
