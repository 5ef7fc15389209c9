"""A GM removes a player, or admits one. Whoever is removed leaves nothing waiting for them."""

from collections.abc import Collection

from campaign.core import hooks
from campaign.core.content import TableContent
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign, Player
from campaign.core.values import HOME, Name
from campaign.core.view import TableView
from engine.contract import Event, Play
from engine.errors import Refusal, Stale
from engine.prose import count, listing, who


class Vacated(Event, frozen=True, tag="vacated"):
    seat: int
    cards: int
    characters: tuple[Name, ...]
    again: bool = False
    """True if an undo would have brought the player back."""

    def tell(self, content: TableContent) -> str:
        what = "stays out" if self.again else "is no longer at this table"
        cards = f" The decks get back {count(self.cards, 'card')}." if self.cards else ""
        more = [f"{len(self.characters) - 5} more"] * (len(self.characters) > 5)
        kept = f" The GM keeps {listing([*self.characters[:5], *more])}." if self.characters else ""
        return f"🚪 {who(self.seat)} {what}.{cards}{kept}"


class Admitted(Event, frozen=True, tag="admitted"):
    seat: int

    def tell(self, content: TableContent) -> str:
        return f"🪑 The GM admits {who(self.seat)} to the table."


class UpForPlay(Event, frozen=True, tag="up-for-play"):
    character: int
    name: Name

    def tell(self, content: TableContent) -> str:
        return f"🎭 Waiting for a player: {self.name}."


class Dismiss(TableOrder, frozen=True, tag="dismiss"):
    gm_only = True
    seat: int
    room: int

    def carry_out(self, at: OrderContext) -> None:
        if at.player(self.seat).gm:
            raise Refusal(f"{who(self.seat)} is a GM. Make them a player first, with /gm co-gm.")
        if at.player(self.seat).out:
            raise Stale(f"{who(self.seat)} has been removed already.")
        clear_place(at, self.seat, self.room)


class Depart(TableOrder, frozen=True, tag="depart"):
    """The bot gives this for somebody who has erased their data."""

    seat: int

    def carry_out(self, at: OrderContext) -> None:
        if not depart(at, self.seat):
            raise Stale(f"{who(self.seat)} has no place to give up.")


class Admit(TableOrder, frozen=True, tag="admit"):
    gm_only = True
    seat: int

    def carry_out(self, at: OrderContext) -> None:
        at.player(self.seat).here = True
        let_back(at.campaign, self.seat)
        at.tell(Admitted(self.seat))

    def serves(self, seen: TableView) -> list[int]:
        return [self.seat]


class OfferCharacters(TableOrder, frozen=True, tag="offer-characters"):
    """Let others take up the characters of a player who has been removed."""

    gm_only = True
    seat: int

    def carry_out(self, at: OrderContext) -> None:
        left = {n: each for n, each in at.campaign.characters.items() if each.seat == self.seat}
        if not (left and at.player(self.seat).out):
            raise Stale(f"{who(self.seat)} has left no character behind.")
        for number, character in left.items():
            character.offered = True
            at.tell(UpForPlay(number, character.name))


def depart(at: OrderContext, seat: int) -> bool:
    """False for somebody who is out already, and for a table's last GM, who keeps their place."""
    player = at.campaign.players.get(seat)
    if player is None or player.out or at.campaign.gms == (seat,):
        return False
    player.gm = False
    clear_place(at.by(at.campaign.gms[0]), seat, HOME, by=seat)
    return True


def let_back(campaign: Campaign, seat: int) -> None:
    """They have again whichever of their characters nobody has taken."""
    if campaign.players[seat].out:
        campaign.players[seat].out = False
        for character in campaign.characters.values():
            character.offered &= character.seat != seat


def clear_place(
    at: OrderContext, seat: int, room: int | None, *, again: bool = False, by: int | None = None
) -> None:
    """`at` is a GM's, who calls off any duel unless that is `by` another. The characters stay."""
    player = at.player(seat)
    names = tuple(each.name for each in at.campaign.characters.values() if each.seat == seat)
    at.tell(Vacated(seat, len(player.hand) + len(player.face_down), names, again))
    player.here, player.out = False, True
    hooks.leaving.run(at, hooks.Leaving(seat, room, at.seat if by is None else by))


def keep_out(
    content: TableContent, campaign: Campaign, seats: Collection[int], gms: Collection[int], play: Play
) -> None:
    """Make `seats` the ones that are out of a campaign which an undo or a file has brought back.

    If that leaves it with no GM, it has `gms`.
    """
    for seat in campaign.players.keys() - seats:
        let_back(campaign, seat)
    for seat in seats:
        campaign.players.setdefault(seat, Player()).gm = False
    for seat in () if campaign.gms else gms:
        campaign.players.setdefault(seat, Player()).gm = True
    for seat in seats:
        if not campaign.players[seat].out:
            clear_place(OrderContext(content, campaign, campaign.gms[0], play), seat, None, again=True)
