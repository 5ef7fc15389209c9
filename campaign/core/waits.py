"""What the table needs from one seat."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from campaign.core.state import Campaign
from engine.contract import Wait
from engine.prose import who


class TableWait(Wait, frozen=True, kw_only=True):
    kind: str
    number: int
    """The ticket of what is waiting, or for a turn, the fight's count of turns."""

    @classmethod
    def of(cls, kind: str, number: int, prompt: str, room: int | None, seat: int = 0) -> Self:
        return cls(
            seat=seat, key=f"{kind}:{number}:{room}", prompt=prompt, room=room, kind=kind, number=number
        )

    def for_gms(self, campaign: Campaign) -> Iterator[Self]:
        return (replace(self, seat=seat, any_gm=True) for seat in campaign.gms)

    def if_here(self, campaign: Campaign) -> Iterator[Self]:
        """The GMs are awaited in place of a player who has stepped away."""
        if (player := campaign.players.get(self.seat)) and (player.here or player.gm):
            return iter([self])
        prompt = f"to go on without {who(self.seat)}"
        return replace(self, key=f"{self.key}/{self.seat}", prompt=prompt, actors=()).for_gms(campaign)
