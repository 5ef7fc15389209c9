"""Leaving a game, ending it, and passing a seat on. Each function changes a draft."""

from msgspec.structs import replace

from engine.contract import AnyRuleSet
from engine.errors import Damaged, Refusal
from engine.hosting import notices
from engine.hosting.draft import Draft
from engine.hosting.host import Host
from engine.hosting.session import Handover, Person, Seat, Session, Vote
from engine.hosting.timing.hours import DAY
from engine.prose import one_line, strong, who
from services.sessions import lobby, pace

SILENCE = 3 * DAY
"""For how long a seat must have kept the table waiting before the others may vote it out."""
ABANDONED_ALONE, ABANDONED = 7 * DAY, 90 * DAY


def is_abandoned(session: Session, now: float) -> bool:
    """True if nobody is left, or the game has lain untouched for so long that it only blocks its channel.

    An absence does not count. A pause means that somebody will be back, unless it is for want of players.
    """
    if not session.people:
        return True
    on_hold = session.pause is not None and session.pause.why != "deserted"
    limit = ABANDONED_ALONE if len(session.people) == 1 and not (session.gms or on_hold) else ABANDONED
    return all(_unexcused(session.seats[seat], session.touched, now) >= limit for seat in session.people)


def _unexcused(seat: Seat, start: float, end: float) -> float:
    """The time between two instants, less the player's declared absence."""
    return replace(seat.hours, quiet=None).counted(start, end)


def require_authority(session: Session, person: Person, now: float, rules: AnyRuleSet) -> None:
    """A refereed game that has been abandoned is anybody's to end."""
    refereed = rules.refereed
    if not (refereed and is_abandoned(session, now)):
        _require_in_charge(session, person, refereed=refereed)


def _require_in_charge(session: Session, person: Person, *, refereed: bool) -> None:
    """A duel or a quick deck has no GM, and so is its opener's."""
    open_table = session.main and not refereed
    if person.moderator or person.id in session.gms:
        return
    if open_table and session.gms:
        raise Refusal("Only one of this table's present GMs, or a moderator, can end it. Ask one of them.")
    if open_table:
        raise Refusal("This table has no GM, so only a moderator can end it. Ask one.")
    if person.id != _leader(session):
        raise Refusal(
            "Only the player who opened this game, its GM or a moderator can end it."
            " To leave, use /game resign."
        )


def _leader(session: Session) -> int:
    """Whoever opened a refereed game, or once they have left it, the first person who is still playing."""
    users = [seat.user for seat in session.seats if seat.user]
    return users[0] if users and session.opener not in users else session.opener


def end(draft: Draft, person: Person) -> None:
    _require_unfinished(draft.session)
    require_authority(draft.session, person, draft.now, draft.rules)
    _stop(draft, person)


def _require_unfinished(session: Session) -> None:
    if session.status == "over":
        raise Refusal("That game is already over.")


def _stop(draft: Draft, person: Person) -> None:
    outsider = draft.session.seat_of(person.id) is None and person.id not in draft.session.gms
    campaign = not draft.rules.refereed and draft.session.main
    draft.add_notice(notices.Stopped(person.moderator and outsider, campaign))
    draft.close()


async def may_end_damaged(host: Host, session: int, person: Person, *, in_dm: bool = False) -> None:
    """Refuse unless the person may end a session that will not load."""
    try:
        if record := await host.store.record(session):
            _require_in_charge_of_record(host, record, person)
    except Damaged:
        if not (person.moderator or (in_dm and session in await host.store.sessions_of(person.id))):
            raise Refusal(
                "I cannot read who runs this game. Only a moderator can end it, so ask one."
            ) from None


def _require_in_charge_of_record(host: Host, record: Session, person: Person) -> None:
    """A damaged session has no rules of its own to tell what kind it is."""
    game = host.contents.catalogue.get(record.game)
    _require_in_charge(record, person, refereed=game is None or game.refereed)


async def end_damaged(
    host: Host, session: int, person: Person, interaction: int | None, *, in_dm: bool = False
) -> None:
    """All that is stored of it is kept, in case the host can mend it."""

    def stop(draft: Draft) -> None:
        _require_unfinished(draft.session)
        _require_in_charge_of_record(host, draft.session, person)
        _stop(draft, person)

    await may_end_damaged(host, session, person, in_dm=in_dm)
    try:
        await host.amend_record(session, stop, interaction)
    except Damaged:
        await host.store.abandon(session, host.clock())


