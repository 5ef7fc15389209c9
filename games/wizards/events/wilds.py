"""What the orcs, the dragon and the wizard do. Each takes one line on the table."""

from msgspec import Struct

from engine.contract import Event
from engine.prose import count, faces, listing, strong, who
from games.wizards.content import Marnon
from games.wizards.events.war import Detail, Ranges, blow_by_blow
from games.wizards.state import ORCS
from games.wizards.war.combat import Clash
from games.wizards.words import region_name, side, units


class RoundBegan(Event, frozen=True, tag="round-began"):
    round: int

    def tell(self, content: Marnon) -> str:
        return strong(f"Round {self.round}")


class Bred(Detail, frozen=True, tag="bred"):
    die: int
    spaces: tuple[str, ...]
    plague: bool = False

    def tell(self, content: Marnon) -> str:
        change = f"an orc {'dies' if self.plague else 'is born'} in {listing(self.spaces)}"
        region = region_name(content, self.die - 1)
        return f"👹 {faces(self.die)} · {region}: {change if self.spaces else 'no change'}."


class Frenzied(Detail, frozen=True, tag="frenzied"):
    source: str
    target: str
    defender: int
    clashes: tuple[Clash, ...]
    taken: bool
    ranges: Ranges = ()

    @property
    def slain(self) -> int:
        return sum(clash.slain for clash in self.clashes)

    def tell(self, content: Marnon) -> str:
        attack = f"The orcs of {self.source} fall on {side(self.defender)} in {self.target}"
        dice = blow_by_blow(ORCS, self.defender, self.clashes, self.ranges)
        return f"👹 {attack}: {dice}. They {'move in' if self.taken else 'fall'}."


class Raid(Struct, frozen=True, array_like=True):
    seat: int
    space: str
    slain: int
    taken: bool


class OrcsRested(Event, frozen=True, tag="orcs-rested"):
    """The whole orc phase, for the table. The log has each part of it."""

    dice: tuple[int, ...]
    plague: bool
    raids: tuple[Raid, ...]
    brawls: int

    def tell(self, content: Marnon) -> str:
        return ""

    def tell_briefly(self, content: Marnon) -> str:
        regions = listing(content.island.regions[die - 1][0] for die in sorted(set(self.dice)))
        deeds = [
            f"take {raid.space} from {who(raid.seat)}"
            if raid.taken
            else f"raid {who(raid.seat)} in {raid.space} ({raid.slain} slain)"
            for raid in self.raids
        ]
        if self.brawls:
            deeds.append(f"turn on each other in {count(self.brawls, 'place')}")
        frenzy = f" They {listing(deeds)}." if deeds else ""
        return f"👹 {faces(*self.dice)} · Orcs {'sicken' if self.plague else 'breed'} in {regions}.{frenzy}"


class Landing(Struct, frozen=True, array_like=True):
    space: str
    owner: int | None
    die: int = 0
    """0 if the space was empty or warded."""
    eaten: int = 0

    def tell(self) -> str:
        if self.owner is None:
            return f"finds {self.space} empty"
        if not self.die:
            return f"is warded off {self.space} by {who(self.owner)}"
        whose = "" if self.owner == ORCS else f" of {who(self.owner)}"
        return f"eats {units(self.owner, self.eaten)}{whose} in {self.space} ({faces(self.die)})"


class Flew(Event, frozen=True, tag="flew"):
    landings: tuple[Landing, ...]

    def tell(self, content: Marnon) -> str:
        return f"🐉 The dragon {listing((landing.tell() for landing in self.landings), 'then')}."

    def tell_briefly(self, content: Marnon) -> str:
        *earlier, last = self.landings
        orcs = sum(landing.eaten for landing in earlier)
        snack = f"snaps up {count(orcs, 'orc')}, then " if orcs else ""
        return f"🐉 The dragon {snack}{last.tell()}."


class StayedAway(Event, frozen=True, tag="stayed-away"):
    def tell(self, content: Marnon) -> str:
        return "🐉 The dragon is in exile."


class Prospered(Event, frozen=True, tag="prospered"):
    space: str
    owner: int
    added: int

    def tell(self, content: Marnon) -> str:
        holder = "" if self.owner == ORCS else f"{who(self.owner)} in "
        visit = (
            f"brings {units(self.owner, self.added)} to {holder}{self.space}"
            if self.added
            else f"visits {self.space}"
        )
        region = region_name(content, content.island.region_of[self.space])
        return f"🧙 The wizard {visit}. Truce in {region}: no attacks there this round."
