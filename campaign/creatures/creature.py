"""A character, a monster or a pet, as one kind of thing that can act and be hurt."""

from campaign.actions.state import TableSystem
from campaign.core.orders import OrderContext
from campaign.core.values import HP, Bearer, Counter
from campaign.creatures.state import Character
from campaign.fights.state import Fighter
from decks.sheets import CharacterSheet
from engine.errors import Refusal
from engine.prose import strong

WOUNDS = strong("Wounds")
BLANK = CharacterSheet("")
NO_SYSTEM = "That needs to know which game is played here. The GM chooses it under /hand, with Game system."


def system_of(at: OrderContext) -> TableSystem:
    if at.campaign.system is None:
        raise Refusal(NO_SYSTEM)
    return at.campaign.system


class Body:
    """`number` is the id of a character, or of a fighter in the room's fight. No two ids are alike."""

    def __init__(self, at: OrderContext, room: int, number: int) -> None:
        self.room, self.fight = room, at.campaign.fights.get(room)
        fighters = self.fight.fighters if self.fight else []
        self.fighter: Fighter | None = next((f for f in fighters if number in (f.id, f.character)), None)
        self.id = (self.fighter.character or self.fighter.id) if self.fighter else number
        self.character: Character | None = at.campaign.characters.get(self.id)
        found = self.character or self.fighter
        if found is None:
            raise Refusal("One of those is no longer here. /init show lists who is.")
        self.bearer: Bearer = found
        self.name, self.seat, self.counters = found.name, found.seat, found.counters
        self.hidden = bool(self.fighter and self.fighter.hidden)
        self.only = at.campaign.gms if self.hidden else None
        """Who is told of what happens to it."""

    @classmethod
    def seen(cls, at: OrderContext, room: int, numbers: tuple[int, ...]) -> list["Body"]:
        """Each once, as long as the seat can see them all."""
        bodies = {body.id: body for body in (cls(at, room, number) for number in numbers)}
        if not at.me.gm and any(body.hidden for body in bodies.values()):
            raise Refusal("One of those is no longer here. /init show lists who is.")
        return list(bodies.values())

    @classmethod
    def own(cls, at: OrderContext, room: int, numbers: tuple[int, ...]) -> list["Body"]:
        """Those that the seat may change: its own, or any for a GM."""
        bodies = cls.seen(at, room, numbers)
        if other := next((body for body in bodies if body.seat != at.seat and not at.me.gm), None):
            raise Refusal(f"Only the GM can do that to {other.name}.")
        return bodies

    @property
    def sheet(self) -> CharacterSheet:
        if self.character:
            return self.character.sheet or BLANK
        known = self.fighter.sheet if self.fighter else None
        return BLANK if self.fight is None or known is None else self.fight.sheets[known]

    @property
    def hp(self) -> Counter | None:
        return self.fighter.hp if self.fighter and not self.character else self.counters.get(HP)

    @hp.setter
    def hp(self, hp: Counter) -> None:
        if self.fighter and not self.character:
            self.fighter.hp = hp
        else:
            self.counters[HP] = hp

    @property
    def down(self) -> bool:
        return self.hp is not None and self.hp.value <= 0

    def stat(self, key: str) -> int | None:
        return self.sheet.ac if key == "ac" else self.sheet.stats.get(key, self.sheet.skills.get(key))

    def has(self, condition: str) -> bool:
        effects = self.fighter.effects if self.fighter else ()
        return condition in self.bearer.conditions or any(each.name == condition for each in effects)