def clear_away(draft: Draft) -> None:
    """End a game that everybody has left, to make room for a new one."""
    draft.require_playing()
    if draft.session.people:
        raise Refusal("Somebody is still playing.")
    draft.add_notice(notices.Stopped())
    draft.close()


def resign(draft: Draft, person: Person) -> None:
    """The computer inherits the cards and plays on. A game for one just ends."""
    if draft.session.status == "lobby":
        lobby.leave(draft, person)
        return
    pace.require_refereed(draft)
    number = draft.require_seat(person.id)
    if len(draft.session.seats) == 1:
        draft.add_notice(notices.GaveUp(number))
        draft.close()
    else:
        draft.add_notice(notices.Resigned(number))
        _to_computer(draft, number, resigned=True)


def last_standing(session: Session) -> int | None:
    """The seat of the only person left, if another has resigned."""
    if session.status == "playing" and len(session.people) == 1 and any(s.resigned for s in session.seats):
        return session.people[0]
    return None


def claim_win(draft: Draft, person: Person) -> None:
    draft.require_playing()
    seat = draft.require_seat(person.id)
    if last_standing(draft.session) != seat:
        raise Refusal("You can claim the win only when every other player has resigned.")
    draft.add_notice(notices.Claimed(seat))
    draft.close(winners=(seat,))


def pass_on(
    draft: Draft, person: Person, number: int, to: int | None, *, departed: int | None = None, name: str = ""
) -> None:
    """Give a seat to the computer, or offer it to the user `to`, called `name`. From a rival, it is a vote.

    A seat holds its player's secrets, so no rank is enough to take it from one who is still playing.
    `departed` is a user who is known to have left the server.
    """
    pace.require_refereed(draft)
    session, seat = draft.session, draft.session.seats[number]
    vacant = seat.user is None or seat.user == departed
    playing = session.seat_of(person.id) is not None or not session.people
    if not (person.moderator or person.id in (seat.user, *session.gms) or (vacant and playing)):
        if to is not None or not playing:
            raise Refusal(f"Only its player, the GM or a moderator can pass on the seat of {who(number)}.")
        vote(draft, person, number)
    elif to is not None and to == seat.user and seat.offered_to:
        _end_offer(draft, number, withdrawn=True)
    elif to is not None:
        _require_no_other_seat(session, number, to)
        if to == person.id and not vacant:
            raise Refusal(
                f"You cannot give yourself the seat of {who(number)}, as it holds their secrets."
                " They can offer it to you, or the other players can vote to give it to the computer first."
            )
        patience = max(SILENCE, session.pace.limit or 0)
        if not (vacant or person.id == seat.user or is_silent(session, number, draft.now, patience)):
            raise Refusal(
                f"The seat of {who(number)} can pass to another person only if its player offers it, leaves"
                " the server, or is silent for three days and past any deadline. Until then,"
                " /game replace with no player has the computer keep it for them."
            )
        draft.seat(number, replace(seat, offered_to=to))
        if to == person.id:
            take_seat(draft, person)
        else:
            called = draft.quote(name, to, personal=True) if one_line(name) else None
            draft.seat(number, replace(seat, offered_to=to, offered_name=called))
            draft.add_notice(notices.Offered(number, called))
    elif seat.user in (person.id, departed) and seat.user is not None:
        draft.add_notice(notices.Replaced(number))
        _to_computer(draft, number)
    elif seat.is_present:
        _keep_for_player(draft, number)
    else:
        raise Refusal(f"The computer already plays {who(number)}.")


def _keep_for_player(draft: Draft, number: int) -> None:
    """The computer plays, but the seat is not vacant, or two steps would give anybody the player's hand."""
    draft.add_notice(notices.Replaced(number))
    draft.seat(number, replace(draft.session.seats[number], stand_in=True, vote=None))
    draft.drop_undo("seat")
    pace.mind_the_table(draft)


def _require_no_other_seat(session: Session, number: int, user: int) -> None:
    """Nobody gets to know two hands of one game."""
    if (taken := session.seat_of(user)) is not None:
        raise Refusal(f"{strong(session.seats[taken].name)} already has a seat in this game.")
    held = {each.seat for each in session.handovers if session.quotes[each.formerly].user == user}
    held |= {other for other, seat in enumerate(session.seats) if seat.former == user}
    if others := held - {number}:
        raise Refusal(
            f"Whoever has played seat {min(others) + 1} knows its secrets, and can return to that seat alone."
            " Offer this one to somebody else."
        )


