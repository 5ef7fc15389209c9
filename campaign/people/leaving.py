"""A GM removes a player, or admits one. Whoever is removed leaves nothing waiting for them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager

from msgspec.structs import replace

from campaign.calls.orders import CallPassed
from campaign.cards.dealing import disturb
from campaign.core.content import TableContent, deck_of
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign, Player
from campaign.core.values import HOME, Name
from campaign.duels.events import DuelOver
from campaign.duels.orders import settle
from campaign.fights.initiative import RemoveFighters
from campaign.loot.events import OfferClosed
from campaign.scenes.orders import count_as_post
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
    discreet: bool = False

    def carry_out(self, at: OrderContext) -> None:
        if at.player(self.seat).gm:
            raise Refusal(f"{who(self.seat)} is a GM. Make them a player first, with /gm co-gm.")
        if at.player(self.seat).out:
            raise Stale(f"{who(self.seat)} has been removed already.")
        clear_place(at, self.seat, self.room, discreet=self.discreet)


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
    clear_place(
        OrderContext(at.content, at.campaign, at.campaign.gms[0], at.play), seat, HOME, by=seat, discreet=True
    )
    return True


def let_back(campaign: Campaign, seat: int) -> None:
    """They have again whichever of their characters nobody has taken."""
    if campaign.players[seat].out:
        campaign.players[seat].out = False
        for character in campaign.characters.values():
            character.offered &= character.seat != seat


def clear_place(
    at: OrderContext,
    seat: int,
    room: int | None,
    *,
    again: bool = False,
    by: int | None = None,
    discreet: bool,
) -> None:
    """`at` is a GM's, who calls off any duel unless that is `by` another. The characters stay.

    What happens outside `room` is told to nobody if `discreet`. Older logs tell it to every GM.
    """
    campaign, player = at.campaign, at.player(seat)
    outside = () if discreet else campaign.gms
    theirs = {number: each for number, each in campaign.characters.items() if each.seat == seat}
    cards = player.hand + player.face_down
    at.tell(Vacated(seat, len(cards), tuple(each.name for each in theirs.values()), again))
    player.here, player.out, player.hand, player.face_down, player.glimpse = False, True, [], [], []
    for card in cards:
        pile = campaign.decks[deck_of(card)].cards
        pile.insert(at.chance.below(len(pile) + 1), card)
        disturb(at, deck_of(card))
    for place, fight in campaign.fights.items():
        if ids := tuple(fighter.id for fighter in fight.fighters if fighter.seat == seat):
            with _told(at, at.seat, None if place == room else outside) as gm:
                RemoveFighters(place, ids).carry_out(gm)
    for ticket, call in list(campaign.calls.items()):
        if seat in call.waiting:
            call.waiting.remove(seat)
            at.tell(CallPassed(ticket, seat, only=None if call.room == room else outside))
            if not call.waiting:
                del campaign.calls[ticket]
    for place in list(campaign.scenes):
        with _told(at, seat, None if place == room else outside) as leaver:
            count_as_post(leaver, place, "passed")
    for ticket, duel in list(campaign.duels.items()):
        if seat in (side.seat for side in duel.sides):
            pot, only = settle(campaign, ticket), None if duel.room == room else outside
            at.tell(
                DuelOver(
                    ticket,
                    "called off",
                    at.seat if by is None else by,
                    at.money(pot) if pot else None,
                    only=only,
                )
            )
    for ticket, offer in list(campaign.loot.offers.items()):
        if offer.giver in theirs or offer.taker in theirs:
            del campaign.loot.offers[ticket]
            giver, taker = campaign.characters.get(offer.giver), campaign.characters.get(offer.taker)
            if giver and taker:
                at.tell(OfferClosed(giver.name, taker.name, "off"))


@contextmanager
def _told(at: OrderContext, seat: int, only: tuple[int, ...] | None) -> Iterator[OrderContext]:
    """Keeps to `only` what happens in another channel, which this one's readers may not see."""
    inner = OrderContext(at.content, at.campaign, seat, Play(at.chance))
    yield inner
    for event in inner.play.events:
        at.tell(event if only is None or (only and event.only is not None) else replace(event, only=only))


def keep_out(
    content: TableContent,
    campaign: Campaign,
    seats: Collection[int],
    gms: Collection[int],
    play: Play,
    discreet: bool = True,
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
            clear_place(
                OrderContext(content, campaign, campaign.gms[0], play),
                seat,
                None,
                again=True,
                discreet=discreet,
            )
