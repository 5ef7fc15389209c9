"""What the host stores about a session: who sits where, what is asked, and the log.

People appear in `Session` alone. Moves, events and notices speak of seats.
"""

from typing import Literal

from msgspec import Raw, Struct

from engine.errors import Refusal
from engine.hosting.door import Door, ShutOut, Standing
from engine.hosting.match import Checkpoint, Move
from engine.hosting.notices import AnyNotice, PauseReason
from engine.hosting.standing import Instructions, Plan
from engine.hosting.timing.hours import Hours
from engine.hosting.wait_notices import Lapse
from engine.prose import Names
from engine.standing import Ruling

Agent = Literal["player", "computer", "order", "deadline", "gm", "erasure"]
"""Who or what made a move."""


class Place(Struct, frozen=True, omit_defaults=True):
    """Where a session is played. A game in the terminal has neither server nor channel."""

    guild: int | None = None
    channel: int | None = None


class Person(Struct, frozen=True):
    id: int
    name: str
    moderator: bool = False
    hours: Hours = Hours()


class Vote(Struct, frozen=True):
    """To give a silent seat to the computer."""

    began: float
    ayes: tuple[int, ...] = ()


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    user: int | None = None
    """None while the computer holds the seat."""
    alias: str = ""
    """The name that the player gave their hero."""
    resigned: bool = False
    former: int | None = None
    """The user whose name the seat still bears, now that the computer holds it."""
    offered_to: int | None = None
    """Someone who has been invited to take the seat over."""
    offered_name: int | None = None
    """The quote that holds their name."""

    hours: Hours = Hours()
    plays_forced: bool = False
    refuses_offers: bool = False
    instructions: Instructions | None = None
    stand_in: bool = False
    """True while the computer keeps the seat for a player, after missed deadlines or at a GM's word."""
    lapses: int = 0
    """Deadlines missed in a row."""
    seen: int = 0
    """The revision at which the player last acted."""
    acted: float = 0
    used: float = 0
    """How much of their turn's time had gone when they last answered."""
    silent_since: float | None = None
    """Since when the table has been waiting for the player, or the computer keeping their seat."""
    vote: Vote | None = None

    hours_copied: bool = False
    """At an open table, False until `hours` has been taken from the player's profile."""
    seen_in: dict[int, int] = {}
    """At an open table, the revision at which the player last acted in each of a few channels."""
    plans: tuple[Plan, ...] = ()
    admitted: int | None = 0
    """None for a newcomer to an open table. Otherwise the revision that admitted them, if one had to."""
    was_gm: bool = False
    """True if they had been a GM of the table that a campaign's file came from."""
    claimed: int = 0
    """The revision at which, as a newcomer, they took up a character that was on offer."""

    @property
    def is_present(self) -> bool:
        return self.user is not None and not self.stand_in


class Pace(Struct, frozen=True, omit_defaults=True):
    slow: bool = False
    limit: float | None = None
    """In slow play, the seconds allowed for a turn."""
    lapse: Lapse = "pass"


class Pause(Struct, frozen=True):
    since: float
    why: PauseReason


class UndoRequest(Struct, frozen=True):
    seat: int
    revision: int
    """That of the earliest move to be taken back."""
    agreed: tuple[int, ...]
    until: float | None = None
    """When it lapses. The bot makes no move for anybody until then."""
    story: tuple[str, ...] = ()
    """What it would take back, as everybody saw it."""


class Handover(Struct, frozen=True):
    """A seat has passed to another person. What was done in it before keeps the old name."""

    seat: int
    revision: int
    formerly: int
    """The quote that holds that name."""


class Quote(Struct, frozen=True, array_like=True, omit_defaults=True):
    """Words that a user typed. They are kept beside the log, so that they can be erased."""

    text: str
    user: int | None
    inherited: bool = False
    """True if its typist has been erased. `user` holds what it names, and may never have read it."""


