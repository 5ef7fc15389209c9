"""What comes of an action. None of it shows a monster's HP or its defence."""

from typing import Literal

from campaign.core.content import TableContent
from campaign.core.values import Counter, Name
from campaign.fights.events import FightEvent
from engine.prose import count, listing, strong


class Acted(FightEvent, frozen=True, tag="acted"):
    name: Name
    action: Name
    targets: tuple[Name, ...] = ()
    counter: str = ""
    left: Counter | None = None
    unresolved: Literal["", "partly", "wholly"] = ""

    def tell(self, content: TableContent) -> str:
        on = f" on {listing(self.targets)}" if 0 < len(self.targets) < 3 else ""
        left = f" ({self.counter}: {self.left})" if self.left else ""
        rest = {"": "", "partly": " The GM rules on the rest of it.", "wholly": " The GM says what it does."}
        return f"⚔️ {self.name} uses {self.action}{on}{left}.{rest[self.unresolved]}"


class Struck(FightEvent, frozen=True, tag="attack-rolled"):
    dice: str
    target: str = ""
    """Empty where there is only one."""

    def tell(self, content: TableContent) -> str:
        return f"🎯 {self.target}: {self.dice}" if self.target else f"🎯 {self.dice}"


class Saved(FightEvent, frozen=True, tag="saved"):
    name: Name
    stat: str
    dice: str
    focus: str = ""
    """What it is concentrating on, if the save is to keep that."""

    def tell(self, content: TableContent) -> str:
        why = f"to keep {self.focus}" if self.focus else f"{self.stat} save"
        return f"🛡️ {self.name}, {why}: {self.dice}"


class Shielded(FightEvent, frozen=True, tag="shielded"):
    name: Name
    points: int
    kept: bool = False

    def tell(self, content: TableContent) -> str:
        return f"🔷 {self.name} {'keeps' if self.kept else 'has'} {self.points} temporary HP."


class Unharmed(FightEvent, frozen=True, tag="unharmed"):
    name: Name
    condition: str = ""

    def tell(self, content: TableContent) -> str:
        return f"🛡️ {self.name} is {f'immune to {self.condition}' if self.condition else 'unhurt'}."


class Wounded(FightEvent, frozen=True, tag="wounded"):
    name: Name
    wounds: int
    """Negative if they are healed."""
    down: bool = False

    def tell(self, content: TableContent) -> str:
        if self.wounds <= 0:
            return f"💚 {self.name} heals {count(-self.wounds, 'wound')}."
        return f"🩸 {self.name} takes {count(self.wounds, 'wound')}{' and is down' if self.down else ''}."


class Dying(FightEvent, frozen=True, tag="dying"):
    name: Name
    successes: int
    failures: int
    dice: str = ""

    def tell(self, content: TableContent) -> str:
        rolled = f"🎲 {self.name} rolls a death save: {self.dice}\n" if self.dice else ""
        return f"{rolled}💀 {self.name} is {death_words(self.successes, self.failures)}."


def death_words(successes: int, failures: int) -> str:
    if failures >= 3 or successes >= 3:
        return strong("dead" if failures >= 3 else "stable")
    return f"dying ({successes} saved, {failures} failed)"


class Awaiting(FightEvent, frozen=True, tag="awaiting"):
    ticket: int
    unknown: bool = False

    def tell(self, content: TableContent) -> str:
        return "⏳ The GM says whether that hits." if self.unknown else "⏳ The GM confirms that."


class Dismissed(FightEvent, frozen=True, tag="dismissed"):
    action: Name

    def tell(self, content: TableContent) -> str:
        return f"🚫 The GM rules that {self.action} does nothing."


class Rested(FightEvent, frozen=True, tag="rested"):
    in_recap = True
    names: tuple[Name, ...]
    kind: str
    hit_dice: bool = False
    """Whether they can be spent, and none were."""

    def tell(self, content: TableContent) -> str:
        advice = " To spend hit dice, press Rest under /hand." * self.hit_dice
        take = "takes" if len(self.names) == 1 else "take"
        return f"🏕️ {listing(self.names)} {take} a {self.kind} rest.{advice}"


class Refreshed(FightEvent, frozen=True, tag="refreshed"):
    name: Name
    counters: dict[Name, Counter]

    def tell(self, content: TableContent) -> str:
        return f"💚 {self.name}: {', '.join(f'{name} {now}' for name, now in self.counters.items())}"
