"""What a campaign keeps about magic items, besides what is on each character's sheet."""

from msgspec import Struct, field

from decks.loot import Category, Limit
from engine.piles import Pile


class Profile(Struct, frozen=True, omit_defaults=True):
    """What a race and class may bring to one game."""

    race: str
    calling: str
    limits: dict[Category, Limit] = {}
    pack: str = ""
    """The key of the deck that its Equipment Pack starts from, if any."""

    @property
    def title(self) -> str:
        return f"{self.race} {self.calling}".strip()

    @property
    def allowance(self) -> str:
        return " · ".join(f"{category} {limit}" for category, limit in self.limits.items()) or "any items"


class Terms(Struct, omit_defaults=True):
    """How this campaign handles magic items. An empty key stands for the first built-in."""

    item_set: str = ""
    table: str = ""
    trading: bool = False
    profiles: list[Profile] = []


class Offer(Struct, frozen=True, omit_defaults=True):
    giver: int
    taker: int
    item: str
    wanted: str | None = None


class Loot(Struct, omit_defaults=True):
    terms: Terms = field(default_factory=Terms)
    decks: dict[str, Pile] = {}
    """By rarity."""
    offers: dict[int, Offer] = {}
    """By ticket."""
