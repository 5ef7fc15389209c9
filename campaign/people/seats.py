"""Who sits at the table, and who runs it."""

from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.view import TableView
from campaign.people.leaving import let_back
from engine.contract import Event
from engine.errors import Refusal, Stale
from engine.prose import who


class Welcomed(Event, frozen=True, tag="welcomed"):
    def tell(self, content: TableContent) -> str:
        return f"🎩 {who(0)} opens a table, and is its GM."


class SatDown(Event, frozen=True, tag="sat-down"):
    seat: int

    def tell(self, content: TableContent) -> str:
        return f"🪑 {who(self.seat)} joins the table."


class StoodUp(Event, frozen=True, tag="stood-up"):
    seat: int

    def tell(self, content: TableContent) -> str:
        return f"🚪 {who(self.seat)} steps away, and is left out of deals and calls until they join again."


class Appointed(Event, frozen=True, tag="appointed"):
    seat: int
    gm: bool

    def tell(self, content: TableContent) -> str:
        return f"🎩 {who(self.seat)} is {'now' if self.gm else 'no longer'} a GM."


class Sit(TableOrder, frozen=True, tag="sit"):
    newcomers = "play"

    def carry_out(self, at: OrderContext) -> None:
        if at.me.here:
            raise Stale("You are at this table already. Make a character with /character new.")
        at.me.here = True
        let_back(at.campaign, at.seat)
        at.tell(SatDown(at.seat))


class Stand(TableOrder, frozen=True, tag="stand"):
    """The player's cards and characters wait for them. The GM can do this for anybody."""

    newcomers = "play"
    seat: int

    def carry_out(self, at: OrderContext) -> None:
        if self.seat != at.seat:
            at.require_gm()
        if not at.player(self.seat).here:
            raise Stale(f"{who(self.seat)} is away from this table already.")
        at.player(self.seat).here = False
        at.tell(StoodUp(self.seat))


class Appoint(TableOrder, frozen=True, tag="appoint"):
    newcomers = "play"
    seat: int
    gm: bool = True
    by_moderator: bool = False
    """A server's moderator can rescue a table whose GM has gone."""

    def carry_out(self, at: OrderContext) -> None:
        if not self.by_moderator:
            at.require_gm()
        player = at.player(self.seat)
        if player.gm == self.gm:
            raise Refusal(f"{who(self.seat)} is {'a GM already' if self.gm else 'not a GM'}.")
        player.gm = self.gm
        let_back(at.campaign, self.seat)
        if not at.campaign.gms:
            raise Refusal("A table needs a GM. Appoint another first, or close it with /game end.")
        at.tell(Appointed(self.seat, self.gm))

    def serves(self, seen: TableView) -> list[int]:
        return [self.seat] * self.gm
