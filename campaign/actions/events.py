"""What comes of an action. None of it shows a monster's HP or its defence."""

from typing import Literal

from msgspec import Struct

from campaign.core.content import TableContent
from campaign.core.values import Counter, Name
from campaign.creatures.labels import death_words, label_of
from campaign.fights.events import FightEvent
from engine.dice.facts import RollResult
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
        left = f" ({label_of(self.counter)}: {self.left})" if self.left else ""
        rest = {"": "", "partly": " The GM rules on the rest of it.", "wholly": " The GM says what it does."}
        return f"⚔️ {self.name} uses {self.action}{on}{left}.{rest[self.unresolved]}"


class AttackRolled(FightEvent, frozen=True, tag="attack-rolled"):
    roll: RollResult
    target: str = ""
    """Empty where there is only one."""

    def tell(self, content: TableContent) -> str:
        return f"🎯 {self.target}: {self.roll}" if self.target else f"🎯 {self.roll}"


class Saved(FightEvent, frozen=True, tag="saved"):
    name: Name
    stat: str
    roll: RollResult
    concentration: str = ""
    """The action that it is concentrating on, if the save is to keep that."""
    dc: int | None = None

    def tell(self, content: TableContent) -> str:
        why = f"to keep {self.concentration}" if self.concentration else f"{self.stat} save"
        return f"🛡️ {self.name}, {why}{f' (DC {self.dc})' if self.dc else ''}: {self.roll}"


class AttackedUnseen(FightEvent, frozen=True, tag="attacked-unseen"):
    targets: tuple[Name, ...]

    def tell(self, content: TableContent) -> str:
        return Acted(self.room, "Something unseen", "an attack", self.targets).tell(content)


class Rolled(FightEvent, frozen=True, tag="rolled"):
    roll: RollResult
    name: str = ""
    why: Literal["", "hit die", "death save"] = ""

    def tell(self, content: TableContent) -> str:
        deed = "spends a hit die" if self.why == "hit die" else "rolls a death save"
        return f"🎲 {self.name} {deed}: {self.roll}" if self.why else f"🎲 {self.roll}"


class DamagePart(Struct, frozen=True, omit_defaults=True):
    roll: RollResult
    type: str = ""
    at_most: bool = False
    """True if it was not rolled, but taken at its most."""

    def __str__(self) -> str:
        dice, total = self.roll.dice, strong(self.roll.total)
        shown = f"{dice} at its most = {total}" if self.at_most else total if dice.isdecimal() else self.roll
        return f"{shown} {self.type}".strip()


class DamageRolled(FightEvent, frozen=True, tag="damage-rolled"):
    parts: tuple[DamagePart, ...]

    def tell(self, content: TableContent) -> str:
        return f"🎲 {' and '.join(map(str, self.parts))}"


Reason = tuple[Literal["immune", "resists", "vulnerable", "armour", "soaked", "revived", "said"], str | int]
"""Why damage or healing is not what was rolled. An older log has its words under 'said'."""
_REASONS = {
    "immune": "immune to {}",
    "resists": "resists {}",
    "vulnerable": "vulnerable to {}",
    "armour": "after armour",
    "soaked": "{} from temporary HP",
    "revived": "back from the dead",
    "said": "{}",
}


class Hurt(FightEvent, frozen=True, tag="hurt"):
    name: Name
    change: int
    hp: Counter | None = None
    """A character's. A monster's is told apart, in secret."""
    down: bool = False
    healed: bool = False
    reasons: tuple[Reason, ...] = ()

    def tell(self, content: TableContent) -> str:
        why = ", ".join(_REASONS[code].format(what) for code, what in self.reasons)
        notes = "; ".join(filter(None, (why, f"{self.hp} HP" if self.hp else "")))
        left = f" ({notes})" if notes else ""
        if self.change > 0 or self.healed:
            return f"💚 {self.name} heals {self.change}{left}."
        return f"💥 {self.name} takes {-self.change}{left}{' and is down' if self.down else ''}."


class Affected(FightEvent, frozen=True, tag="affected"):
    name: Name
    effect: Name
    turns: int | None

    def tell(self, content: TableContent) -> str:
        lasting = "" if self.turns is None else f" for {count(self.turns, 'round')}"
        return f"✨ {label_of(self.effect)} is on {self.name}{lasting}."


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
        return f"🛡️ {self.name} is {f'immune to {label_of(self.condition)}' if self.condition else 'unhurt'}."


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
    roll: RollResult | None = None

    def tell(self, content: TableContent) -> str:
        rolled = f"🎲 {self.name} rolls a death save: {self.roll}\n" if self.roll else ""
        return f"{rolled}💀 {self.name} is {death_words(self.successes, self.failures)}."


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
        return (
            f"💚 {self.name}: {', '.join(f'{label_of(name)} {now}' for name, now in self.counters.items())}"
        )
