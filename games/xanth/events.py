"""What can happen in Xanth Quest, and how each thing is told."""

from typing import Literal

from engine.contract import Event
from engine.prose import aside, count, faces, listing, strong, who
from games.xanth.deck import CHALLENGES, Card, Deck, Effect, Encounter

_LOCATION_EFFECTS: dict[Effect, str] = {
    "settlement": "a roll on the Settlement table",
    "settlement twice": "two rolls on the Settlement table",
    "divination": "a look at the deck",
    "healing": "healing",
}


def effect_of(encounter: Encounter) -> str:
    if encounter.effect in CHALLENGES:
        return f"{encounter.effect.title()} {encounter.power}"
    return _LOCATION_EFFECTS.get(encounter.effect, encounter.effect)


def kind_of(card: Card) -> str:
    """'Lethal 8', 'Aid +2', 'Move'."""
    if card.type in ("companion", "aid"):
        return f"{card.type.title()} +{card.power}"
    return effect_of(card.encounter) if card.type in CHALLENGES else card.type.title()


def title_of(card: Card) -> str:
    return f"{strong(card.name)} ({kind_of(card)})"


class Began(Event, frozen=True, tag="began"):
    first: int

    def tell(self, content: Deck) -> str:
        return f"🏁 The race is on. {who(self.first)} goes first."


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    die: int
    space: int
    how: Literal["roll", "forward", "back"]

    def tell(self, content: Deck) -> str:
        place = "the Gap Chasm" if self.space == content.gap else f"space {self.space}"
        verb = {"roll": "moves", "forward": "hurries on", "back": "is sent back"}[self.how]
        return f"{faces(self.die)} · {who(self.seat)} {verb} to {place}."


class HeldFast(Event, frozen=True, tag="held-fast"):
    seat: int

    def tell(self, content: Deck) -> str:
        return f"Nothing can move {who(self.seat)} out of the Gap."


class TurnedRound(Event, frozen=True, tag="turned-round"):
    seat: int

    def tell(self, content: Deck) -> str:
        return f"↩️ {who(self.seat)} has reached the far end, and turns for home."


class Won(Event, frozen=True, tag="won"):
    seat: int

    def tell(self, content: Deck) -> str:
        return f"🏆 {who(self.seat)} completes the quest and wins!"


class Delayed(Event, frozen=True, tag="delayed"):
    seat: int
    turns: int

    def tell(self, content: Deck) -> str:
        return f"⏳ {who(self.seat)} will miss {count(self.turns, 'turn')}."


class SatOut(Event, frozen=True, tag="sat-out"):
    seat: int

    def tell(self, content: Deck) -> str:
        return f"💤 {who(self.seat)} misses this turn."


class Drew(Event, frozen=True, tag="drew"):
    seat: int
    card: str
    searched: bool = False

    def tell(self, content: Deck) -> str:
        card = content.by_id[self.card]
        verb = "searches the deck and finds" if self.searched else "draws"
        return f"🃏 {who(self.seat)} {verb} {title_of(card)}. {aside(card.text)}".rstrip()


class FoundNothing(Event, frozen=True, tag="found-nothing"):
    where: Literal["deck", "discards"]

    def tell(self, content: Deck) -> str:
        if self.where == "discards":
            return "There is no Companion among the discards to heal."
        return "The deck has no such card left."


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    def tell(self, content: Deck) -> str:
        return "🔀 The discards are shuffled into a new deck."


class Placed(Event, frozen=True, tag="placed"):
    card: str
    space: int

    def tell(self, content: Deck) -> str:
        return f"📍 {strong(content.by_id[self.card].name)} stays on space {self.space} for good."


class Visited(Event, frozen=True, tag="visited"):
    seat: int
    card: str

    def tell(self, content: Deck) -> str:
        card = content.by_id[self.card]
        return f"📍 {who(self.seat)} comes to {strong(card.name)}. {aside(card.text)}".rstrip()


