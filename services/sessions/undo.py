"""Taking moves back: alone up to the last roll, reveal or rival's move, and further by consent."""

from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from engine.contract import AnyRuleSet
from engine.errors import Refusal, Stale
from engine.hosting import notices
from engine.hosting.draft import Draft
from engine.hosting.host import Change, Host
from engine.hosting.match import Command, Undo
from engine.hosting.rewind import is_own_business, moves_since_last, standing_moves
from engine.hosting.session import LogEntry, Person, Session, UndoRequest
from engine.hosting.snapshot import Snapshot
from engine.hosting.timing import schedule
from engine.prose import count
from services.sessions.gm import require_right_over_gms

REACH = 100
"""How many moves back an undo can go, counting earlier undos. The store keeps at least so many states."""
MOST_LINES = 8
"""Of the story that an undo takes back, how much the table is shown."""


@dataclass(frozen=True)
class _Rewind:
    """The moves to take back and the state before them, as read outside the host's lock."""

    read_at: int
    """How many moves had been made then."""
    moves: Sequence[LogEntry]
    state: bytes
    version: int

    def check(self, draft: Draft) -> None:
        draft.require_playing()
        if draft.session.moves != self.read_at:
            raise Stale("The game moved on just then, so nothing was undone. Look, and try again.")

    def carry_out(self, draft: Draft, seat: int | None, *, by_consent: bool = False) -> None:
        session, since = draft.session, self.moves[0].revision
        session.undo = None
        for number, each in enumerate(session.seats):
            admitted = None if (each.admitted or 0) >= since else each.admitted
            draft.seat(
                number, replace(each, admitted=admitted, claimed=each.claimed * (each.claimed < since))
            )
        move = Undo(len(self.moves))
        reshuffled = draft.rewind(move, self.state, self.version, alone=None if by_consent else seat)
        story, only = self.story(draft.before), self._witnesses(draft.before)
        draft.add_notice(notices.Undone(seat, len(self.moves), by_consent, reshuffled, story, since, only))

    def _witnesses(self, snapshot: Snapshot) -> tuple[int, ...] | None:
        """To say that a secret move is undone would tell the table that it was made."""
        told = [event.only for entry in self.moves for event in snapshot.all_events(entry)]
        if not snapshot.rules.refereed and told and None not in told:
            return tuple(sorted({seat for only in told for seat in only or ()}))
        return None

    def story(self, snapshot: Snapshot) -> tuple[str, ...]:
        """What a refereed game's table saw of the moves. A long story keeps its two ends."""
        if not snapshot.rules.refereed:
            return ()
        lines = snapshot.story((replace(entry, notices=()) for entry in self.moves), None, brief=True)
        if len(lines) > MOST_LINES:
            half = MOST_LINES // 2
            lines[half : 1 - half] = [f"… {count(len(lines) - 2 * half + 1, 'more line')} of the log …"]
        return tuple(lines)


async def chosen(host: Host, session: Session, person: Person, moves: int | None) -> list[LogEntry]:
    """The last `moves` moves. By default, that is the GM's one, or back to before a player's last.

    A turn that a deadline played counts as one.
    """
    standing = await _standing(host, session)
    seat, is_gm = session.seat_of(person.id), person.id in session.gms
    if seat is None and not is_gm:
        raise Refusal("You are not playing in this game, so you have nothing to undo.")
    if moves is None:
        moves = moves_since_last(standing, None if is_gm else seat)
    if not standing or not moves:
        raise Refusal("There is no recent move of yours to take back.")
    if moves > len(standing):
        raise Refusal(f"I can take back {count(len(standing), 'move')} at most.")
    return standing[-moves:]


def needs_consent(session: Session, rules: AnyRuleSet, person: Person, moves: Sequence[LogEntry]) -> bool:
    """Whether the others must be asked. At an open table they are not, and it is refused."""
    seat = session.seat_of(person.id)
    if person.id in session.gms or all(is_own_business(entry, seat) for entry in moves):
        return False
    if not rules.refereed:
        raise Refusal("That goes back past a roll, a reveal or someone else's move. Ask the GM to undo it.")
    return bool({*session.present} - {seat})