class Readership(Struct, frozen=True, omit_defaults=True):
    """Who could see a channel when the table last used it. It holds once Discord can no longer say."""

    everybody: bool = False
    parent: int = 0
    """For a public thread, the channel whose readers it has."""
    seats: tuple[int, ...] = ()
    """Those who could, of the GMs, the admitted players and the people who have acted there."""


class Asked(Struct, frozen=True, omit_defaults=True):
    """An open question, or a wait at an open table, with the id that its buttons carry."""

    id: int
    seat: int
    key: str
    since: float
    """When its clock last started."""
    spent: float = 0
    """The seconds that its clock had run before that."""
    told: int = 0
    """How many pings it has had, or has been spared."""
    kind: Literal["decision", "forced", "offer"] = "decision"
    follows: bool = False
    """True if it goes on with the turn in which its seat has just answered."""
    overdue: bool = False
    """True if that turn is one that a deadline is playing out."""
    shared: bool = False
    """True if another seat was asked in the same instant, as for secret picks."""
    ruling: Ruling | None = None
    """The answer that its player's standing orders give."""
    channel: int | None = None
    """Where an open table is waiting. None in a refereed game."""
    untimed: bool = False
    """True for a GM, who has no deadline."""
    planned: bool = False
    """True if the player has queued an action for it."""
    acted: tuple[int, ...] = ()
    """Those whose turn it is and who have acted in it, so that only its end is missing."""
    aside: bool = False
    """True if the GM has put it aside, so that it has no clock and nobody is awaited."""


