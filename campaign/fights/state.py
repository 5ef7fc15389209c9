"""A fight in play."""

from typing import Annotated

from msgspec import Meta, Struct

from campaign.core.values import Bearer, Count, Counter, Dice, Name, Number
from decks.game_systems import Method
from decks.sheets import CharacterSheet


class Effect(Struct, omit_defaults=True):
    name: Name
    turns: Count | None = None
    """How many more of its bearer's turns must end. None if it lasts until it is lifted."""
    fresh: bool = False
    """Gained during the bearer's turn, which does not count."""
    at_start: bool = False
    """Whether it counts the starts of turns, and not their ends."""
    clock: int | None = None
    """The fighter whose turns it counts, if not its bearer."""


class Fighter(Bearer, Struct, omit_defaults=True):
    id: int
    name: Name
    score: Number
    dice: Dice | None = None
    """None for a fixed score, which a reroll keeps."""
    seat: int | None = None
    """None for a monster."""
    character: int | None = None
    hp: Counter | None = None
    """A monster's. A character's is on its sheet."""
    hidden: bool = False
    effects: list[Effect] = []
    sheet: Count | None = None
    """Which of the fight's sheets a monster or a pet has."""
    counters: dict[Name, Counter] = {}
    pet: bool = False
    tie: int = 0
    """Of two with one score, the lower goes first."""
    card: Annotated[int, Meta(ge=0, le=54)] = 0
    """What it was dealt, if the order is made so."""
    delayed: bool = False
    """True if its turn began once already in this round."""

    @property
    def down(self) -> bool:
        return self.hp is not None and self.hp.value <= 0


class Fight(Struct, omit_defaults=True):
    fighters: list[Fighter] = []
    """Highest score first."""
    round: Count = 0
    current: int | None = None
    """The id of the fighter whose turn it is."""
    turn: Count = 0
    """Turns begun so far. End turn carries it, so that a double click counts once."""
    ambush: bool = False
    """True while it has only hidden monsters, and the players do not know of it."""
    sheets: list[CharacterSheet] = []
    """One for each kind of monster, however many of it there are."""
    method: Method = "rolled"
    sides: dict[str, Number] = {}
    """What each side rolled, if the order is by sides."""
    dealt: list[Annotated[int, Meta(ge=1, le=54)]] = []
    """The cards that are out of the deck."""
    acted: list[int] | None = None
    """Who has had a turn in this round. None while the order shows that, as nobody has changed places."""
    block: list[int] = []
    """With block turns, those of the side that is up who have not ended theirs. They are among `acted`."""
    party_first: bool | None = None
    """With block turns, which side begins each round."""

    def sort(self) -> None:
        self.fighters.sort(key=lambda each: (-each.score, each.tie, each.id))

    def keep_order(self) -> None:
        """Make the present order that of the ties too."""
        for position, fighter in enumerate(self.fighters):
            fighter.tie = position - len(self.fighters)

    def note_turns(self) -> None:
        """Before anybody changes places, so that nobody loses a turn by that, or gains one."""
        if self.acted is None and self.acting:
            self.acted = [each.id for each in self.fighters[: self.fighters.index(self.acting)]]

    def to_come(self) -> list[Fighter]:
        """Those who have yet to act in this round."""
        if (acting := self.acting) is None:
            return []
        if self.acted is None:
            return self.fighters[self.fighters.index(acting) + 1 :]
        return [each for each in self.fighters if each is not acting and each.id not in self.acted]

    def keep(self, sheet: CharacterSheet) -> int:
        """The sheet's number. It takes the place of one that nobody has any more."""
        if sheet not in self.sheets:
            unused = {*range(len(self.sheets) + 1)} - {each.sheet for each in self.fighters}
            self.sheets[min(unused) : min(unused) + 1] = [sheet]
        return self.sheets.index(sheet)

    @property
    def up(self) -> list[Fighter]:
        """Everybody whose turn it is."""
        return [each for each in self.fighters if each.id == self.current or each.id in self.block]

    @property
    def acting(self) -> Fighter | None:
        return next((fighter for fighter in self.fighters if fighter.id == self.current), None)
