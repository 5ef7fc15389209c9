"""A campaign as a file, and back again. The file holds neither the seed nor the order of any deck."""

import re
from codecs import BOM_UTF8
from collections import Counter
from collections.abc import Iterator
from functools import cache

import msgspec
from msgspec import Raw, Struct

from decks import money
from decks.content import LONGEST_NAME, MOST_ROWS
from engine import codec
from engine.contract import AnyRules, Event
from engine.draft import Draft
from engine.errors import Refusal
from engine.prose import count, one_line, quoted, shorten, who
from engine.session import Quote, Seat
from engine.snapshot import Snapshot
from games.open.characters import MOST_CHARACTERS
from games.open.dealing import MOST_CARDS, MOST_DECKS
from games.open.duels import settle
from games.open.initiative import MOST_FIGHTERS
from games.open.kit import Kit, key_of_deck
from games.open.shops import MOST_STALLS
from games.open.sitting import Sitting, TableOrder
from games.open.state import HOME, LARGEST, MOST_SEATS, Campaign

FORMAT = 1
LARGEST_FILE = 8 * 2**20

_QUOTE, _SEAT = (re.compile(mark(0).replace("0", "([0-9]{1,9})")) for mark in (quoted, who))


class Archive(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    version: int
    """The rules version of `campaign`."""
    seats: tuple[Seat, ...]
    quotes: dict[int, Quote]
    campaign: Raw
    kit: Kit


def pack(snapshot: Snapshot) -> bytes:
    """Duels are called off in the file, as a pick in one is secret."""
    session, kit = snapshot.session, snapshot.rules.content
    campaign: Campaign = codec.load_state(snapshot.rules, snapshot.saved, session.version)
    for ticket in list(campaign.duels):
        settle(campaign, ticket)
    campaign.calls = {}
    for pile in campaign.decks.values():
        pile.cards.sort()
    for player in campaign.players.values():
        player.glimpse = []
    saved = codec.encode(campaign)
    used = {*map(int, _QUOTE.findall(saved.decode())), *campaign.fights} - {HOME}
    archive = Archive(
        version=snapshot.rules.version,
        seats=tuple(Seat(seat.name, seat.user) for seat in session.seats),
        quotes={number: session.quotes[number] for number in sorted(used)},
        campaign=Raw(saved),
        kit=Kit(
            decks={key: kit.decks[key] for key in map(key_of_deck, campaign.decks)},
            shops={
                stall.source: kit.shops[stall.source] for stall in campaign.stalls.values() if stall.source
            },
        ),
    )
    return codec.encode(archive)


def unreadable(cause: object) -> Refusal:
    return Refusal(
        f"That is not a campaign from /gm export, so nothing was changed: {shorten(str(cause), 200)}."
    )


def unpack(data: bytes, rules: AnyRules) -> tuple[Archive, Campaign]:
    try:
        archive = msgspec.json.decode(data.removeprefix(BOM_UTF8), type=Archive)
        if archive.format > FORMAT or archive.version < 1:
            raise Refusal("That campaign is from another Turnkeeper. Ask whoever hosts the bot to update it.")
        campaign: Campaign = codec.load_state(rules, bytes(archive.campaign), archive.version)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise unreadable(error) from error
    if fault := next(_kit_faults(archive.kit), None) or next(faults(campaign, archive.kit), None):
        raise unreadable(fault)
    return archive, campaign


def _kit_faults(kit: Kit) -> Iterator[str]:
    if kit.tables or not all(re.fullmatch("[0-9a-f]{8}", key) for key in (*kit.decks, *kit.shops)):
        yield "its content is not as exported"
    names = [each.name for each in (*kit.decks.values(), *kit.shops.values())]
    for deck in kit.decks.values():
        names += (card.name for card in deck.cards)
        if not all(re.fullmatch(r"(https?://\S+)?", card.picture, re.IGNORECASE) for card in deck.cards):
            yield "a card's picture is not a link"
        if any(card.count < 1 for card in deck.cards) or not 0 < deck.size <= MOST_ROWS:
            yield f"a deck needs from 1 to {MOST_ROWS:,} cards"
    for shop in kit.shops.values():
        names += (item.name for item in shop.items)
        fair = (0 <= item.price <= money.MOST and 0 <= (item.stock or 0) <= LARGEST for item in shop.items)
        if len(shop.items) > MOST_ROWS or not all(fair):
            yield "a shop has a price or a stock that is out of range"
    if not all(0 < len(name.strip()) <= LONGEST_NAME for name in names):
        yield f"a name needs from 1 to {LONGEST_NAME} characters"


def admit(draft: Draft, archive: Archive, campaign: Campaign) -> Campaign:
    """Seat the file's players and quote its names, and return the campaign with their new numbers."""
    session = draft.session

    @cache
    def seat(number: int) -> int:
        held = archive.seats[number] if 0 <= number < len(archive.seats) else None
        if held is None or not 0 < (held.user or 1) < 2**63:
            raise unreadable("a player is missing")
        if held.user is not None and (known := session.seat_of(held.user)) is not None:
            return known
        if len(session.seats) >= MOST_SEATS:
            raise Refusal("This table has too few seats left for that campaign. Restore it at a new one.")
        session.seats = (*session.seats, Seat(one_line(held.name)[:32] or "Player", held.user))
        return len(session.seats) - 1

    @cache
    def quote(number: int) -> int:
        if number not in archive.quotes:
            raise unreadable("a name is missing")
        return draft.quote(archive.quotes[number].text, archive.quotes[number].user or 0)

    text = _QUOTE.sub(lambda mark: quoted(quote(int(mark[1]))), codec.encode(campaign).decode())
    campaign = msgspec.json.decode(_SEAT.sub(lambda mark: who(seat(int(mark[1]))), text), type=Campaign)
    campaign.players = {seat(number): player for number, player in campaign.players.items()}
    campaign.fights = {
        room if room == HOME else quote(room): fight for room, fight in campaign.fights.items()
    }
    for character in campaign.characters.values():
        character.seat = seat(character.seat)
    for fighter in (fighter for fight in campaign.fights.values() for fighter in fight.fighters):
        fighter.seat = None if fighter.seat is None else seat(fighter.seat)
    return campaign


def faults(campaign: Campaign, kit: Kit) -> Iterator[str]:
    """The ways in which a state could not have come about by play."""
    characters, stalls, fights = campaign.characters, campaign.stalls.values(), campaign.fights.values()
    fighters = [fighter for fight in fights for fighter in fight.fighters]
    known = (
        re.fullmatch("[0-9a-f]{8}(-[0-9]{1,2})?", deck) and key_of_deck(deck) in kit.decks
        for deck in campaign.decks
    )
    if not all(known) or any(stall.source and stall.source not in kit.shops for stall in stalls):
        yield "a deck or a shop is missing"
        return
    sizes = (
        (len(campaign.decks), MOST_DECKS),
        (sum(kit.deck(deck).size for deck in campaign.decks), MOST_CARDS),
        (len(characters), MOST_CHARACTERS),
        (len(stalls), MOST_STALLS),
        (max((len(fight.fighters) for fight in fights), default=0), MOST_FIGHTERS),
        (campaign.wealth, money.MOST),
        (len(campaign.currency.name), money.LONGEST_NAME),
    )
    if any(size > most for size, most in sizes):
        yield "it is larger than a table can be"
        return
    cards = Counter(card for place in campaign.places for card in place)
    strays = (
        card
        for deck, pile in campaign.decks.items()
        for card in pile.cards + pile.discards
        if not card.startswith(f"{deck}.")
    )
    if cards != Counter(card for deck in campaign.decks for card in kit.cards_in(deck)) or any(strays):
        yield "a card is missing, or in two places"
    ids = [*characters, *campaign.stalls, *(fighter.id for fighter in fighters)]
    if len(set(ids)) < len(ids) or not all(0 < number <= campaign.serial for number in ids):
        yield "its ids are mixed up"
    played = [player.character for player in campaign.players.values()] + [f.character for f in fighters]
    if not {*played} <= {None, *characters}:
        yield "a character is missing"
    for stall in stalls:
        listed = len(kit.shops[stall.source].items) if stall.source else 0
        added = [number for number in stall.changed if not 0 <= number < listed]
        if added != list(range(listed, listed + len(added))):
            yield "a shop's items are mixed up"


class Restored(Event, frozen=True, tag="restored"):
    seat: int
    characters: int
    decks: int

    def tell(self, kit: Kit) -> str:
        what = f"{count(self.characters, 'character')} and {count(self.decks, 'deck')}"
        return f"💾 {who(self.seat)} restores a campaign with {what}. The decks are shuffled."


class Restore(TableOrder, frozen=True, tag="restore"):
    """Replace all that is on the table. Its GMs stay as they are."""

    gm_only = True
    campaign: Campaign

    def carry_out(self, at: Sitting) -> None:
        new, gms = self.campaign, at.campaign.gms
        if new.duels or new.calls or any(player.glimpse for player in new.players.values()):
            raise unreadable("it holds what an export leaves out")
        if fault := next(faults(new, at.kit), None):
            raise unreadable(fault)
        for field in new.__struct_fields__:
            setattr(at.campaign, field, getattr(new, field))
        for seat in (*new.players, *gms):
            at.player(seat).gm = seat in gms
        for pile in new.decks.values():
            at.chance.shuffle(pile.cards)
        at.tell(Restored(at.seat, len(new.characters), len(new.decks)))
