"""What the host, and not the game, has to tell the table. Tags are stored and never change."""

from typing import Literal

from engine.hosting.door import DoorChanged
from engine.hosting.notice import Notice as Notice
from engine.hosting.wait_notices import WaitNotice
from engine.prose import aside, code, count, listing, quoted, who

PauseReason = Literal["asked", "deserted", "unreachable"]

CONTINUED = "│ "
"""Begins a post's later lines, so that none can pass for a roll or for somebody else's words."""


class Started(Notice, frozen=True, tag="started"):
    seed_hash: str

    def tell(self) -> str:
        return f"🔒 The dice are sealed. Hash of the seed: {code(self.seed_hash)}"


class Unsealed(Notice, frozen=True, tag="unsealed"):
    seed: str

    def tell(self) -> str:
        return f"🔓 The seed, whose hash you saw at the start: {code(self.seed)}"


class Nudged(Notice, frozen=True, tag="nudged"):
    """These seats have been awaited long enough to be pinged."""

    seats: tuple[int, ...]
    reminder: bool = False
    waits: tuple[int, ...] = ()
    """At an open table, the ids of the waits that they are pinged for."""


class Resigned(Notice, frozen=True, tag="resigned"):
    seat: int

    def tell(self) -> str:
        return f"🏳️ {who(self.seat)} resigns, and the computer takes the seat."


class Offered(Notice, frozen=True, tag="offered"):
    seat: int
    to: int | None = None
    """The quote that holds the name of whoever was invited."""

    def tell(self) -> str:
        return "" if self.to is None else f"🪑 The seat of {who(self.seat)} is offered to {quoted(self.to)}."


class Declined(Notice, frozen=True, tag="declined"):
    seat: int
    withdrawn: bool = False

    def tell(self) -> str:
        ending = "withdrawn" if self.withdrawn else "declined"
        return f"🪑 The offer of the seat of {who(self.seat)} is {ending}."


class Replaced(Notice, frozen=True, tag="replaced"):
    seat: int
    formerly: int | None = None
    """The quote that holds the seat's last name, or None if the computer now has it under that name."""

    def tell(self) -> str:
        if self.formerly is None:
            return f"🔁 The computer takes over from {who(self.seat)}."
        return f"🔁 {who(self.seat)} takes over from {quoted(self.formerly)}."


class Claimed(Notice, frozen=True, tag="claimed"):
    seat: int

    def tell(self) -> str:
        return f"🏆 {who(self.seat)} is the last player left, and claims the win."


class Stopped(Notice, frozen=True, tag="stopped"):
    by_moderator: bool = False
    """Whether it was ended by one who had no part in it."""
    campaign: bool = False

    def tell(self) -> str:
        what = "The campaign has ended." if self.campaign else "The game was ended early."
        return f"⏹️ {what}" + " A moderator ended it." * self.by_moderator


class GaveUp(Notice, frozen=True, tag="gave-up"):
    seat: int

    def tell(self) -> str:
        return f"🏳️ {who(self.seat)} gives up."


class Expired(Notice, frozen=True, tag="expired"):
    def tell(self) -> str:
        return "⌛ Nobody came back to this game, so it has closed."


class Paused(Notice, frozen=True, tag="paused"):
    why: PauseReason
    seat: int | None = None

    def tell(self) -> str:
        if self.why == "deserted":
            return "⏸️ Nobody is left at the table, so the game is paused."
        if self.why == "unreachable":
            return "⏸️ I could not post in this channel, so the game was paused."
        return f"⏸️ {_actor(self.seat)} pauses the game."


class Resumed(Notice, frozen=True, tag="resumed"):
    def tell(self) -> str:
        return "▶️ The game goes on."


class Lapsed(Notice, frozen=True, tag="lapsed"):
    leads = True
    seat: int

    def tell(self) -> str:
        return f"⏰ Time is up for {who(self.seat)}, so I make the move."


class StoodIn(Notice, frozen=True, tag="stood-in"):
    seat: int
    lapses: int

    def tell(self) -> str:
        missed = count(self.lapses, "deadline")
        return f"🤖 {who(self.seat)} has missed {missed} in a row. The computer keeps their seat warm."


class Returned(Notice, frozen=True, tag="returned"):
    leads = True
    seat: int

    def tell(self) -> str:
        return f"👋 {who(self.seat)} is back."


class StandingOrderChanged(Notice, frozen=True, tag="ordered"):
    """A standing order was given, or came to an end."""

    minor = True
    seat: int
    order: Literal["forced", "offers"]
    change: Literal["given", "withdrawn", "seat passed", "game over"]

    def tell(self) -> str:
        order = "to play forced moves" if self.order == "forced" else "to refuse offers"
        if self.change in ("given", "withdrawn"):
            return f"📜 {who(self.seat)} has {self.change} the standing order {order}."
        why = "the seat has changed hands" if self.change == "seat passed" else "the game is over"
        return f"📜 The order {order} for {who(self.seat)} ends, as {why}."


class Followed(Notice, frozen=True, tag="followed"):
    """Why a standing order made this move. Only the player who gave the order is told."""

    leads = minor = True
    seat: int
    why: str

    def tell(self) -> str:
        return f"📜 {self.why}"


class Voted(Notice, frozen=True, tag="voted"):
    seat: int
    against: int
    first: bool = False

    def tell(self) -> str:
        return f"🗳️ {who(self.seat)} votes to give the silent seat of {who(self.against)} to the computer."


class UndoAsked(Notice, frozen=True, tag="undo-asked"):
    seat: int
    moves: int

    def tell(self) -> str:
        return f"↩️ {who(self.seat)} asks to take back the last {count(self.moves, 'move')}."


