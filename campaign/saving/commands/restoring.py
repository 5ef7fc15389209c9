"""A campaign's file brought to a table: its people seated, its names quoted and its journal written."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Sized
from contextlib import suppress
from functools import cache

import msgspec
from msgspec.structs import replace

from campaign.commands.builder import OrderBuilder
from campaign.commands.reader import TableReader
from campaign.core.orders import TableOrder
from campaign.core.state import MOST_SEATS, Campaign
from campaign.core.values import HOME
from campaign.journal.indexing import catch_up
from campaign.people import leaving
from campaign.people.commands import door
from campaign.saving.commands.campaign_file import LATER_PART, Archive, unpack
from campaign.saving.commands.journal_file import as_they_stand, lacking
from campaign.saving.orders import Restore, unreadable
from campaign.waits.commands import pacing
from engine import codec
from engine.chance import Chance, seed_hash
from engine.contract import Play
from engine.errors import Damaged, Refusal
from engine.hosting.door import Door, DoorChanged
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.journal import Reader
from engine.hosting.session import Person, Readership, Seat, Session
from engine.prose import count, listing, one_line, plain, quoted, sole_quote, strong, who
from services.people.privacy import ERASED_WORDS
from services.workers import Workers

MOST_NAMED = 10
_QUOTE, _SEAT = (re.compile(mark(0).replace("0", "([0-9]{1,9})")) for mark in (quoted, who))
_OLD_ROOM = re.compile("channel ([0-9]{1,19})")


async def read(host: Host, workers: Workers, table: TableReader, data: bytes) -> tuple[Archive, Campaign]:
    """The file as it would be restored, with only the passages that the table lacks."""
    archive, campaign = await workers.run(unpack, data, table.snapshot.rules, seconds=20)
    archive, journal = replace(archive, door=replace(archive.door, erased_bars=())), host.store.journal
    with suppress(Damaged):
        origin = await host.store.record(archive.origin[0])
        if origin and archive.origin[1] == seed_hash(origin.seed):
            present = await journal.whole(origin.id)
            standing = as_they_stand(archive.journal, len(archive.seats), origin, present, table.user or 0)
            archive = _without_the_erased(replace(archive, journal=tuple(standing)), origin)
            if origin.id == table.session.id:
                archive = replace(archive, door=Door())
    await catch_up(host, table.session.id)
    new = await asyncio.to_thread(
        lacking, table.session, await journal.whole(table.session.id), archive.journal
    )
    return replace(archive, journal=tuple(new)), campaign


def _without_the_erased(archive: Archive, origin: Session) -> Archive:
    """A file must not bring back somebody who has since been erased from the table that it came from.

    Anybody can write a file that claims an origin, so no words are taken from that.
    """
    seats = {number: Seat(seat.name) for number, seat in enumerate(origin.seats) if seat.user is None}
    erased, known = {n for n, quote in enumerate(origin.quotes) if quote.text == ERASED_WORDS}, origin.users
    bars = {user: each for user, each in archive.door.outside.items() if user in origin.door.outside}
    return replace(
        archive,
        seats=tuple(seats.get(number, seat) for number, seat in enumerate(archive.seats)),
        quotes={
            number: replace(
                each,
                text=ERASED_WORDS if number in erased else each.text,
                user=each.user if each.user in known else None,
            )
            for number, each in archive.quotes.items()
        },
        door=Door(archive.door.closed, bars, origin.door.carried_bars(origin.seed)),
    )


def at_stake(table: TableReader) -> list[str]:
    """What a restoring would replace, as prose. Empty for a table on which nothing has been done."""
    view = table.everywhere
    names = [each.name for each in view.characters.values()]
    held = sum(each.holds + each.face_down for each in view.players.values())
    counted: dict[str, Sized] = {
        "fight": view.fights,
        "shop": view.stalls,
        "clock": view.clocks,
        "duel": view.duels,
    }
    things = [count(len(some), noun) for noun, some in counted.items() if some]
    things += [count(len(view.decks), "deck")] * (len(view.decks) > 1)
    things += [f"{count(held, 'card')} in hand"] * bool(held)
    things += ["the stash"] * bool(view.stash.purse or view.stash.items or view.stash.magic)
    return [*_some(names), *things]


def brought(archive: Archive, campaign: Campaign) -> str:
    names = [_name_in(archive, each.name) for each in campaign.characters.values()]
    return listing(_some(names)) or "no characters"


def for_others(archive: Archive, gm: int) -> int:
    """How many of the file's passages that GM will not be able to read."""
    reader = Reader(next((n for n, seat in enumerate(archive.seats) if seat.user == gm), None), gm=True)
    return sum(each.kind != "event" and not reader.may_read(each) for each in archive.journal)


def _name_in(archive: Archive, name: str) -> str:
    number = sole_quote(name)
    quote = None if number is None else archive.quotes.get(number)
    return strong(one_line(quote.text if quote else plain(name))[:64])


def _some(names: list[str]) -> list[str]:
    more = len(names) - MOST_NAMED
    return [*names[:MOST_NAMED], count(more, "other character")] if more > 0 else names


