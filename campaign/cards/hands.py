"""Orders about single cards: playing, discarding, putting back, giving, taking and revealing."""

from campaign.cards import events
from campaign.cards.dealing import disturb
from campaign.core import hooks
from campaign.core.content import TableContent, deck_of, owner_of
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.view import TableView
from engine.errors import Refusal
from engine.prose import who


def _lift(card: str, *places: list[str]) -> list[str]:
    """Take the card from whichever place has it, and return that place."""
    for place in places:
        if card in place:
            place.remove(card)
            return place
    # The same words wherever the card is, or a guess would find it.
    raise Refusal("That card is not there to be moved. /hand shows what you hold.")


def _may_take(at: OrderContext, card: str) -> bool:
    """Playing an item's card can consume it, so it reaches another hand only by its owner's gift."""
    owner = owner_of(deck_of(card))
    return owner is None or at.me.gm or at.character(owner).seat == at.seat


class Put(TableOrder, frozen=True, tag="put"):
    """A card from one's own hand, or one that lies face up, to another spot."""

    card: str
    spot: events.Spot

    def carry_out(self, at: OrderContext) -> None:
        campaign, card, deck = at.campaign, self.card, deck_of(self.card)
        sources = [at.me.hand] if self.spot == "face down" else [at.me.hand, at.me.face_down]
        if self.spot not in ("table", "face down"):
            sources.append(campaign.face_up)
        was_hidden = _lift(card, *sources) is not campaign.face_up
        pile = campaign.decks[deck]
        if self.spot in ("table", "discards"):
            (campaign.face_up if self.spot == "table" else pile.discards).append(card)
            shown = at.play.uncover(card) if was_hidden else card
            at.tell(events.Played((shown,), at.seat, discarded=self.spot == "discards"))
            if self.spot == "table":
                hooks.card_played.run(at, card)
            return
        if self.spot == "face down":
            at.me.face_down.append(card)
        else:
            pile.cards.insert(0 if self.spot == "top" else len(pile.cards), card)
            disturb(at, deck)
        at.tell(events.PutAway(at.seat, self.spot, deck))
        if was_hidden:
            at.tell(events.Lost(card, only=(at.seat,)))

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "play" * (self.card in (*seen.me.hand, *seen.me.face_down))


class ClearTable(TableOrder, frozen=True, tag="clear-table"):
    def carry_out(self, at: OrderContext) -> None:
        campaign = at.campaign
        if not campaign.face_up:
            raise Refusal("No card lies face up on the table.")
        for card in campaign.face_up:
            campaign.decks[deck_of(card)].discards.append(card)
        at.tell(events.Cleared(at.seat, len(campaign.face_up)))
        campaign.face_up = []


class PickUp(TableOrder, frozen=True, tag="pick-up"):
    """A card that lies face up, on the table or among the discards."""

    card: str

    def carry_out(self, at: OrderContext) -> None:
        _lift(self.card, at.campaign.face_up, *(pile.discards for pile in at.campaign.decks.values()))
        if not _may_take(at, self.card):
            raise Refusal("That card is from another player's Equipment Pack. Ask them to give it to you.")
        at.me.hand.append(self.card)
        at.tell(events.PickedUp((self.card,), at.seat))


class GiveCard(TableOrder, frozen=True, tag="give-card"):
    newcomers = "play"
    card: str
    to: int

    def carry_out(self, at: OrderContext) -> None:
        _pass(at, self.card, events.Passed(at.seat, self.to))

    def serves(self, seen: TableView) -> list[int]:
        return [self.to]


class TakeCard(TableOrder, frozen=True, tag="take-card"):
    """One at random from another player's hand."""

    seat: int

    def carry_out(self, at: OrderContext) -> None:
        hand = at.player(self.seat).hand
        if not hand:
            raise Refusal(f"{who(self.seat)} holds no cards.")
        if not (loose := [card for card in hand if _may_take(at, card)]):
            raise Refusal(f"{who(self.seat)} holds only cards from an Equipment Pack, which cannot be taken.")
        _pass(at, at.chance.pick(loose), events.Passed(self.seat, at.seat, at_random=True))


def _pass(at: OrderContext, card: str, passed: events.Passed) -> None:
    if passed.giver == passed.taker:
        raise Refusal("That takes two players. Name somebody else.")
    _lift(card, at.player(passed.giver).hand)
    at.player(passed.taker).hand.append(at.play.uncover(card))
    at.tell(passed)
    at.tell(events.Lost(card, only=(passed.giver,)))
    at.tell(events.Gained((card,), only=(passed.taker,)))


class Reveal(TableOrder, frozen=True, tag="reveal"):
    """The GM turns up everybody's cards together. A player can turn up only their own."""

    newcomers = "play"

    def carry_out(self, at: OrderContext) -> None:
        players = at.campaign.players if at.me.gm else {at.seat: at.me}
        hiding = {seat: player for seat, player in players.items() if player.face_down}
        if not hiding:
            raise Refusal("No card lies face down." if at.me.gm else "You have played no card face down.")
        for seat, player in hiding.items():
            at.tell(events.Revealed(at.play.uncover(tuple(player.face_down)), seat))
            cards, player.face_down = player.face_down, []
            at.campaign.face_up += cards
            for card in cards:
                hooks.card_played.run(at, card)
