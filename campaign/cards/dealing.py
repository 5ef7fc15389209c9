"""Orders about whole decks: laying out, shuffling, drawing, dealing and peeking."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import count
from typing import Annotated, Literal

from msgspec import Meta

from campaign.cards import events
from campaign.core import hooks
from campaign.core.content import TableContent, deck_of, key_of_deck, owner_of
from campaign.core.orders import OrderContext, TableOrder
from campaign.core.state import Campaign
from campaign.core.view import TableView
from engine.errors import Refusal
from engine.piles import Pile
from engine.prose import strong

MOST_DECKS = 25
MOST_CARDS = 12_000
MOST_AT_ONCE = 100

Few = Annotated[int, Meta(ge=1, le=MOST_AT_ONCE)]
Gathering = Literal["discards", "table", "hands"]


def lay_out(at: OrderContext, key: str) -> str:
    """Shuffle a new deck onto the table, and return its id."""
    decks, deck = at.campaign.decks, at.content.deck(key)
    sizes = [at.content.deck(other).size for other in decks if owner_of(other) is None]
    if len(sizes) >= MOST_DECKS or sum(sizes) + deck.size > MOST_CARDS:
        raise Refusal(
            f"A table holds {MOST_DECKS} decks and {MOST_CARDS:,} cards at most. Make room with /deck remove."
        )
    taken = {at.content.deck_name(other) for other in decks}
    ids = (key_of_deck(key) + (f"-{copy}" if copy > 1 else "") for copy in count(1))
    new = next(each for each in ids if at.content.deck_name(each) not in taken)
    decks[new] = Pile.shuffled(at.content.cards_in(new), at.chance)
    at.tell(events.LaidOut(new))
    return new


def pile_of(at: OrderContext, deck: str) -> Pile:
    if deck not in at.campaign.decks:
        raise Refusal("That deck is not on the table. The GM can lay it out with /deck add.")
    if (owner := owner_of(deck)) is not None:
        at.own(owner)
    return at.campaign.decks[deck]


def in_use(at: OrderContext, deck: str) -> str:
    """A GM who names a deck that is not on the table has it laid out first."""
    return lay_out(at, deck) if at.me.gm and deck not in at.campaign.decks else deck


def disturb(at: OrderContext, deck: str) -> None:
    """What anybody had seen of the deck's top no longer holds."""
    for player in at.campaign.players.values():
        if player.glimpse and deck_of(player.glimpse[0]) == deck:
            player.glimpse = []


def box(at: OrderContext, deck: str) -> None:
    """Take a deck off the table, wherever its cards are."""
    disturb(at, deck)
    for place in at.campaign.places:
        place[:] = [card for card in place if deck_of(card) != deck]
    del at.campaign.decks[deck]


def take(at: OrderContext, deck: str, number: int) -> tuple[str, ...]:
    """Up to `number` cards from the top, without refilling."""
    pile = pile_of(at, deck)
    disturb(at, deck)
    return tuple(card for _ in range(number) if (card := pile.draw(at.play)))


def refill(at: OrderContext, deck: str) -> bool:
    if refilled := pile_of(at, deck).refill(at.chance):
        at.tell(events.Refilled(deck))
    return refilled


def _require_cards(at: OrderContext, deck: str, number: int) -> None:
    pile = pile_of(at, deck)
    if (left := len(pile.cards) + len(pile.discards)) < number:
        has = f"only {left} of the {number} cards that this needs" if left else "no cards left"
        advice = "/deck shuffle gathers them" if owner_of(deck) is None else "Discarded cards refill it"
        raise Refusal(f"{strong(at.content.deck_name(deck))} has {has}. {advice}.")


class AddDeck(TableOrder, frozen=True, tag="add-deck"):
    gm_only = True
    key: str

    def carry_out(self, at: OrderContext) -> None:
        lay_out(at, self.key)


class RemoveDeck(TableOrder, frozen=True, tag="remove-deck"):
    gm_only = True
    deck: str

    def carry_out(self, at: OrderContext) -> None:
        pile_of(at, self.deck)
        if owner_of(self.deck) is not None:
            raise Refusal("An Equipment Pack is put away with /loot end.")
        box(at, self.deck)
        at.tell(events.Boxed(self.deck))


