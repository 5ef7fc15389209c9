"""What is wrong with a campaign that comes from a file, which anybody may have edited."""

import re
from collections import Counter
from collections.abc import Iterator

from campaign.cards.dealing import MOST_CARDS, MOST_DECKS
from campaign.characters.sheets import MOST_CHARACTERS
from campaign.clocks.state import clock_problems
from campaign.core.content import TableContent, key_of_deck, owner_of, pack_of
from campaign.core.state import Campaign
from campaign.core.values import LARGEST
from campaign.creatures import validation
from campaign.fights.turns import MOST_FIGHTERS
from campaign.loot import validation as loot
from campaign.shops.keeping import MOST_STALLS
from decks import money
from decks.content import LONGEST_NAME, MOST_ROWS


def content_problems(content: TableContent) -> Iterator[str]:
    keyed = [
        *content.decks.items(),
        *content.shops.items(),
        *content.item_sets.items(),
        *content.level_tables.items(),
    ]
    if (
        content.tables
        or len(dict(keyed)) < len(keyed)
        or not all(re.fullmatch("[0-9a-f]{8}", k) for k, _ in keyed)
    ):
        yield "its content is not as exported"
    yield from loot.content_problems(content)
    names = [each.name for _, each in keyed]
    for deck in content.decks.values():
        names += (card.name for card in deck.cards)
        if not all(re.fullmatch(r"(https?://\S+)?", card.picture, re.IGNORECASE) for card in deck.cards):
            yield "a card's picture is not a link"
        if any(card.count < 1 for card in deck.cards) or not 0 < deck.size <= MOST_ROWS:
            yield f"a deck needs from 1 to {MOST_ROWS:,} cards"
    for shop in content.shops.values():
        names += (item.name for item in shop.items)
        fair = (0 <= item.price <= money.MOST and 0 <= (item.stock or 0) <= LARGEST for item in shop.items)
        if len(shop.items) > MOST_ROWS or not all(fair):
            yield "a shop has a price or a stock that is out of range"
    if not all(0 < len(name.strip()) <= LONGEST_NAME for name in names):
        yield f"a name needs from 1 to {LONGEST_NAME} characters"


def problems(campaign: Campaign, content: TableContent) -> Iterator[str]:
    """The ways in which a state could not have come about by play."""
    characters, stalls, fights = campaign.characters, campaign.stalls.values(), campaign.fights.values()
    fighters = [fighter for fight in fights for fighter in fight.fighters]
    decks = [deck for deck in campaign.decks if owner_of(deck) is None]
    known = (
        re.fullmatch("[0-9a-f]{8}(-[0-9]{1,2})?", deck) and key_of_deck(deck) in content.decks
        for deck in decks
    )
    if not all(known) or any(stall.source and stall.source not in content.shops for stall in stalls):
        yield "a deck or a shop is missing"
        return
    sizes = (
        (len(decks), MOST_DECKS),
        (sum(content.deck(deck).size for deck in decks), MOST_CARDS),
        (len(characters), MOST_CHARACTERS),
        (len(stalls), MOST_STALLS),
        (max((len(fight.fighters) for fight in fights), default=0), MOST_FIGHTERS),
        (campaign.wealth, money.MOST),
        (len(campaign.currency.name), money.LONGEST_NAME),
    )
    if any(size > most for size, most in sizes):
        yield "it is larger than a table can be"
        return
    if fault := next(loot.problems(campaign, content), None) or next(validation.problems(campaign), None):
        yield fault
        return
    yield from clock_problems(campaign.clocks)
    games = {number: each.game for number, each in characters.items() if each.game}
    expected = Counter(card for deck in decks for card in content.cards_in(deck))
    for number, game in games.items():
        ready = (item for item in game.brought if item not in characters[number].depleted)
        expected.update(content.pack_cards(number, game.base, ready))
    cards = Counter(card for place in campaign.places for card in place)
    strays = (
        card
        for deck, pile in campaign.decks.items()
        for card in pile.cards + pile.discards
        if not card.startswith(f"{deck}.")
    )
    if cards != expected or {*campaign.decks} != {*decks, *map(pack_of, games)} or any(strays):
        yield "a card is missing, or in two places"
    ids = [*characters, *campaign.stalls, *(fighter.id for fighter in fighters)]
    if len(set(ids)) < len(ids) or not all(0 < number <= campaign.serial for number in ids):
        yield "its ids are mixed up"
    played = [player.character for player in campaign.players.values()] + [f.character for f in fighters]
    if not {*played} <= {None, *characters}:
        yield "a character is missing"
    for stall in stalls:
        listed = len(content.shops[stall.source].items) if stall.source else 0
        added = [number for number in stall.changed if not 0 <= number < listed]
        if added != list(range(listed, listed + len(added))):
            yield "a shop's items are mixed up"
