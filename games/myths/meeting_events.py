"""What can happen between two heroes, and how each thing is told."""

from typing import Literal

from engine.contract import Event
from engine.prose import faces, strong, who
from games.myths.realm import Good, Realm
from games.myths.words import goods

Stance = Literal["attack", "parry", "bash"]

STANCES: dict[Stance, str] = {"attack": "Attack", "parry": "Parry", "bash": "Shield Bash"}


class Challenged(Event, frozen=True, tag="challenged"):
    attacker: int
    defender: int

    def tell(self, content: Realm) -> str:
        return f"🤺 {who(self.attacker)} starts a fight with {who(self.defender)}."


class LaidCard(Event, frozen=True, tag="laid-card"):
    seat: int

    def tell(self, content: Realm) -> str:
        return f"🎴 {who(self.seat)} lays a card face down."


class Picked(Event, frozen=True, tag="picked"):
    stance: Stance

    def tell(self, content: Realm) -> str:
        return f"Your card is {strong(STANCES[self.stance])}. Nobody else sees it until both are down."


class Fought(Event, frozen=True, tag="fought"):
    seats: tuple[int, int]
    stances: tuple[Stance, Stance]
    winner: int | None

    def tell(self, content: Realm) -> str:
        first, second = (
            f"{who(seat)} shows {strong(STANCES[stance])}"
            for seat, stance in zip(self.seats, self.stances, strict=True)
        )
        return f"🤺 {first} and {second}. {'A draw.' if self.winner is None else f'{who(self.winner)} wins!'}"


class Pried(Event, frozen=True, tag="pried"):
    thief: int
    victim: int
    die: int
    result: Literal["caught", "empty", "open"]

    def tell(self, content: Realm) -> str:
        ending = {"caught": ", and is caught", "empty": ", but finds no gold or potion", "open": " unseen"}
        deed = f"{who(self.thief)} reaches into the pack of {who(self.victim)}"
        return f"{faces(self.die)} · {deed}{ending[self.result]}."


class Stole(Event, frozen=True, tag="stole"):
    thief: int
    good: Good

    def tell(self, content: Realm) -> str:
        return f"🫳 {who(self.thief)} steals {goods(self.good)}."


class Forgave(Event, frozen=True, tag="forgave"):
    victim: int

    def tell(self, content: Realm) -> str:
        return f"{who(self.victim)} lets it go."


class Requested(Event, frozen=True, tag="requested"):
    seat: int
    other: int
    good: Good | None = None
    """None for an alliance."""
    amount: int = 1

    def tell(self, content: Realm) -> str:
        if self.good:
            return f"🙏 {who(self.seat)} begs {who(self.other)} for {goods(self.good, self.amount)}."
        return f"🤝 {who(self.seat)} offers {who(self.other)} an alliance."


class Replied(Event, frozen=True, tag="replied"):
    seat: int
    reply: Literal["no", "ally", "give"]

    def tell(self, content: Realm) -> str:
        return {
            "no": f"{who(self.seat)} says no.",
            "ally": f"🤝 {who(self.seat)} agrees. Each adds 1D6 in their next battle.",
            "give": f"🎁 {who(self.seat)} hands it over.",
        }[self.reply]
