"""What happens to cards."""

from typing import Literal

from campaign.core.content import TableContent
from engine.contract import Event
from engine.prose import aside, count, listing, shorten, strong, who

Spot = Literal["table", "face down", "discards", "top", "bottom"]

DETAILED = 5
"""Up to this many cards are shown with their text."""


def card_line(content: TableContent, card: str, limit: int = 300) -> str:
    """A card's name, text and fields. A playing card's name already gives its rank and suit."""
    face = content.card(card)
    plain = (
        face.fields.keys() <= {"suit", "rank", "trump"} and not face.text and _names_its_suit(content, card)
    )
    fields = "" if plain else " · ".join(f"{heading}: {value}" for heading, value in face.fields.items())
    parts = [shorten(" ".join(face.text.split()), limit), fields and aside(shorten(fields, limit))]
    return " — ".join([strong(face.name), *filter(None, parts)])


def _names_its_suit(content: TableContent, card: str) -> bool:
    face = content.card(card)
    return face.fields.get("suit", "") in face.name


class Showing(Event, frozen=True):
    """An event that shows the faces of cards to its audience."""

    cards: tuple[str, ...]

    def lead(self, content: TableContent) -> str:
        raise NotImplementedError

    def tell(self, content: TableContent) -> str:
        lines = [card_line(content, card) for card in self.cards[: DETAILED + 1]]
        if len(lines) > DETAILED or lines == [content.named([card]) for card in self.cards]:
            return f"{self.lead(content)} {content.named(self.cards)}."
        return (
            f"{self.lead(content)} {lines[0]}"
            if len(lines) == 1
            else "\n• ".join([self.lead(content), *lines])
        )


class Drew(Showing, frozen=True, tag="drew"):
    in_recap = True
    seat: int

    def lead(self, content: TableContent) -> str:
        return f"🃏 {who(self.seat)} draws"


class Played(Showing, frozen=True, tag="played"):
    in_recap = True
    seat: int
    discarded: bool = False

    def lead(self, content: TableContent) -> str:
        return f"🃏 {who(self.seat)} {'discards' if self.discarded else 'plays'}"


class Revealed(Showing, frozen=True, tag="revealed"):
    in_recap = True
    seat: int

    def lead(self, content: TableContent) -> str:
        return f"✨ {who(self.seat)} reveals"


class PickedUp(Showing, frozen=True, tag="picked-up"):
    seat: int

    def lead(self, content: TableContent) -> str:
        return f"🃏 {who(self.seat)} picks up"


class Gained(Showing, frozen=True, tag="gained"):
    def lead(self, content: TableContent) -> str:
        return "🤫 Into your hand:"


class Saw(Showing, frozen=True, tag="saw"):
    def lead(self, content: TableContent) -> str:
        return "👁️ From the top:"


class Lost(Event, frozen=True, tag="lost"):
    card: str

    def tell(self, content: TableContent) -> str:
        return f"🤫 Out of your hand: {content.named([self.card])}."


class DrewToHand(Event, frozen=True, tag="drew-to-hand"):
    seat: int
    deck: str
    number: int

    def tell(self, content: TableContent) -> str:
        return (
            f"🃏 {who(self.seat)} draws {count(self.number, 'card')} from"
            f" {_deck(content, self.deck)}, unseen."
        )


class Dealt(Event, frozen=True, tag="dealt"):
    deck: str
    seats: tuple[int, ...]
    number: int

    def tell(self, content: TableContent) -> str:
        each = " each" if len(self.seats) > 1 else ""
        to = listing(map(who, self.seats))
        return f"🃏 {count(self.number, 'card')}{each} from {_deck(content, self.deck)} to {to}."


class PutAway(Event, frozen=True, tag="put-away"):
    seat: int
    spot: Spot
    deck: str

    def tell(self, content: TableContent) -> str:
        if self.spot == "face down":
            return f"🂠 {who(self.seat)} plays a card face down."
        return f"🂠 {who(self.seat)} puts a card on the {self.spot} of {_deck(content, self.deck)}."


class Passed(Event, frozen=True, tag="passed"):
    giver: int
    taker: int
    at_random: bool = False

    def tell(self, content: TableContent) -> str:
        if self.at_random:
            return f"🂠 {who(self.taker)} takes a card at random from {who(self.giver)}."
        return f"🂠 {who(self.giver)} gives {who(self.taker)} a card."


class Peeked(Event, frozen=True, tag="peeked"):
    seat: int
    deck: str
    number: int

    def tell(self, content: TableContent) -> str:
        return (
            f"👁️ {who(self.seat)} looks at the top {count(self.number, 'card')} of"
            f" {_deck(content, self.deck)}."
        )


class Cleared(Event, frozen=True, tag="cleared"):
    seat: int
    number: int

    def tell(self, content: TableContent) -> str:
        return f"🧹 {who(self.seat)} discards the {count(self.number, 'card')} on the table."


class Refilled(Event, frozen=True, tag="refilled"):
    deck: str

    def tell(self, content: TableContent) -> str:
        return f"🔀 {_deck(content, self.deck)} has run out, so its discards are shuffled."


class RanOut(Event, frozen=True, tag="ran-out"):
    deck: str

    def tell(self, content: TableContent) -> str:
        return f"{_deck(content, self.deck)} has no more cards. /deck shuffle gathers them."


class Shuffled(Event, frozen=True, tag="shuffled"):
    deck: str
    size: int

    def tell(self, content: TableContent) -> str:
        return f"🔀 {_deck(content, self.deck)} is shuffled, and holds {count(self.size, 'card')}."


class LaidOut(Event, frozen=True, tag="laid-out"):
    deck: str

    def tell(self, content: TableContent) -> str:
        return (
            f"🔀 {_deck(content, self.deck)} is shuffled and laid out: {content.deck(self.deck).summary()}."
        )


class Boxed(Event, frozen=True, tag="boxed"):
    deck: str

    def tell(self, content: TableContent) -> str:
        return f"📦 {_deck(content, self.deck)} is put away, with all of its cards."


def _deck(content: TableContent, deck: str) -> str:
    return strong(content.deck_name(deck))
