"""A duel in play."""

from typing import Literal

from msgspec import Struct

from campaign.core.values import HOME, Amount, Name

Contest = Literal["roll", "picks", "cards"]


class Duelist(Struct, omit_defaults=True):
    seat: int
    purse: int | None = None
    """The character whose stake is being held."""
    wins: int = 0
    played: int | None = None
    """This round's total, pick or card."""


class Duel(Struct, omit_defaults=True):
    challenger: Duelist
    rival: Duelist
    contest: Contest
    best_of: int
    dice: Name
    stake: Amount = 0
    room: int = HOME
    round: int = 0
    """0 until the challenge is accepted."""

    @property
    def sides(self) -> tuple[Duelist, Duelist]:
        return self.challenger, self.rival
