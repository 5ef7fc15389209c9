"""The next revision of a session, worked out on a copy. Dropping a draft changes nothing."""

from copy import copy

from msgspec import Raw
from msgspec.structs import replace

from engine import codec, schedule
from engine.chance import Chance, seed_hash
from engine.contract import Question, Setup
from engine.errors import Refusal, Stale
from engine.match import Answer, Match, Move, Result
from engine.notices import AnyNotice, Started, Unsealed
from engine.prose import one_line, who
from engine.session import Asked, Entry, Quote, Seat
from engine.snapshot import Snapshot
from engine.store import Write

LONGEST_QUOTE = 200
MOST_QUOTES = 5000


class Draft:
    def __init__(self, before: Snapshot, now: float) -> None:
        self.before = before
        self.rules = before.rules
        self.session = copy(before.session)
        self.now = now
        self.channel: int | None = None
        self._notices: list[AnyNotice] = []
        self._played: tuple[Match, Move | None, Result] | None = None

    def note(self, notice: AnyNotice) -> None:
        self._notices.append(notice)

    def seat(self, number: int, seat: Seat) -> None:
        seats = self.session.seats
        self.session.seats = (*seats[:number], seat, *seats[number + 1 :])

    def quote(self, text: str, user: int) -> int:
        """The number by which moves refer to a user's words. The same words keep one number."""
        quotes, text = self.session.quotes, one_line(text)
        if not 0 < len(text) <= LONGEST_QUOTE:
            raise Refusal(f"That text needs from 1 to {LONGEST_QUOTE} characters.")
        known = next((number for number, quote in enumerate(quotes) if quote.text == text), None)
        if known is not None:
            return known
        if len(quotes) >= MOST_QUOTES:
            raise Refusal(f"This session already holds {MOST_QUOTES:,} different names, which is the most.")
        self.session.quotes = (*quotes, Quote(text, user))
        return len(quotes)

    def require_playing(self) -> None:
        if self.session.status == "lobby":
            raise Refusal("The game has not started yet.")
        if self.session.status == "over":
            raise Refusal("That game is over. Start another with /game new.")

    def require_seat(self, user: int) -> int:
        seat = self.session.seat_of(user)
        if seat is None:
            raise Refusal("You are not playing in this game. You can watch it with /game status.")
        return seat

    def begin(self) -> None:
        """Leave the lobby."""
        session = self.session
        session.status = "playing"
        self.note(Started(seed_hash(session.seed)))
        setup = Setup(len(session.seats), session.options)
        match, result = Match.start(self.rules, setup, Chance(session.seed))
        self._record(match, None, result)

    def answer(self, user: int | None, question: int, choice: str) -> None:
        """Answer a question for `user`, or for the computer if that is None."""
        self.require_playing()
        if user is not None:
            self.require_seat(user)
        asked = next((asked for asked in self.session.asked if asked.id == question), None)
        if asked is None:
            raise Stale("That question has closed, so nothing was changed.")
        if self.session.seats[asked.seat].user != user:
            raise Refusal(f"That choice is for {who(asked.seat)} to make.")
        self.make(Answer(asked.seat, asked.key, choice))

    def make(self, move: Move) -> None:
        """Make a move, whoever's it is. A revision holds one at most."""
        self.require_playing()
        if self._played:
            raise RuntimeError("a revision holds one move")
        session = self.session
        state = codec.load_state(self.rules, self.before.saved, session.version)
        match = Match(self.rules, state, Chance(session.seed, session.counter), self.before.asking)
        self._record(match, move, match.make(move))

    def close(self, winners: tuple[int, ...] = ()) -> None:
        session = self.session
        if session.status == "playing":
            self.note(Unsealed(session.seed))
        session.status, session.winners, session.asked = "over", winners, ()

    def _record(self, match: Match, move: Move | None, result: Result) -> None:
        self._played = match, move, result
        self.session.counter, self.session.version = match.chance.counter, self.rules.version
        self._number(match.questions, move)
        if outcome := match.outcome:
            self.close(outcome.winners)

    def _number(self, questions: tuple[Question, ...], move: Move | None) -> None:
        """A question keeps its id until it is answered or withdrawn. No id is ever used again."""
        session = self.session
        waiting = {(asked.seat, asked.key): asked for asked in session.asked}
        if isinstance(move, Answer):
            del waiting[move.seat, move.question]
        numbered = []
        for question in questions:
            asked = waiting.get((question.seat, question.key))
            if asked is None:
                session.last_question += 1
                asked = Asked(session.last_question, question.seat, question.key, self.now)
            numbered.append(asked)
        session.asked = tuple(numbered)

    def finish(self, interaction: int | None) -> tuple[Snapshot, Write]:
        """The session as it will stand, and what must reach the disk first."""
        session, before = self.session, self.before
        session.revision += 1
        session.touched = self.now
        session.due = schedule.next_due(session, refereed=self.rules.refereed)
        entry = Entry(
            revision=session.revision, at=self.now, notices=tuple(self._notices), channel=self.channel
        )
        after, state = Snapshot(session, self.rules, before.saved), None
        if self._played:
            match, move, result = self._played
            state = codec.encode(match.state)
            after = Snapshot(session, self.rules, state, match.questions)
            entry = replace(
                entry,
                move=move,
                events=Raw(codec.encode(result.events)),
                version=self.rules.version,
                used_chance=result.used_chance,
                revealed=result.revealed,
            )
        return after, Write(session, before.session, entry, state, interaction)