class Shuffle(TableOrder, frozen=True, tag="shuffle"):
    """Each kind of gathering takes in the ones before it: discards, then the table, then hands."""

    gm_only = True
    deck: str
    gather: Gathering = "table"

    def carry_out(self, at: OrderContext) -> None:
        campaign, pile = at.campaign, pile_of(at, self.deck)
        places = {
            "discards": [pile.discards],
            "table": [pile.discards, campaign.face_up],
            "hands": [place for place in campaign.places if place is not pile.cards],
        }
        for place in places[self.gather]:
            pile.cards += [card for card in place if deck_of(card) == self.deck]
            place[:] = [card for card in place if deck_of(card) != self.deck]
        at.chance.shuffle(pile.cards)
        disturb(at, self.deck)
        at.tell(events.Shuffled(self.deck, len(pile.cards)))


class Draw(TableOrder, frozen=True, tag="draw"):
    deck: str
    number: Few = 1
    to_hand: bool = False

    def carry_out(self, at: OrderContext) -> None:
        deck = in_use(at, self.deck)
        _require_cards(at, deck, 1)
        wanted = self.number - self._draw(at, deck, self.number)
        if wanted and refill(at, deck):
            wanted -= self._draw(at, deck, wanted)
        if wanted:
            at.tell(events.RanOut(deck))

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "play" * (owner_of(self.deck) is not None or not self.to_hand)

    def _draw(self, at: OrderContext, deck: str, number: int) -> int:
        cards = take(at, deck, number)
        if cards and self.to_hand:
            at.me.hand += cards
            at.tell(events.DrewToHand(at.seat, deck, len(cards)))
            at.tell(events.Gained(cards, only=(at.seat,)))
        elif cards:
            at.campaign.face_up += cards
            at.tell(events.Drew(cards, at.seat))
        return len(cards)


class Deal(TableOrder, frozen=True, tag="deal"):
    gm_only = True
    deck: str
    seats: Annotated[tuple[int, ...], Meta(min_length=1)]
    number: Few

    def carry_out(self, at: OrderContext) -> None:
        deck, seats = in_use(at, self.deck), tuple(dict.fromkeys(self.seats))
        wanted = self.number * len(seats)
        _require_cards(at, deck, wanted)
        cards = take(at, deck, wanted)
        if len(cards) < wanted and refill(at, deck):
            cards += take(at, deck, wanted - len(cards))
        at.tell(events.Dealt(deck, seats, self.number))
        for place, seat in enumerate(seats):
            at.player(seat).hand += cards[place :: len(seats)]
            at.tell(events.Gained(cards[place :: len(seats)], only=(seat,)))

    def serves(self, seen: TableView) -> tuple[int, ...]:
        return self.seats


class Peek(TableOrder, frozen=True, tag="peek"):
    """Anybody may look, and everybody is told that they did."""

    deck: str
    number: Few = 1

    def carry_out(self, at: OrderContext) -> None:
        _require_cards(at, self.deck, 1)
        refill(at, self.deck)
        cards = pile_of(at, self.deck).peek(self.number, at.play)
        at.me.glimpse = list(cards)
        at.tell(events.Peeked(at.seat, self.deck, len(cards)))
        at.tell(events.Saw(cards, only=(at.seat,)))

    def for_newcomers(self, seen: TableView, content: TableContent) -> str:
        return "play" * (owner_of(self.deck) is not None)


@hooks.leaving
def take_back_cards(at: OrderContext, leaver: hooks.Leaving) -> None:
    player = at.player(leaver.seat)
    cards, player.hand, player.face_down, player.glimpse = player.hand + player.face_down, [], [], []
    for card in cards:
        pile = at.campaign.decks[deck_of(card)].cards
        pile.insert(at.chance.below(len(pile) + 1), card)
        disturb(at, deck_of(card))


@hooks.problems
def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    """The cards of Equipment Packs are the loot's to count."""
    decks = [deck for deck in campaign.decks if owner_of(deck) is None]
    if not all(
        re.fullmatch("[0-9a-f]{8}(-[0-9]{1,2})?", d) and key_of_deck(d) in content.decks for d in decks
    ):
        yield "a deck or a shop is missing"
    if len(decks) > MOST_DECKS or sum(content.deck(deck).size for deck in decks) > MOST_CARDS:
        yield "it is larger than a table can be"
    cards = Counter(card for place in campaign.places for card in place if owner_of(deck_of(card)) is None)
    strays = (deck_of(card) != d for d, pile in campaign.decks.items() for card in pile.cards + pile.discards)
    if cards != Counter(card for deck in decks for card in content.cards_in(deck)) or any(strays):
        yield "a card is missing, or in two places"
