"""What players do with their troops and treasures."""

from typing import Literal

from engine.contract import Event
from engine.prose import count, listing, strong, struck, who
from games.wizards.content import Marnon
from games.wizards.island import Way
from games.wizards.state import Army, Leader
from games.wizards.war.combat import Clash
from games.wizards.words import BY_WAY, hits, side, strength

Result = Literal["won", "lost", "both fell", "undecided"]
Ranges = tuple[tuple[int, int], ...]
"""At each roll, the highest face that hit for each side. The first edition did not record them."""

MOST_DICE = 4
"""Of each side's, on the table."""


class Detail(Event, frozen=True):
    """Told in the log, and left off the table."""

    def tell_briefly(self, content: Marnon) -> str:
        return ""


def by(seat: int, deed: str) -> tuple[str, str]:
    """A player's deeds are told on the table as one sentence."""
    return f"🚩 {who(seat)}", deed


def blow_by_blow(attacker: int, defender: int, clashes: tuple[Clash, ...], ranges: Ranges) -> str:
    names = (side(attacker), side(defender)) if attacker != defender else ("the raiders", "the defenders")

    def throw(name: str, die: int, slain: int, reach: int | None) -> str:
        needed = f", needing {hits(reach)}," if reach else ""
        return f"{name} rolled {strong(die)}{needed} and {f'slew {slain}' if slain else 'missed'}"

    return "; ".join(
        f"🎲 {throw(names[0], c.attack, c.slain, ours)}, {throw(names[1], c.defence, c.lost, theirs)}"
        for c, (ours, theirs) in zip(clashes, ranges or [(None, None)] * len(clashes), strict=True)
    )


def _dice(owner: int, throws: list[tuple[int, int]], reaches: list[int]) -> str:
    """One side's dice, with the misses struck out."""
    shown = [strong(die) if slain else struck(die) for die, slain in throws]
    if len(shown) > MOST_DICE:
        shown[MOST_DICE - 2 : -1] = ["…"]
    needed = " then ".join(map(hits, dict.fromkeys((reaches[0], reaches[-1])))) if reaches else ""
    slain = sum(slain for _, slain in throws)
    return f"{side(owner)} 🎲 {' '.join(shown)}{f', hitting on {needed},' if needed else ''} slew {slain}"


class Returned(Event, frozen=True, tag="returned"):
    seat: int
    troops: int

    def tell(self, content: Marnon) -> str:
        return f"🏰 {who(self.seat)} has no army left, and returns with {self.troops} troops at home."


class Reinforced(Detail, frozen=True, tag="reinforced"):
    seat: int
    troops: int

    def tell(self, content: Marnon) -> str:
        return f"{who(self.seat)} raises {count(self.troops, 'troop')}."


class Placed(Event, frozen=True, tag="placed"):
    seat: int
    space: str
    troops: int = 0
    leader: Leader | None = None

    def tell(self, content: Marnon) -> str:
        what = f"the {self.leader}" if self.leader else count(self.troops, "troop")
        return f"🛡️ {who(self.seat)} places {what} in {self.space}."

    def clause(self, content: Marnon) -> tuple[str, str]:
        return by(self.seat, f"places {f'the {self.leader}' if self.leader else self.troops} in {self.space}")


class Disbanded(Event, frozen=True, tag="disbanded"):
    seat: int
    troops: int

    def tell(self, content: Marnon) -> str:
        return f"{who(self.seat)} has no room for {count(self.troops, 'more troop')}."


