"""Choosing a campaign's items, level table and house rule, and the races and classes."""

from collections import defaultdict

from msgspec.structs import replace

from campaign.core.orders import OrderContext, TableOrder
from campaign.core.values import Name
from campaign.creatures.state import Character
from campaign.loot import events
from campaign.loot.ledger import Ledger
from campaign.loot.state import Profile
from campaign.loot.vault import Vault
from decks.content import key_of
from engine.errors import Refusal
from engine.prose import strong

MOST_PROFILES = 100
LARGEST_PACK = 100
"""Cards in the deck that an Equipment Pack starts from."""


def _require_resting(character: Character) -> None:
    if character.game or character.depleted:
        raise Refusal(f"{character.name} is in a game. Change that after /loot end.")


class SetUpLoot(TableOrder, frozen=True, tag="loot-set-up"):
    """What is left out stays as it is."""

    gm_only = True
    item_set: str = ""
    table: str = ""
    trading: bool | None = None

    def carry_out(self, at: OrderContext) -> None:
        old, loot = Vault(at), at.campaign.loot
        item_set, table = self.item_set or old.set_key, self.table or old.table_key
        if item_set not in at.content.item_sets or table not in at.content.level_tables:
            raise Refusal("There is no such loot set or level table.")
        trading = loot.terms.trading if self.trading is None else self.trading
        loot.terms = replace(loot.terms, item_set=item_set, table=table, trading=trading)
        at.tell(events.SetUp(item_set, table, trading))
        if not trading or item_set != old.set_key:
            loot.offers = {}
        if (item_set, table) == (old.set_key, old.table_key):
            return
        vault = Vault(at)
        for character in at.campaign.characters.values():
            _require_resting(character)
        if item_set != old.set_key:
            _exchange(vault)
        for number in at.campaign.characters:
            vault.refit(number)


def _exchange(vault: Vault) -> None:
    """Whatever is owned or on sale becomes the new set's item of that name. The rest make the decks."""
    content, campaign, copies = vault.content, vault.at.campaign, defaultdict[str, list[str]](list)
    for item in vault.items:
        copies[key_of(content.item(item).name)].append(item)

    def counterpart(item: str, holder: Name) -> str:
        if not (left := copies[key_of(content.item(item).name)]):
            raise Refusal(
                f"{holder} has {content.named([item])}, and {strong(vault.item_set.name)} has no copy"
                " for them. Add it to that set, or take it back first."
            )
        return left.pop()

    for character in campaign.characters.values():
        for place in (character.kept, character.spare):
            place[:] = [counterpart(item, character.name) for item in place]
    campaign.stash.magic = [counterpart(item, "The stash") for item in campaign.stash.magic]
    for stall in campaign.stalls.values():
        for number, ware in stall.changed.items():
            if ware.magic:
                items = tuple(counterpart(item, stall.name) for item in ware.magic)
                stall.changed[number] = replace(ware, magic=items, text=content.item(items[0]).blurb)
    vault.fill(item for left in copies.values() for item in left)


class SetProfile(TableOrder, frozen=True, tag="loot-set-profile"):
    gm_only = True
    profile: Profile

    def carry_out(self, at: OrderContext) -> None:
        new, terms = self.profile, at.campaign.loot.terms
        for character in at.campaign.characters.values():
            if (character.race, character.calling) == (new.race, new.calling):
                _require_resting(character)
        if new.pack and at.content.deck(new.pack).size > LARGEST_PACK:
            raise Refusal(f"An Equipment Pack starts from {LARGEST_PACK} cards at most. Use a smaller deck.")
        others = [each for each in terms.profiles if (each.race, each.calling) != (new.race, new.calling)]
        if len(others) >= MOST_PROFILES:
            raise Refusal(f"A campaign can have {MOST_PROFILES} profiles.")
        terms.profiles = [*others, new]
        at.tell(events.Profiled(new))


def describe(at: OrderContext, character: Character, race: str, calling: str) -> None:
    _require_resting(character)
    character.race, character.calling = race or character.race, calling or character.calling
    profile = Ledger(at.content, at.campaign.loot.terms).profile(character.race, character.calling)
    at.tell(events.Described(character.name, profile))


class SetClass(TableOrder, frozen=True, tag="set-class"):
    """What is left out stays as it is."""

    newcomers = "own"
    words = "sheet"
    character: int
    race: str = ""
    calling: str = ""

    def carry_out(self, at: OrderContext) -> None:
        if not (self.race or self.calling):
            raise Refusal("Name a race, a class, or both.")
        describe(at, at.own(self.character), self.race, self.calling)