async def rehearsed(host: Host, snapshot: Snapshot, person: Person, moves: Sequence[LogEntry]) -> Change:
    """What taking them back would come to. Nothing is saved."""
    (await _read(host, snapshot.session, moves)).carry_out(draft := host.draft(snapshot), None)
    require_right_over_gms(person, snapshot.session.gms, draft.session.gms)
    after, write = draft.finish(None)
    return Change(after, write.entry)


async def undo(
    host: Host,
    session_id: int,
    person: Person,
    moves: int | None,
    interaction: int | None,
    channel: int | None = None,
    *,
    seen_at: int | None = None,
) -> Change:
    """Take back the moves that `chosen` gives. `seen_at` is how many had been made when the person looked."""
    session = (await host.get(session_id)).session
    if seen_at not in (None, session.moves):
        raise Stale("The game has moved on since you looked, so nothing was undone.")
    rewind = await _read(host, session, await chosen(host, session, person, moves))

    def edit(draft: Draft) -> None:
        rewind.check(draft)
        draft.channel, gms = channel, draft.session.gms
        seat = draft.session.seat_of(person.id)
        if seat is None or person.id in gms:
            draft.by = "gm"
            if seat is not None and not draft.rules.refereed:
                draft.attend(seat)
            rewind.carry_out(draft, None)
        else:
            draft.attend(seat)
            _as_player(draft, rewind, person, seat)
        require_right_over_gms(person, gms, draft.session.gms)

    return await host.amend(session_id, edit, interaction)


def _as_player(draft: Draft, rewind: _Rewind, person: Person, seat: int) -> None:
    if not needs_consent(draft.session, draft.rules, person, rewind.moves):
        rewind.carry_out(draft, seat)
    elif draft.session.undo:
        raise Refusal("An undo has been asked for already. Answer that one first.")
    else:
        until, story = schedule.hold_until(draft.session, draft.now), rewind.story(draft.before)
        draft.session.undo = UndoRequest(seat, rewind.moves[0].revision, (seat,), until, story)
        draft.add_notice(notices.UndoAsked(seat, len(rewind.moves)))


async def agree(
    host: Host, session_id: int, person: Person, revision: int, interaction: int | None
) -> Change:
    """Consent to going back to before the move at `revision`."""
    session = (await host.get(session_id)).session
    _request(session, revision)
    standing = [entry for entry in await _standing(host, session) if entry.revision >= revision]
    if not standing or standing[0].revision != revision:
        raise Refusal("That move is now too far back to undo.")
    rewind = await _read(host, session, standing)

    def edit(draft: Draft) -> None:
        request = _request(draft.session, revision)
        if person.id in draft.session.gms:
            rewind.check(draft)
            rewind.carry_out(draft, None)
            return
        agreed = tuple({*request.agreed, draft.require_seat(person.id)})
        draft.session.undo = replace(request, agreed=agreed)
        if set(draft.session.present) <= set(agreed):
            rewind.check(draft)
            rewind.carry_out(draft, request.seat, by_consent=True)

    return await host.amend(session_id, edit, interaction)


def refuse(draft: Draft, person: Person, revision: int) -> None:
    request = _request(draft.session, revision)
    seat = (
        draft.session.seat_of(person.id) if person.id in draft.session.gms else draft.require_seat(person.id)
    )
    draft.add_notice(notices.UndoRefused(seat, withdrawn=seat == request.seat))
    draft.session.undo = None


def _request(session: Session, revision: int) -> UndoRequest:
    if session.undo is None or session.undo.revision != revision:
        raise Stale("That undo is no longer being asked for.")
    return session.undo


async def _standing(host: Host, session: Session) -> list[LogEntry]:
    if session.private:
        raise Refusal("The daily puzzle has no undo.")
    if session.status != "playing":
        raise Refusal("Moves can be taken back only while the game is running.")
    entries = await host.store.latest_moves(session.id, REACH)
    # A campaign that was taken up again cannot go back to its old seed's shuffles.
    reseeded = (
        n for n, entry in enumerate(entries, 1) if isinstance(entry.move, Command) and entry.move.seed
    )
    return standing_moves(entries[max(reseeded, default=0) :])


async def _read(host: Host, session: Session, moves: Sequence[LogEntry]) -> _Rewind:
    earlier = await host.store.state_before(session.id, moves[0].revision)
    if earlier is None:
        raise Refusal("That is too far back to undo.")
    return _Rewind(session.moves, moves, *earlier)