def restore(table: OrderBuilder, archive: Archive, campaign: Campaign) -> TableOrder | None:
    """Whoever is shut out of either table stays out, unless this one has admitted them.

    A later part only adds to the journal.
    """
    table.require_gm()
    session, known = table.session, len(table.session.seats)
    if archive.format == LATER_PART:
        journal = tuple(replace(each, undoable=False) for each in archive.journal)
        _bring_in(table, replace(archive, journal=journal), Campaign())
        return None
    table.bring(archive.content)
    for name, limit in pacing.DEADLINES.items():
        if limit and limit == archive.pace.limit and archive.pace != session.pace:
            pacing.set_deadline(table, name, archive.pace.lapse)
    filed = archive.door.outside.items()
    bars = {user: each for user, each in filed if not door.is_admitted(session, user)}
    campaign, out = _bring_in(table, archive, campaign), []
    _keep_door(table.draft, replace(archive.door, outside=bars))
    for number, seat in enumerate(session.seats):
        was_out = number in campaign.players and campaign.players[number].out
        if seat.user and was_out and number >= known and session.standing(seat.user) != "barred":
            door.mark(table.draft, Person(seat.user, seat.name), "removed")
        if seat.user is None or session.shuts_out(seat.user):
            out.append(number)
    for number, player in campaign.players.items():
        # A GM who has handed the campaign over is not thereby one of its players.
        if player.gm and player.character is None and session.seats[number].user not in session.gms:
            player.here = False
    # This is done before the move, which holds the outcome, so any chance will do.
    gms = [number for number, player in table.view.players.items() if player.gm]
    leaving.keep_out(table.content, campaign, out, gms, Play(Chance.fresh()))
    return Restore(campaign)


def _keep_door(draft: Draft, filed: Door) -> None:
    session, bars = draft.session, filed.outside
    if len(bars) > door.MOST_BARS or not all(0 < user < 2**63 for user in bars):
        raise unreadable("its bars are not as exported")
    for user, each in bars.items():
        door.mark(draft, Person(user, each.name), "barred")
    if filed.closed and not session.door.closed:
        draft.add_notice(DoorChanged(closed=True))
    erased = tuple(dict.fromkeys((*session.door.erased_bars, *filed.erased_bars)))
    session.door = replace(session.door, closed=session.door.closed or filed.closed, erased_bars=erased)
    for gm in session.gms:
        session.door = session.door.without(gm, session.seed)


def _bring_in(table: OrderBuilder, archive: Archive, campaign: Campaign) -> Campaign:
    """Seat the file's players, quote its names and write its journal. The campaign gets their new numbers."""
    draft, session, times, gms = table.draft, table.session, Counter[str](), campaign.gms
    own_seats = session.seats if archive.origin[0] == session.id else ()
    erased = {number: number for number, each in enumerate(own_seats) if each.user is None}

    @cache
    def seat(number: int) -> int:
        held = archive.seats[number] if 0 <= number < len(archive.seats) else None
        if held is None or not 0 < (held.user or 1) < 2**63:
            raise unreadable("a player is missing")
        if (place := session.seat_of(held.user) if held.user else erased.get(number)) is None:
            if (place := len(session.seats)) >= MOST_SEATS:
                raise Refusal("This table has too few seats left for that campaign. Restore it at a new one.")
            session.seats += (Seat(one_line(held.name)[:32] or "Player", held.user, admitted=None),)
        own = session.seats[place]
        if own.admitted is None and held.admitted is not None:
            own = replace(own, admitted=table.ticket)
        claimed = own.claimed or table.ticket * bool(held.claimed)
        draft.seat(place, replace(own, was_gm=own.was_gm or held.was_gm or number in gms, claimed=claimed))
        return place

    @cache
    def quote(number: int) -> int:
        if number not in archive.quotes:
            raise unreadable("a name is missing")
        text, user = archive.quotes[number].text, archive.quotes[number].user
        if not 0 <= (user or 0) < 2**63:
            raise unreadable("a name's author is not a user")
        # Erased names all read alike, but must stay apart, or two items would become one.
        times[text] += 1
        typist = 0 if archive.quotes[number].inherited else user or 0
        return draft.quote(text if times[text] == 1 else f"{text} {times[text]}", typist)

    def room(number: int) -> int:
        if number == HOME or number in archive.rooms:
            return HOME if number == HOME else draft.room(archive.rooms[number])
        if number in archive.quotes and (old := _OLD_ROOM.fullmatch(archive.quotes[number].text)):
            return draft.room(int(old[1]))
        raise unreadable("the channel of a fight is missing")

    def renumbered(text: str) -> str:
        text = _QUOTE.sub(lambda mark: quoted(quote(int(mark[1]))), text)
        return _SEAT.sub(lambda mark: who(seat(int(mark[1]))), text)

    campaign = msgspec.json.decode(renumbered(codec.encode(campaign).decode()), type=Campaign)
    campaign.players = {seat(number): player for number, player in campaign.players.items()}
    campaign.fights = {room(number): fight for number, fight in campaign.fights.items()}
    for character in campaign.characters.values():
        character.seat = seat(character.seat)
        character.secrets = {seat(number): text for number, text in character.secrets.items()}
        character.gm_notes = {seat(number): text for number, text in character.gm_notes.items()}
    for fighter in (fighter for fight in campaign.fights.values() for fighter in fight.fighters):
        fighter.seat = None if fighter.seat is None else seat(fighter.seat)
    took_part = {session.channel_of(number): set[int]() for number in campaign.fights}
    for passage in archive.journal:
        author = None if passage.author is None else seat(passage.author)
        only = None if passage.only is None else tuple(map(seat, passage.only))
        title, text = renumbered(passage.title), renumbered(passage.text)
        draft.write(replace(passage, author=author, only=only, title=title, text=text), told=False)
        took_part.setdefault(passage.channel, set()).update(() if author is None else [author])
    if archive.origin[0] != session.id:
        for channel in took_part.keys() - session.readers.keys() - {0, session.place.channel}:
            filed = archive.readers.get(channel)
            seats: Iterable[int] = map(seat, filed.seats) if filed else took_part[channel]
            # Whoever restores a file has read it.
            readers = replace(filed or Readership(), seats=tuple(sorted({*seats, table.seat})))
            session.readers = session.readers | {channel: readers}
    return campaign
