"""What the campaign's tables and profiles allow. Nothing here changes anything."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from campaign.core.content import TableContent
from campaign.creatures.state import Character
from campaign.loot.events import Obstacle
from campaign.loot.state import Profile, Terms
from decks import built_in
from decks.loot import MOST_HELD, ItemSet, LevelTable, MagicItem
from engine.prose import strong

ANY = "any rarity"
"""The slot of a table that has one limit across all rarities."""


@cache
def _built_in_profiles() -> tuple[Profile, ...]:
    races = built_in.loot().profiles.items()
    return tuple(
        Profile(strong(race), strong(calling), limits)
        for race, callings in races
        for calling, limits in callings.items()
    )


class Ledger:
    def __init__(self, content: TableContent, terms: Terms) -> None:
        self.content = content
        self.terms = terms
        self.set_key = terms.item_set or next(iter(content.item_sets))
        self.table_key = terms.table or next(iter(content.level_tables))
        self.item_set: ItemSet = content.item_sets[self.set_key]
        self.table: LevelTable = content.level_tables[self.table_key]

    @property
    def items(self) -> list[str]:
        """Every copy's id."""
        return [f"{self.set_key}.{number}" for number in range(self.item_set.size)]

    @property
    def rarities(self) -> list[str]:
        """Those that have a deck, lowest first. Any that the table leaves out come last."""
        found = dict.fromkeys(item.rarity for item in self.item_set.items)
        return [rarity for rarity in dict.fromkeys((*self.table.rarities, *found)) if rarity in found]

    @property
    def profiles(self) -> list[Profile]:
        """The GM's own hide the built-in ones."""
        every = (*_built_in_profiles(), *self.terms.profiles)
        return list({(each.race, each.calling): each for each in every}.values())

    def profile(self, race: str, calling: str) -> Profile:
        """A race and class that nobody has defined has no limits."""
        found = (each for each in self.profiles if (each.race, each.calling) == (race, calling))
        return next(found, Profile(race, calling))

    def level(self, character: Character) -> int:
        return self.table.level_at(character.xp)

    def slots(self, character: Character) -> dict[str, int]:
        slots = self.table.levels[self.level(character) - 1].slots
        if isinstance(slots, int):
            return {ANY: slots}
        return {rarity: slots.get(rarity, 0) for rarity in self._limited}

    @property
    def _limited(self) -> list[str]:
        """A rarity is limited if any level gives it slots."""
        named = {
            rarity for each in self.table.levels if isinstance(each.slots, dict) for rarity in each.slots
        }
        return [rarity for rarity in self.table.rarities if rarity in named]

    def slot_for(self, character: Character, item: str) -> str | None:
        """None if it needs no attunement. Under a single limit, nobody attunes to a potion."""
        face, slots = self.content.item(item), self.slots(character)
        if not face.attunement:
            return None
        if ANY in slots:
            return None if face.use == "Consume" else ANY
        return face.rarity if face.rarity in slots else None

    def in_slot(self, character: Character, slot: str | None) -> list[str]:
        return [item for item in character.kept if self.slot_for(character, item) == slot]

    def fits(self, character: Character, item: str) -> bool:
        slot = self.slot_for(character, item)
        return slot is None or len(self.in_slot(character, slot)) < self.slots(character)[slot]

    def why_not_own(self, character: Character, item: str) -> Obstacle | None:
        """Why the character could not even hold one more item while choosing what to swap."""
        if len(character.owned) >= MOST_HELD:
            return "full", MOST_HELD
        slot = self.slot_for(character, item)
        if slot is not None and not self.slots(character)[slot] and not self.table.carry:
            return "no slot", self.level(character)
        return None

    def why_not_use(self, character: Character, item: str) -> str | None:
        """Why an item is of no use to the character, whatever else they bring."""
        face, profile = self.content.item(item), self.profile(character.race, character.calling)
        if item not in character.kept:
            return "It is not attuned."
        if item in character.depleted:
            return "It is depleted until /loot end."
        limit = profile.limits.get(face.category)
        if limit and not limit.most:
            return f"{profile.title} brings no {face.category}."
        if limit and not all(any(map(face.bears, tags)) for tags in limit.needs):
            return f"{profile.title} can use only {limit.restriction} {_noun(face)}."
        return None

    def why_not_bring(self, character: Character, item: str, others: Sequence[str]) -> str | None:
        if reason := self.why_not_use(character, item):
            return reason
        face, profile = self.content.item(item), self.profile(character.race, character.calling)
        limit = profile.limits.get(face.category)
        if limit and self.tally(others)[face.category] >= limit.most:
            return f"{profile.title} is at the limit for {_noun(face)}, which is {limit.most}."
        return None

    def objections(self, character: Character, items: Sequence[str]) -> Iterator[str]:
        for number, item in enumerate(items):
            if reason := self.why_not_bring(character, item, items[:number]):
                yield f"{self.content.named([item])} cannot come. {reason}"

    def suggested(self, character: Character) -> list[str]:
        """A legal loadout that is as full as can be, with the rarest items first."""
        rank, chosen = self.rarities.index, list[str]()
        for item in sorted(character.kept, key=lambda item: -rank(self.content.item(item).rarity)):
            if not self.why_not_bring(character, item, chosen):
                chosen.append(item)
        return chosen

    def tally(self, items: Sequence[str]) -> Counter[str]:
        return Counter(self.content.item(item).category for item in items)


def _noun(face: MagicItem) -> str:
    return "miscellaneous items" if face.category == "miscellaneous" else face.category
