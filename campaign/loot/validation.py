"""What is wrong with the magic items of a campaign that comes from a file."""

from collections import Counter
from collections.abc import Iterator

from campaign.core import hooks
from campaign.core.content import TableContent, deck_of, owner_of, pack_of
from campaign.core.state import Campaign
from campaign.creatures.state import Character
from campaign.loot.ledger import Ledger
from campaign.loot.terms import LARGEST_PACK, MOST_PROFILES
from campaign.loot.trades import MOST_OFFERS
from decks.content import key_of
from decks.loot import MOST_HELD, MOST_ITEMS


def content_problems(content: TableContent) -> Iterator[str]:
    for each in content.item_sets.values():
        if not 0 < each.size <= MOST_ITEMS or len({key_of(i.name) for i in each.items}) < len(each.items):
            yield f"a loot set needs from 1 to {MOST_ITEMS:,} items, with different names"
    for table in content.level_tables.values():
        if not all({*level.awards} <= {*table.rarities} for level in table.levels):
            yield "a level table awards a rarity that it does not list"


@hooks.problems
def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    """Each check relies on those before it, so only the first fault may be asked for."""
    loot, terms, characters = campaign.loot, campaign.loot.terms, campaign.characters
    bases = [profile.pack for profile in terms.profiles] + [
        c.game.base for c in characters.values() if c.game
    ]
    if not all(
        not base or (base in content.decks and content.decks[base].size <= LARGEST_PACK) for base in bases
    ):
        yield "an Equipment Pack is missing, or too large"
    if len(terms.profiles) > MOST_PROFILES or len(loot.offers) > MOST_OFFERS:
        yield "it is larger than a table can be"
    wares = [ware for stall in campaign.stalls.values() for ware in stall.changed.values()]
    out = [item for each in characters.values() for item in each.owned]
    out += (item for ware in wares for item in ware.magic or ())
    out += campaign.stash.magic
    loadouts = {number: each.game for number, each in characters.items() if each.game}
    packs = Counter(
        card for place in campaign.places for card in place if owner_of(deck_of(card)) is not None
    )
    if {deck for deck in campaign.decks if owner_of(deck) is not None} != {*map(pack_of, loadouts)} or (
        packs and not loadouts
    ):
        yield "a card is missing, or in two places"
    if not (terms.item_set or loot.decks):
        if out or loot.offers or any(each.game or each.depleted for each in characters.values()):
            yield "its loot set is missing"
        if terms.table and terms.table not in content.level_tables:
            yield "its level table is missing"
        return
    if terms.item_set not in content.item_sets or terms.table not in content.level_tables:
        yield "its loot set or its level table is missing"
    ledger = Ledger(content, terms)
    if Counter([*out, *(item for pile in loot.decks.values() for item in pile.cards)]) != Counter(
        ledger.items
    ):
        yield "a magic item is missing, or in two places"
    strays = (
        content.item(item).rarity != rarity for rarity, pile in loot.decks.items() for item in pile.cards
    )
    if {*loot.decks} != {*ledger.rarities} or any(strays) or any(p.discards for p in loot.decks.values()):
        yield "its rarity decks are mixed up"
    if any(ware.magic is not None and ware.stock != len(ware.magic) for ware in wares):
        yield "a shop's items are mixed up"
    if not all(_within_limits(ledger, each) for each in characters.values()):
        yield "a character's magic items are over a limit"
    for number, loadout in loadouts.items():
        ready = (item for item in loadout.brought if item not in characters[number].depleted)
        packs.subtract(content.pack_cards(number, loadout.base, ready))
    if any(packs.values()):
        yield "a card is missing, or in two places"
    for offer in loot.offers.values():
        if not {offer.giver, offer.taker} <= characters.keys():
            yield "a character is missing"


def _within_limits(ledger: Ledger, character: Character) -> bool:
    brought = character.game.brought if character.game else []
    ready = [item for item in brought if item not in character.depleted]
    return (
        len(character.owned) <= MOST_HELD
        and all(len(ledger.in_slot(character, slot)) <= n for slot, n in ledger.slots(character).items())
        and Counter(brought) <= Counter(character.kept)
        and Counter(character.depleted) <= Counter(character.owned)
        and not any(ledger.objections(character, ready))
    )