class Fought(Event, frozen=True, tag="fought"):
    seat: int
    defender: int
    source: str
    target: str
    way: Way
    clashes: tuple[Clash, ...]
    result: Result
    ranges: Ranges = ()

    def clause(self, content: Marnon) -> tuple[str, str]:
        ours = _dice(self.seat, [(c.attack, c.slain) for c in self.clashes], [r[0] for r in self.ranges])
        theirs = _dice(
            self.defender, [(c.defence, c.lost) for c in self.clashes], [r[1] for r in self.ranges]
        )
        verb = {"won": "beats", "lost": "loses to", "both fell": "falls with", "undecided": "attacks"}
        where = f"in {self.target}{BY_WAY[self.way]}"
        return by(self.seat, f"{verb[self.result]} {side(self.defender)} {where} ({ours}; {theirs})")

    def tell(self, content: Marnon) -> str:
        dice = blow_by_blow(self.seat, self.defender, self.clashes, self.ranges)
        ending = {
            "won": f" {strong('Victory!')}",
            "lost": " The attack fails.",
            "both fell": " Both sides fall.",
            "undecided": "",
        }[self.result]
        where = f"in {self.target} from {self.source}{BY_WAY[self.way]}"
        return f"⚔️ {who(self.seat)} attacks {side(self.defender)} {where}: {dice}.{ending}"


class Marched(Event, frozen=True, tag="marched"):
    seat: int
    source: str
    target: str
    way: Way
    party: Army
    prizes: tuple[str, ...] = ()

    def tell(self, content: Marnon) -> str:
        cargo = f", carrying the {listing(self.prizes)}" if self.prizes else ""
        route = f"from {self.source} to {self.target}{BY_WAY[self.way]}"
        return f"👣 {who(self.seat)} moves {strength(self.party)} {route}{cargo}."

    def clause(self, content: Marnon) -> tuple[str, str]:
        verb = f"carries the {listing(self.prizes)} with" if self.prizes else "moves"
        return by(self.seat, f"{verb} {strength(self.party)} from {self.source} to {self.target}")


class LeaderFell(Event, frozen=True, tag="leader-fell"):
    seat: int
    leader: Leader

    def tell(self, content: Marnon) -> str:
        return f"🪦 {who(self.seat)} loses the {self.leader}."


class Captured(Event, frozen=True, tag="captured"):
    seat: int
    space: str
    prize: str
    bonus: int

    def tell(self, content: Marnon) -> str:
        bonus = count(self.bonus, "troop")
        return f"💎 {who(self.seat)} captures the {strong(self.prize)} in {self.space}, and gains {bonus}."

    def clause(self, content: Marnon) -> tuple[str, str]:
        return by(self.seat, f"captures the {strong(self.prize)} 💎 for {count(self.bonus, 'troop')}")


class Dropped(Event, frozen=True, tag="dropped"):
    seat: int
    space: str
    prize: str

    def tell(self, content: Marnon) -> str:
        return f"💔 {who(self.seat)} has lost an escort, and the {strong(self.prize)} lies in {self.space}."


class Delivered(Event, frozen=True, tag="delivered"):
    seat: int
    prize: str
    total: int

    def tell(self, content: Marnon) -> str:
        return f"👑 {who(self.seat)} has the {strong(self.prize)} safe at home: {self.total} of 3."


class TurnEnded(Detail, frozen=True, tag="turn-ended"):
    seat: int

    def tell(self, content: Marnon) -> str:
        return f"{who(self.seat)} ends the turn."


class Won(Event, frozen=True, tag="won"):
    seats: tuple[int, ...]
    out_of_time: bool = False

    def tell(self, content: Marnon) -> str:
        names = listing(map(who, self.seats))
        if self.out_of_time:
            return f"⌛ Round {content.round_limit} was the last. Nearest to the crown: {names}."
        return f"🏆 {names} has all three treasures, and is crowned ruler of Marnon!"


class Adjusted(Event, frozen=True, tag="adjusted"):
    seat: int
    what: Literal["skip", "army", "card"]
    space: str = ""
    army: Army | None = None

    def tell(self, content: Marnon) -> str:
        if self.army is None:
            did = "skips" if self.what == "skip" else "gives a Petition Card to"
            return f"🛠️ The GM {did} {who(self.seat)}."
        if self.army.owner is None:
            return f"🛠️ The GM empties {self.space}."
        return f"🛠️ The GM gives {self.space} to {side(self.army.owner)}, with {strength(self.army)}."