def decline(draft: Draft, person: Person, number: int) -> None:
    """Turn down the offer of a seat. From its player, the GM or a moderator, this withdraws the offer."""
    draft.require_playing()
    session = draft.session
    if number >= len(session.seats) or (seat := session.seats[number]).offered_to is None:
        raise Refusal("That seat is no longer on offer.")
    if not (person.moderator or person.id in (seat.offered_to, seat.user, *session.gms)):
        raise Refusal("That offer is not for you.")
    _end_offer(draft, number, withdrawn=person.id != seat.offered_to)


def _end_offer(draft: Draft, number: int, *, withdrawn: bool) -> None:
    draft.seat(number, replace(draft.session.seats[number], offered_to=None, offered_name=None))
    draft.add_notice(notices.Declined(number, withdrawn))


def give_up_seat(draft: Draft, person: Person) -> None:
    pass_on(draft, person, draft.require_seat(person.id), None)


def is_silent(session: Session, number: int, now: float, patience: float = SILENCE) -> bool:
    """True once the seat has kept the table waiting for so long in all, not counting an absence."""
    seat = session.seats[number]
    if seat.user is None or seat.silent_since is None:
        return False
    # Only a player can end a pause for want of players, so it is no excuse for them.
    deserted = session.pause is not None and session.pause.why == "deserted"
    waited = _unexcused(seat, seat.silent_since, now if deserted else session.clock(now))
    return waited + seat.lapses * (session.pace.limit or 0) >= patience


def vote(draft: Draft, person: Person, number: int) -> None:
    """More than half of the others must agree. After three more days, those who said nothing do not count."""
    pace.require_refereed(draft)
    session, voter = draft.session, draft.require_seat(person.id)
    if voter == number or number not in session.people:
        raise Refusal("That seat is not one that you can vote on.")
    if not is_silent(session, number, draft.now):
        raise Refusal(
            f"You can vote {who(number)} out only after three days of waiting for them. "
            "A moderator need not wait."
        )
    before = session.seats[number].vote or Vote(draft.now)
    closed = draft.now - before.began >= SILENCE
    if voter in before.ayes and not closed:
        raise Refusal("Your vote is in. If the others say nothing for three days, vote again and it passes.")
    draft.attend(voter)
    ayes = {*before.ayes, voter}
    draft.seat(number, replace(session.seats[number], vote=replace(before, ayes=tuple(ayes))))
    draft.add_notice(notices.Voted(voter, number, first=not before.ayes))
    voters = {seat for seat in session.present if not is_silent(session, seat, draft.now)}
    if closed or 2 * len(ayes & voters) > len(voters):
        draft.add_notice(notices.Replaced(number))
        _to_computer(draft, number)
    pace.mind_the_table(draft)


def take_seat(draft: Draft, person: Person) -> None:
    """Accept a seat that has been offered."""
    session = draft.session
    draft.require_playing()
    number = next((number for number, seat in enumerate(session.seats) if seat.offered_to == person.id), None)
    if number is None or session.seat_of(person.id) is not None:
        raise Refusal("No seat in this game is waiting for you.")
    _require_no_other_seat(session, number, person.id)
    was = session.seats[number]
    formerly = draft.quote(session.names[number], was.user or was.former, personal=True)
    draft.add_notice(notices.Replaced(number, formerly))
    session.handovers += (Handover(number, session.revision + 1, formerly),)
    _change_hands(draft, number, lobby.seat_for(person))
    draft.attend(number)


def _to_computer(draft: Draft, number: int, *, resigned: bool = False) -> None:
    seat = draft.session.seats[number]
    _change_hands(draft, number, Seat(seat.name, alias=seat.alias, resigned=resigned, former=seat.user))


def _change_hands(draft: Draft, number: int, seat: Seat) -> None:
    """The newcomer inherits the seat's cards, but not its orders or the time that it has used."""
    session = draft.session
    draft.end_standing_orders(number, "seat passed")
    if seat.user and session.seats[number].user == session.opener:
        session.opener = seat.user
    draft.seat(number, seat)
    session.opener = _leader(session)
    session.asked = tuple(
        replace(asked, since=draft.now, spent=0, told=1, overdue=False, ruling=None)
        if asked.seat == number
        else asked
        for asked in session.asked
    )
    draft.drop_undo("seat")
    pace.mind_the_table(draft)
