"""What the host, and not the game, has to tell the table. Tags are stored and never change."""

from msgspec import Struct

from engine.prose import code, who


class Notice(Struct, frozen=True, omit_defaults=True, tag_field="notice"):
    def tell(self) -> str:
        """The notice as prose. An empty string leaves it out of the story."""
        return ""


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


class Resigned(Notice, frozen=True, tag="resigned"):
    seat: int

    def tell(self) -> str:
        return f"🏳️ {who(self.seat)} resigns, and the computer takes the seat."


class Offered(Notice, frozen=True, tag="offered"):
    seat: int


class Replaced(Notice, frozen=True, tag="replaced"):
    seat: int
    by_computer: bool

    def tell(self) -> str:
        if self.by_computer:
            return f"🔁 The computer takes over from {who(self.seat)}."
        return f"🔁 {who(self.seat)} takes over seat {self.seat + 1}."


class Claimed(Notice, frozen=True, tag="claimed"):
    seat: int

    def tell(self) -> str:
        return f"🏆 {who(self.seat)} is the last player left, and claims the win."


class Stopped(Notice, frozen=True, tag="stopped"):
    def tell(self) -> str:
        return "⏹️ The game was ended early."


class Deserted(Notice, frozen=True, tag="deserted"):
    def tell(self) -> str:
        return "⏹️ Everybody has left, so the game is over."


class Expired(Notice, frozen=True, tag="expired"):
    def tell(self) -> str:
        return "⌛ Nobody came back to this game, so it has closed."


AnyNotice = (
    Started | Unsealed | Nudged | Resigned | Offered | Replaced | Claimed | Stopped | Deserted | Expired
)
