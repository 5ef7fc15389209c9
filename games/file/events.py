"""What can happen in a game from a file, and how each thing is told."""

from typing import TYPE_CHECKING, Literal

from engine.contract import Event
from engine.prose import aside, count, faces, listing, strong, who
from games.file.parts import NOBODY, Card

if TYPE_CHECKING:
    from games.file.design import Design


def so_many(number: int, name: str) -> str:
    """'2 points', '1 point', '1 gold'."""
    plain_plural = name.islower() and name.endswith("s") and not name.endswith(("ss", "us", "ies", "hes"))
    return f"{number} {name[:-1] if number == 1 and plain_plural else name}"


def explained(card: Card) -> str:
    return f"{strong(card.name)}{f' ({card.type})' if card.type else ''}. {card.rule}".rstrip()


def _rolled(shown: tuple[int, ...]) -> str:
    return f"{faces(*shown)} · " if shown else ""


def _score(total: int, shown: tuple[int, ...]) -> str:
    rest = total - sum(shown)
    return strong(total) + (
        f" ({faces(*shown)}{f' {rest:+}'.replace('+', '+ ') if rest else ''})" if shown else ""
    )


class Began(Event, frozen=True, tag="began"):
    first: int

    def tell(self, content: "Design") -> str:
        return f"🏁 {strong(content.title)} begins. {who(self.first)} goes first."


class Narrated(Event, frozen=True, tag="narrated"):
    seat: int
    name: str
    text: str = ""

    def tell(self, content: "Design") -> str:
        name = f"{strong(self.name)} for {who(self.seat)}." if self.name else ""
        return f"📜 {name} {aside(self.text) if self.text else ''}".replace("  ", " ").rstrip()


class Changed(Event, frozen=True, tag="changed"):
    seat: int
    counter: int
    by: int
    now: int
    dice: tuple[int, ...] = ()
    paid: bool = False

    def tell(self, content: "Design") -> str:
        counter = content.counters[self.counter]
        if counter.shared:
            verb = "rises to" if self.by > 0 else "falls to" if self.by else "stays at"
            return f"{_rolled(self.dice)}The shared {counter.name} {verb} {strong(self.now)}."
        if not self.by:
            return f"{_rolled(self.dice)}{who(self.seat)} still has {so_many(self.now, counter.name)}."
        verb = "gains" if self.by > 0 else "pays" if self.paid else "loses"
        change = f"{verb} {so_many(abs(self.by), counter.name)}"
        return f"{_rolled(self.dice)}{who(self.seat)} {change} (now {strong(self.now)})."


class Moved(Event, frozen=True, tag="moved"):
    seat: int
    space: int
    way: Literal["travel", "forward", "back", "jump"]
    dice: tuple[int, ...] = ()

    def tell(self, content: "Design") -> str:
        assert content.track
        verb = {"travel": "moves", "forward": "hurries on", "back": "goes back", "jump": "goes"}[self.way]
        return f"{_rolled(self.dice)}{who(self.seat)} {verb} to {content.track.called(self.space)}."


Mishap = Literal[
    "turned", "lapped", "held", "delayed", "sat out", "extra", "out", "no card", "no sale", "cannot pay",
    "stopped", "passed", "failed", "peeked", "skipped", "woken",
]  # fmt: skip
_BEFELL: dict[Mishap, str] = {
    "turned": "↩️ {} turns for home.",
    "lapped": "🔁 {} completes a lap.",
    "held": "{} cannot be moved from there.",
    "delayed": "⏳ {} will miss a turn.",
    "sat out": "💤 {} misses this turn.",
    "extra": "⏩ {} will take another turn.",
    "out": "☠️ {} is out of the game.",
    "no card": "There is no such card for {}.",
    "no sale": "🛒 {} can afford nothing here.",
    "cannot pay": "{} cannot pay.",
    "stopped": "✋ {} stops.",
    "passed": "✅ {} succeeds.",
    "failed": "❌ {} fails.",
    "peeked": "🔮 {} looks at the top of the deck.",
    "skipped": "The GM skips the turn of {}.",
    "woken": "The GM forgives the missed turns of {}.",
}


class Befell(Event, frozen=True, tag="befell"):
    seat: int
    what: Mishap

    def tell(self, content: "Design") -> str:
        return _BEFELL[self.what].format(who(self.seat))


Handling = Literal[
    "draws", "finds", "meets", "buys", "plays", "spends", "discards", "becomes", "cancels with", "is given"
]


class Handled(Event, frozen=True, tag="handled"):
    seat: int
    how: Handling
    card: str = ""
    """Empty where the others see only its back."""

    def tell(self, content: "Design") -> str:
        text = content.by_id[self.card].text if self.card and self.how not in ("spends", "discards") else ""
        return f"{self._line(content)} {aside(text)}" if text else self._line(content)

    def _line(self, content: "Design") -> str:
        lead = f"{'🛒' if self.how == 'buys' else '🃏'} {who(self.seat)} {self.how}"
        if not self.card:
            return f"{lead} a card."
        card = content.by_id[self.card]
        return f"{lead} {strong(card.name) + '.' if self.how in ('spends', 'discards') else explained(card)}"