class UndoRefused(Notice, frozen=True, tag="undo-refused"):
    seat: int | None
    withdrawn: bool = False

    def tell(self) -> str:
        return f"↩️ {_actor(self.seat)} {'no longer asks for' if self.withdrawn else 'says no to'} the undo."


class UndoLapsed(Notice, frozen=True, tag="undo-lapsed"):
    leads = True
    why: Literal["time", "move", "seat"]

    def tell(self) -> str:
        why = {
            "time": "not everybody agreed in time",
            "move": "the game has moved on",
            "seat": "a seat has changed hands",
        }[self.why]
        return f"↩️ The request to undo lapses, as {why}."


class Undone(Notice, frozen=True, tag="undone"):
    seat: int | None
    moves: int
    by_consent: bool = False
    reshuffled: bool = False
    story: tuple[str, ...] = ()
    """What was taken back, as everybody saw it."""
    since: int = 0
    """The revision of the earliest move that was taken back."""
    only: tuple[int, ...] | None = None
    """The seats that are told, if the table knew of none of the moves."""

    def tell(self) -> str:
        consent = ", with everybody's consent" if self.by_consent else ""
        shuffle = " The cards that were seen are reshuffled." if self.reshuffled else ""
        lost = " This no longer stands:" if self.story else ""
        return f"↩️ {_actor(self.seat)} takes back {count(self.moves, 'move')}{consent}.{shuffle}{lost}"

    def details(self) -> tuple[str, ...]:
        return tuple(f"↳ {line}" for line in self.story)


class ActedFor(Notice, frozen=True, tag="acted-for"):
    leads = True
    seat: int

    def tell(self) -> str:
        return f"🎩 The GM acts for {who(self.seat)}."


class Narrated(Notice, frozen=True, tag="narrated"):
    """No replay depends on it, so its text can be erased along with its author."""

    author: int
    """The number of the quote that holds the GM's name."""
    text: str
    prose: str = ""
    """The text with its emphasis and paragraphs. The earliest narrations had neither."""

    def tell(self) -> str:
        first = self.prose.partition("\n")[0] or aside(self.text)
        return f"🎩 {quoted(self.author)}: {first}" if self.text else ""

    def details(self) -> tuple[str, ...]:
        return tuple(CONTINUED + line for line in self.prose.split("\n")[1:] if line)


class Wrote(Notice, frozen=True, tag="wrote"):
    """Stands for a passage of the journal, which is kept there alone so that it can be changed or erased."""

    leads = True
    revision: int
    part: int = 0
    calls: tuple[int, ...] = ()
    """The seats that its post pings."""
    lines: tuple[str, ...] = ()
    """Never stored. They are filled in for a reader who may see them."""

    def details(self) -> tuple[str, ...]:
        return self.lines


class Corrected(Notice, frozen=True, tag="corrected"):
    """A passage has been changed or removed, and so must the message that shows it."""

    revision: int
    part: int
    message: int
    channel: int = 0
    """The message's, if it is not that of the revision."""


class Moved(Notice, frozen=True, tag="moved"):
    def tell(self) -> str:
        return "🚚 The table has moved to this channel."


class Linked(Notice, frozen=True, tag="linked"):
    on: bool

    def tell(self) -> str:
        return (
            f"🔗 The table {'now serves this channel too' if self.on else 'no longer serves this channel'}."
        )


class Exported(Notice, frozen=True, tag="exported"):
    seat: int

    def tell(self) -> str:
        return f"💾 {who(self.seat)} exports the campaign. The file holds everybody's hand."


class Shelved(Notice, frozen=True, tag="shelved"):
    """A campaign has ended. Its seed stays sealed, as that would show the hands that it can go on with."""

    def tell(self) -> str:
        return (
            "📚 The campaign is kept. Its players can read it, and its GMs can export it, hands and all,"
            " or take it up again: see /games."
        )


NO_GM = "This table has no GM now. A moderator can name one with /gm co-gm, and the campaign goes on."


class GmGone(Notice, frozen=True, tag="gm-gone"):
    def tell(self) -> str:
        return f"🎩 {NO_GM}"


class SweptIn(Notice, frozen=True, tag="swept-in"):
    """Newcomers were served along with the party, which the GM may not have meant."""

    seats: tuple[int, ...]

    def tell(self) -> str:
        return f"🪑 That admits {listing(map(who, self.seats))} to the table."


class Rescued(Notice, frozen=True, tag="rescued"):
    """Content that the table had been given is gone from the database."""

    gone: tuple[str, ...]

    def tell(self) -> str:
        if not self.gone:
            return "🩹 Some content that this table once used is gone. Nothing that is in play was lost."
        return (
            "🩹 I have lost some of this table's content, and could not find it again."
            f" Gone: {'; '.join(self.gone)}."
            " Everything else is as it was."
            " The GM can import it again and hand it out afresh, or use /gm restore."
        )


def _actor(seat: int | None) -> str:
    return "The GM" if seat is None else who(seat)


AnyNotice = (
    Started | Unsealed | Nudged | Resigned | Offered | Replaced | Claimed | Stopped | GaveUp | Expired
    | Paused | Resumed | Lapsed | StoodIn | Returned
    | StandingOrderChanged | Voted | UndoAsked | UndoRefused | Undone | ActedFor
    | Narrated | Moved | Linked | Exported | Rescued | Declined | Followed | UndoLapsed | Wrote | Corrected
    | WaitNotice | DoorChanged | Shelved | GmGone | SweptIn
)  # fmt: skip
