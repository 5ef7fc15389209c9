"""What an adventure pays, and the GM's grants and corrections."""

from typing import Annotated

from msgspec import Meta

from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Count, Name
from campaign.core.view import TableView
from campaign.creatures.state import Character
from campaign.loot import events
from campaign.loot.loadouts import end_game
from campaign.loot.vault import Vault
from decks.loot import MOST_XP
from engine.errors import Refusal
from engine.prose import strong

DUNGEON_CRAWL = strong("Dungeon Crawl")


def _claim(vault: Vault, adventure: Name, level: int) -> int:
    """What is recorded when an adventure pays. Dungeon Crawl pays at each level, and any other once."""
    if not 1 <= level <= len(vault.table.levels):
        raise Refusal(f"An adventure's level is from 1 to {len(vault.table.levels)} in this campaign.")
    return level if adventure == DUNGEON_CRAWL else 0


class Award(TableOrder, frozen=True, tag="loot-award"):
    gm_only = True
    adventure: Name
    level: int
    characters: Annotated[tuple[int, ...], Meta(min_length=1)]
    xp: Count = 0
    failed: bool = False

    def carry_out(self, at: OrderContext) -> None:
        vault = Vault(at)
        claim = _claim(vault, self.adventure, self.level)
        party = {number: at.character(number) for number in self.characters}
        names = tuple(each.name for each in party.values())
        at.tell(events.Adventured(self.adventure, self.level, names, self.xp, self.failed))
        for number, character in party.items():
            end_game(at, number)
            vault.set_xp(number, min(MOST_XP, character.xp + self.xp))
        if self.failed:
            return
        owed = [number for number, each in party.items() if claim not in each.paid.get(self.adventure, ())]
        if paid := tuple(each.name for number, each in party.items() if number not in owed):
            at.tell(events.Replayed(paid))
        if owed:
            first = at.chance.below(len(owed))
            self._pay(vault, owed[first:] + owed[:first], claim)

    def serves(self, seen: TableView) -> list[int]:
        return seen.seats_of(self.characters)

    def _pay(self, vault: Vault, owed: list[int], claim: int) -> None:
        at, drawn = vault.at, list[tuple[int, str]]()
        for number in owed:
            character = at.character(number)
            character.paid.setdefault(self.adventure, []).append(claim)
            for rarity, times in vault.table.levels[self.level - 1].awards.items():
                items = [_draw(vault, character, rarity) for _ in range(times)]
                drawn += ((number, item) for item in items if item)
        for number, item in drawn:
            at.tell(events.Found(at.character(number).name, item))
        for number, item in drawn:
            character = at.character(number)
            if reason := vault.why_not_own(character, item):
                vault.put_back([item])
                at.tell(events.Returned(character.name, item, reason))
            else:
                vault.receive(number, item)


def _draw(vault: Vault, character: Character, rarity: str) -> str | None:
    """A rarity that has run out gives way to the best lower one that has cards."""
    rarities = vault.table.rarities
    item = next(filter(None, map(vault.draw, rarities[rarities.index(rarity) :: -1])), None)
    instead = vault.content.item(item).rarity if item else None
    if instead != rarity:
        vault.at.tell(events.DeckEmpty(character.name, rarity, instead))
    return item


class GrantMagic(TableOrder, frozen=True, tag="loot-grant"):
    gm_only = True
    character: int
    wanted: str
    """The name of an item, or of a rarity to draw from."""

    def carry_out(self, at: OrderContext) -> None:
        vault = Vault(at)
        item = vault.fetch(self.wanted)
        at.tell(events.Found(at.character(self.character).name, item, granted=True))
        vault.receive(self.character, item)

    def serves(self, seen: TableView) -> list[int]:
        return seen.seats_of([self.character])


class CorrectXp(TableOrder, frozen=True, tag="loot-correct-xp"):
    gm_only = True
    character: int
    xp: Count

    def carry_out(self, at: OrderContext) -> None:
        character = at.character(self.character)
        at.tell(events.XpCorrected(character.name, character.xp, self.xp))
        Vault(at).set_xp(self.character, self.xp)


class CorrectAward(TableOrder, frozen=True, tag="loot-correct-award"):
    """Say whether an adventure has paid a character, as for a campaign that began on paper."""

    gm_only = True
    character: int
    adventure: Name
    paid: bool
    level: int = 1

    def carry_out(self, at: OrderContext) -> None:
        character, claim = at.character(self.character), _claim(Vault(at), self.adventure, self.level)
        others = [other for other in character.paid.pop(self.adventure, ()) if other != claim]
        if claims := others + [claim] * self.paid:
            character.paid[self.adventure] = claims
        at.tell(events.AwardCorrected(character.name, self.adventure, self.paid, claim))