class Dealt(Event, frozen=True, tag="dealt"):
    """What all see of a draw from a deck of secret cards."""

    seat: int
    cards: int

    def tell(self, content: "Design") -> str:
        return f"🃏 {who(self.seat)} draws {count(self.cards, 'card')}."


class Passed(Event, frozen=True, tag="passed"):
    giver: int
    taker: int
    stolen: bool
    card: str = ""

    def tell(self, content: "Design") -> str:
        card = strong(content.by_id[self.card].name) if self.card else "a card"
        if self.stolen:
            return f"🫳 {who(self.taker)} takes {card} from {who(self.giver)}."
        return f"🎁 {who(self.giver)} gives {card} to {who(self.taker)}."


class Foresaw(Event, frozen=True, tag="foresaw"):
    cards: tuple[str, ...]

    def tell(self, content: "Design") -> str:
        return f"🔮 From the top: {listing(strong(content.by_id[card].name) for card in self.cards)}."


class Reshuffled(Event, frozen=True, tag="reshuffled"):
    deck: int

    def tell(self, content: "Design") -> str:
        return f"🔀 The discards of {content.decks[self.deck]} are shuffled into a new deck."


class Chose(Event, frozen=True, tag="chose"):
    seat: int
    label: str

    def tell(self, content: "Design") -> str:
        return f"{who(self.seat)} chooses {strong(self.label)}."


class Consulted(Event, frozen=True, tag="consulted"):
    seat: int
    table: int
    dice: tuple[int, ...]

    def tell(self, content: "Design") -> str:
        return f"{_rolled(self.dice)}{who(self.seat)} rolls on {strong(content.tables[self.table].name)}."


class Tested(Event, frozen=True, tag="tested"):
    seat: int
    skill: int
    total: int
    dice: tuple[int, ...]
    target: int
    target_dice: tuple[int, ...] = ()
    rival: int = NOBODY

    def tell(self, content: "Design") -> str:
        skill = f" in {content.counters[self.skill].name}" if self.skill >= 0 else ""
        rival = f" for {who(self.rival)}" if self.rival != NOBODY else ""
        ours, theirs = _score(self.total, self.dice), _score(self.target, self.target_dice)
        return f"⚔️ {who(self.seat)} scores {ours}{skill} against {theirs}{rival}."


class DuelEnded(Event, frozen=True, tag="duel-ended"):
    winner: int | None

    def tell(self, content: "Design") -> str:
        return "🤝 The duel is a tie." if self.winner is None else f"🏅 {who(self.winner)} wins the duel."


class Looped(Event, frozen=True, tag="looped"):
    card: str = ""

    def tell(self, content: "Design") -> str:
        where = f" at {strong(content.by_id[self.card].name)}" if self.card else ""
        return f"⚠️ This game's rules went round in a loop{where}, so I cut the turn short. Tell its designer."


class LastRound(Event, frozen=True, tag="last-round"):
    def tell(self, content: "Design") -> str:
        return "🔔 This is the last round."


class Ended(Event, frozen=True, tag="ended"):
    winners: tuple[int, ...]
    why: Literal["goal", "rounds", "loops"] = "goal"

    def tell(self, content: "Design") -> str:
        if self.why != "goal":
            cause = "has run for too many rounds" if self.why == "rounds" else "has looped too often"
            return f"⚠️ The game {cause}, so it ends here with no winner."
        if not self.winners:
            return "💀 The game is lost."
        return f"🏆 {listing(map(who, self.winners))} {'wins' if len(self.winners) == 1 else 'win'}!"


class Corrected(Event, frozen=True, tag="corrected"):
    seat: int
    to: int
    """A space, or the counter's value."""
    counter: int | None = None

    def tell(self, content: "Design") -> str:
        if self.counter is None:
            how = content.track.called(self.to) if content.track else self.to
        else:
            how = f"have {so_many(self.to, content.counters[self.counter].name)}"
        return f"The GM corrects {who(self.seat)} to {how}."


class Spied(Event, frozen=True, tag="spied"):
    seat: int
    other: int
    cards: tuple[str, ...] | None = None

    def tell(self, content: "Design") -> str:
        if self.cards is None:
            return f"👀 {who(self.seat)} looks at the hand of {who(self.other)}."
        held = listing(strong(content.by_id[card].name) for card in self.cards)
        return f"👀 {who(self.other)} holds {held or 'nothing'}."


class SwappedHands(Event, frozen=True, tag="swapped-hands"):
    seat: int
    other: int

    def tell(self, content: "Design") -> str:
        return f"🔄 {who(self.seat)} and {who(self.other)} swap hands."
