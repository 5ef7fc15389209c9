"""What happens in a fight. Whatever concerns a hidden fighter is told to the GMs alone."""

from campaign.core.content import TableContent
from campaign.core.values import Counter, Name
from engine.contract import Event
from engine.prose import count, listing, strong


class FightEvent(Event, frozen=True):
    room: int


class FightBegan(FightEvent, frozen=True, tag="fight-began"):
    def tell(self, content: TableContent) -> str:
        return "⚔️ Roll for initiative!"


class FightBrought(FightEvent, frozen=True, tag="fight-brought"):
    def tell(self, content: TableContent) -> str:
        return "⚔️ A fight from another channel goes on here."


class FightOver(FightEvent, frozen=True, tag="fight-over"):
    rounds: int

    def tell(self, content: TableContent) -> str:
        return (
            f"🕊️ The fight is over after {count(self.rounds, 'round')}."
            if self.rounds
            else "🕊️ The fight is off."
        )


class Joined(FightEvent, frozen=True, tag="joined"):
    name: Name
    score: int
    dice: str = ""
    place: str = ""
    """A card or a side, where that decides."""

    def tell(self, content: TableContent) -> str:
        if self.place:
            return f"📌 {self.name}: {self.place}"
        return f"🎲 {self.name}: {self.dice}" if self.dice else f"📌 {self.name}: {strong(self.score)}"


class Left(FightEvent, frozen=True, tag="left"):
    name: Name

    def tell(self, content: TableContent) -> str:
        return f"🚪 {self.name} leaves the fight."


class Veiled(FightEvent, frozen=True, tag="veiled"):
    name: Name
    hidden: bool

    def tell(self, content: TableContent) -> str:
        return f"🌫️ {self.name} slips from sight." if self.hidden else f"❗ {self.name} appears!"


class RoundBegan(FightEvent, frozen=True, tag="round-began"):
    round: int

    def tell(self, content: TableContent) -> str:
        return f"🔔 {strong(f'Round {self.round}')}"


class TurnBegan(FightEvent, frozen=True, tag="turn-began"):
    name: Name | None
    """None where the fighter is hidden from this audience."""
    seat: int | None = None

    def tell(self, content: TableContent) -> str:
        return f"▶️ {self.name} is up." if self.name else "▶️ The GM has something to do."


class SideBegan(FightEvent, frozen=True, tag="side-began"):
    names: tuple[Name, ...]

    def tell(self, content: TableContent) -> str:
        return f"▶️ {listing(self.names)} are up, in any order."


class TurnEnded(FightEvent, frozen=True, tag="turn-ended"):
    """Told while the rest of the side is still up."""

    name: Name

    def tell(self, content: TableContent) -> str:
        return f"✔️ {self.name} is done."


class Rolled(FightEvent, frozen=True, tag="rolled"):
    dice: str

    def tell(self, content: TableContent) -> str:
        return f"🎲 {self.dice}"


class Hurt(FightEvent, frozen=True, tag="hurt"):
    name: Name
    change: int
    hp: Counter | None = None
    """A character's. A monster's is told apart, in secret."""
    down: bool = False
    healed: bool = False
    note: str = ""

    def tell(self, content: TableContent) -> str:
        notes = "; ".join(filter(None, (self.note, f"{self.hp} HP" if self.hp else "")))
        left = f" ({notes})" if notes else ""
        if self.change > 0 or self.healed:
            return f"💚 {self.name} heals {self.change}{left}."
        return f"💥 {self.name} takes {-self.change}{left}{' and is down' if self.down else ''}."


class Health(FightEvent, frozen=True, tag="health"):
    name: Name
    hp: Counter

    def tell(self, content: TableContent) -> str:
        return f"🤫 {self.name} has {self.hp} HP."


class Affected(FightEvent, frozen=True, tag="affected"):
    name: Name
    effect: Name
    turns: int | None

    def tell(self, content: TableContent) -> str:
        lasting = "" if self.turns is None else f" for {count(self.turns, 'round')}"
        return f"✨ {self.effect} is on {self.name}{lasting}."


class WoreOff(FightEvent, frozen=True, tag="wore-off"):
    name: Name
    effect: Name

    def tell(self, content: TableContent) -> str:
        return f"⌛ {self.effect} ends on {self.name}."


class Delayed(FightEvent, frozen=True, tag="delayed"):
    name: Name
    after: Name

    def tell(self, content: TableContent) -> str:
        return f"⏸️ {self.name} waits until after {self.after}."


class Recharged(FightEvent, frozen=True, tag="recharged"):
    name: Name
    action: Name

    def tell(self, content: TableContent) -> str:
        return f"🔋 {self.name} has {self.action} again."