class Session(Struct, kw_only=True, omit_defaults=True):
    """Fields are replaced, never changed in place, so that a shallow copy is a safe draft."""

    id: int
    game: str
    content: str
    """The hash of the cards and boards that it plays with."""
    attachments: tuple[str, ...] = ()
    """The hashes of content that orders have brought in since."""
    content_versions: dict[str, int] = {}
    """By hash, the rules version under which content came in, where that is not 1."""
    lost: tuple[str, ...] = ()
    """The hashes of attachments that are gone, and without which its moves cannot be replayed."""
    place: Place
    links: tuple[int, ...] = ()
    """Other channels that an open table serves."""
    rooms: dict[int, int] = {}
    """The channel that each room number stands for. States and moves hold no Discord id."""
    readers: dict[int, Readership] = {}
    """By channel, at an open table."""
    private: bool = False
    """Played in replies that only its player sees. Nothing is posted, undone or exported."""
    main: bool = True
    """Bare commands address a channel's one main session. Side sessions block nothing."""
    opener: int
    gms: tuple[int, ...] = ()
    """The longest-standing first."""
    seats: tuple[Seat, ...]
    quotes: tuple[Quote, ...] = ()
    """They only ever grow in number, so the store keeps them apart from the rest."""
    options: tuple[str, ...] = ()
    status: Literal["lobby", "playing", "over"] = "lobby"
    winners: tuple[int, ...] = ()
    pace: Pace = Pace()
    pause: Pause | None = None
    undo: UndoRequest | None = None
    handovers: tuple[Handover, ...] = ()
    door: Door = Door()

    seed: str
    later_seed: str = ""
    """The seed of a campaign's dice since it was last taken up again."""
    opening_seats: int = 0
    """How many seats there were at the start. An open table gains more."""
    counter: int = 0
    version: int = 0
    """The rules version of the stored state."""
    asked: tuple[Asked, ...] = ()
    last_question: int = 0
    moves: int = 0

    revision: int = 0
    touched: float = 0
    due: float | None = None

    def __repr__(self) -> str:
        """Keeps the seed out of logs and tracebacks."""
        return f"Session({self.id:x}, {self.game}, revision {self.revision})"

    @property
    def names(self) -> Names:
        names = Names(seat.alias or seat.name for seat in self.seats)
        names.quotes = self.quotes
        return names

    @property
    def dice_seed(self) -> str:
        return self.later_seed or self.seed

    @property
    def contents(self) -> tuple[str, ...]:
        """The hashes of all the content that it needs."""
        return self.content, *self.attachments

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that the computer does not hold."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.user is not None)

    @property
    def present(self) -> tuple[int, ...]:
        """The seats of the people who are still turning up."""
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_present)

    @property
    def users(self) -> set[int]:
        """Everybody of whom the session holds anything."""
        users = [self.opener, *self.gms, *self.door.outside, *(quote.user for quote in self.quotes)]
        for seat in self.seats:
            users += seat.user, seat.former, seat.offered_to
        return {user for user in users if user}

    @property
    def awaited_seats(self) -> tuple[int, ...]:
        """The seats whose players have a question to answer in person."""
        seats = (asked.seat for asked in self.asked if not (asked.aside or self.is_automatic(asked)))
        return () if self.pause else tuple(dict.fromkeys(seats))

    @property
    def awaited(self) -> tuple[int, ...]:
        """The users in those seats."""
        return tuple(user for seat in self.awaited_seats if (user := self.seats[seat].user) is not None)

    def is_automatic(self, asked: Asked) -> bool:
        """True if the bot will answer it."""
        seat = self.seats[asked.seat]
        ordered = (
            seat.plays_forced if asked.kind == "forced" else seat.refuses_offers and asked.kind == "offer"
        )
        absent = not (seat.is_present or asked.untimed)
        return ordered or asked.ruling is not None or asked.planned or asked.overdue or absent

    def require_seat(self, user: int) -> int:
        seat = self.seat_of(user)
        if seat is None:
            raise Refusal("You are not playing in this game. You can watch it with /game status.")
        return seat

    def is_newcomer(self, seat: int) -> bool:
        return self.seats[seat].admitted is None and self.seats[seat].user not in self.gms

    def standing(self, user: int) -> Standing | None:
        """Why a GM keeps the user out of an open table, if one does."""
        return self.door.standing(user, self.seed)

    def shuts_out(self, user: int) -> bool:
        """True if the user may neither act here nor look anything up."""
        return self.standing(user) is not None or (self.door.closed and self.seat_of(user) is None)

    def require_inside(self, user: int) -> None:
        if not self.shuts_out(user):
            return
        if self.status == "over":
            raise Refusal("That table has ended, and is closed to you. /game new starts another.")
        raise ShutOut(self.id, self.door, self.standing(user))

    def clock(self, now: float) -> float:
        """The instant up to which players' time is counted, which stands still in a pause."""
        return self.pause.since if self.pause else now

    def channel_of(self, room: int) -> int:
        return self.rooms.get(room) or self.place.channel or 0

    def seat_of(self, user: int) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.user == user), None)


class LogEntry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One revision of a session. The entry that starts a game has events but no move."""

    revision: int
    at: float
    notices: tuple[AnyNotice, ...] = ()
    move: Move | None = None
    checkpoint: Checkpoint | None = None
    by: Agent = "player"
    events: Raw = Raw()
    version: int = 0
    used_chance: bool = False
    revealed: bool = False
    channel: int | None = None
    """Where it was done, for a table that serves several channels."""


class PostCursor(Struct, frozen=True, omit_defaults=True):
    """How far a session's announcer has got."""

    revision: int = 0
    message: int | None = None
    """The table message."""
    first: int = 1
    """The first revision whose story that message tells."""
    awaited: tuple[int, ...] = ()
    """The seats that it calls."""
    closed: bool = False
    """True once the end has been shown, after which the channel hears no more."""
    failures: int = 0
    uncertain: bool = False
    """True if an attempt that was cut short may have posted some of what comes next."""
    boards: dict[int, int] = {}
    """At an open table, the message with the live buttons of each duel and call, by its ticket."""
    fights: dict[int, int] = {}
    """Likewise for each fight, by its channel."""
    handouts: dict[str, tuple[int, int]] = {}
    """The channel and the message of each that is posted whole, by its key, such as '12.0'."""
    told: dict[int, int] = {}
    """How many characters each of those messages had. After a crash, any more were added since."""