class Consulted(Event, frozen=True, tag="consulted"):
    seat: int
    table: Literal["settlement", "gap"]
    die: int

    def tell(self, content: Deck) -> str:
        row = (content.gap_table if self.table == "gap" else content.settlement_table)[self.die - 1]
        after = ""
        if row.effect == "cross":
            after = " They may move next turn."
        elif row.effect == "nothing":
            after = " They can try again next turn." if self.table == "gap" else " Nothing happens."
        table = f"{self.table.title()} table"
        return f"{faces(self.die)} · {who(self.seat)} on the {table}: {strong(row.name)}.{after}"


class Peeked(Event, frozen=True, tag="peeked"):
    seat: int
    depth: int

    def tell(self, content: Deck) -> str:
        return f"🔮 {who(self.seat)} looks at the next {count(self.depth, 'card')}."


class Foresaw(Event, frozen=True, tag="foresaw"):
    cards: tuple[str, ...]

    def tell(self, content: Deck) -> str:
        return f"🔮 You foresee, from the top: {listing(title_of(content.by_id[c]) for c in self.cards)}."


def _sum(die: int, power: int) -> str:
    """No-break spaces keep a die with its total on a narrow screen."""
    return f"{strong(die + power)} (🎲 {die} + {power})".replace(" ", "\N{NO-BREAK SPACE}")


class Challenged(Event, frozen=True, tag="challenged"):
    seat: int
    foe: Encounter
    power: int
    die: int
    foe_die: int

    def tell(self, content: Deck) -> str:
        hero, foe = _sum(self.die, self.power), _sum(self.foe_die, self.foe.power)
        return f"⚔️ {who(self.seat)} scores {hero} against {foe} for {self.foe.name}."


class Settled(Event, frozen=True, tag="settled"):
    seat: int
    won: bool

    def tell(self, content: Deck) -> str:
        return f"✅ {who(self.seat)} prevails." if self.won else f"❌ {who(self.seat)} is beaten."


class Aided(Event, frozen=True, tag="aided"):
    seat: int
    card: str

    def tell(self, content: Deck) -> str:
        return f"✨ {who(self.seat)} plays {title_of(content.by_id[self.card])}."


class Parted(Event, frozen=True, tag="parted"):
    seat: int
    card: str
    why: Literal["limit", "lethal"]

    def tell(self, content: Deck) -> str:
        card = title_of(content.by_id[self.card])
        return (
            f"💔 {who(self.seat)} loses {card}."
            if self.why == "lethal"
            else f"{who(self.seat)} discards {card}."
        )


class Healed(Event, frozen=True, tag="healed"):
    seat: int
    card: str

    def tell(self, content: Deck) -> str:
        return f"💚 {title_of(content.by_id[self.card])} is healed, and joins {who(self.seat)}."


class Duelled(Event, frozen=True, tag="duelled"):
    seats: tuple[int, int]
    powers: tuple[int, int]
    dice: tuple[int, int]

    def tell(self, content: Deck) -> str:
        ours, theirs = map(_sum, self.dice, self.powers)
        return f"🤺 {who(self.seats[0])} scores {ours} against {theirs} for {who(self.seats[1])}."


class DuelEnded(Event, frozen=True, tag="duel-ended"):
    winner: int | None
    totals: tuple[int, int]

    def tell(self, content: Deck) -> str:
        if self.winner is None:
            return f"The duel is a tie at {self.totals[0]}, and nothing comes of it."
        return f"✅ {who(self.winner)} wins the duel, {max(self.totals)} to {min(self.totals)}."


class Adjusted(Event, frozen=True, tag="adjusted"):
    seat: int
    what: Literal["skip", "move", "give", "wake"]
    space: int = 0
    card: str = ""

    def tell(self, content: Deck) -> str:
        match self.what:
            case "skip":
                return f"🎩 The GM skips the turn of {who(self.seat)}."
            case "move":
                return f"🎩 The GM moves {who(self.seat)} to space {self.space}."
            case "give":
                return f"🎩 The GM gives {who(self.seat)} {title_of(content.by_id[self.card])}."
            case "wake":
                return f"🎩 The GM forgives the missed turns of {who(self.seat)}."
